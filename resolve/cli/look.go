package cli

import (
	"cmp"
	"fmt"
	"os"

	"skirmish/resolve/report"
	"skirmish/resolve/shell"
)

const langVariable = "SKIRMISH_LANG"

// lookFlags change how a result is shown, and never the result.
type lookFlags struct {
	Format shell.Format
	JSON   bool `negatable:""`
	Color  report.When
	Lang   report.Lang
	Next   bool `negatable:"" default:"true"`
}

// look settles the flags. The line says whether --format or --json came last.
func (f lookFlags) look(line shell.Line) (report.Look, error) {
	look := report.Look{Format: cmp.Or(f.Format, shell.PlainText), Lang: f.Lang, Color: f.Color.Applies()}
	if last, ok := lastFormatFlag(line); ok && last.Name != "format" {
		if f.JSON {
			look.Format = shell.JSON
		} else if look.Format == shell.JSON {
			look.Format = shell.PlainText
		}
	}
	if look.Lang == "" {
		if err := look.Lang.UnmarshalText([]byte(cmp.Or(os.Getenv(langVariable), string(report.English)))); err != nil {
			return look, fmt.Errorf("%s: %w", langVariable, err)
		}
	}
	return look, nil
}

func lastFormatFlag(line shell.Line) (shell.Flag, bool) {
	return line.Last("format", "json", "no-json")
}

// carried lists the flags that keep the next command looking like this one.
func (f lookFlags) carried(format shell.Format) []shell.Flag {
	var flags []shell.Flag
	if format != shell.PlainText {
		flags = append(flags, shell.Set("format", string(format)))
	}
	if f.Color != "" {
		flags = append(flags, shell.Set("color", string(f.Color)))
	}
	if f.Lang != "" {
		flags = append(flags, shell.Set("lang", string(f.Lang)))
	}
	return flags
}
