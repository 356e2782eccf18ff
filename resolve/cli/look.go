package cli

import (
	"cmp"
	"fmt"
	"os"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
)

const langVariable = "SKIRMISH_LANG"

// lookFlags change how a result is shown, and never the result. A printed next: line carries them.
type lookFlags struct {
	Format layout.Format `role:"look" placeholder:"FORMAT" help:"text, markdown or json."`
	Color  layout.When   `role:"look" placeholder:"WHEN" help:"auto, always or never."`
	Lang   language.Code `role:"look" placeholder:"LANG" help:"en or he (SKIRMISH_LANG)."`
	Brief  *bool         `role:"look" negatable:"" help:"Leave out the dice."`
}

// settledLook folds --no-color and --json into the look. Of two flags for one thing, the later
// wins. Plain text is the default, so it is left empty, and a next: line does not carry it.
func settledLook(flags Flags, typed argv.CommandLine) lookFlags {
	look := flags.Look
	if last, _ := typed.Last("color", "no-color"); last.Flag == "no-color" && flags.NoColor {
		look.Color = layout.Never
	}
	last, isGiven := lastFormatFlag(typed)
	endsWithSwitch := isGiven && last.Flag != "format"
	switch {
	case endsWithSwitch && flags.JSON: // --format markdown --json
		look.Format = layout.JSON
	case endsWithSwitch && look.Format == layout.JSON: // --format json --no-json
		look.Format = ""
	case look.Format == layout.PlainText:
		look.Format = ""
	}
	return look
}

func lastFormatFlag(typed argv.CommandLine) (argv.Item, bool) {
	return typed.Last("format", "json", "no-json")
}

// styleOf fills in what the flags leave open, from the terminal and the environment.
func (app App) styleOf(look lookFlags) (report.Style, error) {
	style := report.Style{
		Format: cmp.Or(look.Format, layout.PlainText),
		Lang:   look.Lang,
		Color:  look.Color.Applies(),
		Brief:  look.Brief != nil && *look.Brief,
		Width:  terminalWidth(app.Stdout),
	}
	if style.Lang != "" {
		return style, nil
	}
	code := cmp.Or(os.Getenv(langVariable), string(language.English))
	if err := style.Lang.UnmarshalText([]byte(code)); err != nil {
		return style, fmt.Errorf("%s: %w", langVariable, err)
	}
	return style, nil
}

// inheritLook has the next: line keep the look that it was stored with, where this call gives
// no other. The result keeps its own. JSON is never inherited, since its next: line has no look.
func (c *Call) inheritLook(stored lookFlags) {
	look := &c.flags.Look
	if _, isGiven := lastFormatFlag(c.line); !isGiven && stored.Format != layout.JSON {
		look.Format = stored.Format
	}
	look.Color = cmp.Or(look.Color, stored.Color)
	look.Lang = cmp.Or(look.Lang, stored.Lang)
	look.Brief = cmp.Or(look.Brief, stored.Brief)
}
