package cli

import (
	"cmp"
	"fmt"
	"os"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/internal/state"
	"skirmish/resolve/internal/words"
)

const langVariable = "SKIRMISH_LANG"

// Flags are those of every command, so that a scenario can be an alias.
type Flags struct {
	State   state.State    `embed:"" group:"Scenario"`
	End     *words.End     `group:"In play" placeholder:"SIDE=HOW" takes:"notation" help:"gives-up, caught or retreats."`
	Say     []words.Saying `group:"In play" sep:"none" placeholder:"TEXT" help:"Your own words, for the notes."`
	Odds    bool           `group:"In play" negatable:"" help:"Tell the odds from here."`
	Trials  trials         `group:"In play" placeholder:"N" help:"Fights to simulate (20000)."`
	Display displayFlags   `embed:"" group:"Look"`
	JSON    bool           `group:"Look" negatable:"" help:"As --format json."`
	NoColor bool           `hidden:""`
	Next    *bool          `group:"Look" negatable:"" help:"Print the next: line."`
	Help    bool           `short:"h" help:"Show help."`
	Version bool           `help:"Show the version."`
}

func (f *Flags) noNext() bool { return f.Next != nil && !*f.Next }

func (f Flags) flags() Flags { return f }

// displayFlags change how a result is shown, and never the result. A printed
// next: line carries them.
type displayFlags struct {
	Format layout.Format `placeholder:"FORMAT" help:"text, markdown or json."`
	Color  layout.When   `placeholder:"WHEN" help:"auto, always or never."`
	Lang   language.Code `placeholder:"LANG" help:"en or he (SKIRMISH_LANG)."`
	Brief  *bool         `negatable:"" help:"Leave out the dice."`
}

// style settles the display flags. The line says whether --format or --json came last.
func (f Flags) style(line argv.Line) (report.Style, error) {
	style := report.Style{
		Format: cmp.Or(f.Display.Format, layout.PlainText),
		Lang:   f.Display.Lang,
		Color:  f.Display.Color.Applies(),
		Brief:  f.Display.Brief != nil && *f.Display.Brief,
	}
	if last, ok := lastFormatFlag(line); ok && last.Name != "format" {
		if f.JSON {
			style.Format = layout.JSON
		} else if style.Format == layout.JSON {
			style.Format = layout.PlainText
		}
	}
	if style.Lang == "" {
		code := cmp.Or(os.Getenv(langVariable), string(language.English))
		if err := style.Lang.UnmarshalText([]byte(code)); err != nil {
			return style, fmt.Errorf("%s: %w", langVariable, err)
		}
	}
	return style, nil
}

func lastFormatFlag(line argv.Line) (argv.Flag, bool) { return line.Last("format", "json", "no-json") }
