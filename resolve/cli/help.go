package cli

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/man"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
)

// explain answers a line that asks about the program, and gives "" for any other.
// It comes before parsing, so that a line with a mistake in it still gets help.
func (app App) explain(typed argv.Line) (string, error) {
	wantsHelp := isSet(typed, "help")
	if typed.Command == "help" {
		typed, wantsHelp = argv.Line{Command: text.Keyword(strings.Join(typed.Values(""), " "))}, true
	}
	command := argv.Command(app.parser.Model.Node, typed.Command)
	switch {
	case command == nil && typed.Command != "":
		_, err := app.parser.Parse([]string{"--", typed.Command}) // for Kong's suggestion
		return "", err
	case isSet(typed, "version"):
		return shell.Program + " " + cmp.Or(app.Version, builtVersion()) + "\n", nil
	case command == nil:
		return overview(app.parser.Model.Node, wantsHelp), nil
	case wantsHelp:
		return fmt.Sprintf("Usage: %s %s\n\n%s\n%s%s\nFor the flags that all commands share: skirmish --help\n",
			shell.Program, command.Summary(), command.Help, examples(command.Name), flagList(command)), nil
	}
	return "", nil
}

func isSet(typed argv.Line, name string) bool {
	flag, ok := typed.Last(name)
	return ok && !strings.EqualFold(flag.Value, "false")
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func overview(app *kong.Node, withFlags bool) string {
	page, group := examples("")+"\n", ""
	for _, command := range app.Children {
		heading := ""
		if command.Group.Title != group {
			group, heading = command.Group.Title, command.Group.Title+":"
		}
		page += fmt.Sprintf("%-12s%-14s%s\n", heading, command.Name, command.Help)
	}
	if withFlags {
		page += flagList(app)
	}
	return page + "\nFor flags and examples: skirmish COMMAND --help. For everything: skirmish man.\n"
}

func flagList(node *kong.Node) (list string) {
	heading := ""
	for _, flag := range node.Flags {
		if flag.Hidden {
			continue
		}
		title := "Flags"
		if flag.Group != nil {
			title = flag.Group.Title
		}
		if title != heading {
			list, heading = list+"\n"+title+":\n", title
		}
		list += fmt.Sprintf("  %-24s %s\n", flag, flag.Help)
	}
	return list
}

// examples is the part of help.txt after the line "== COMMAND", or with no
// command the part at its top.
func examples(command string) string {
	section := man.Read("help.txt")
	if command != "" {
		_, section, _ = strings.Cut(section, "\n== "+command+"\n")
	}
	section, _, _ = strings.Cut(section, "\n== ")
	return section
}

// A Page is a page of the manual.
type Page string

// UnmarshalText reads a page's name in any letter case.
func (p *Page) UnmarshalText(word []byte) error {
	return text.Choose((*string)(p), strings.TrimPrefix(text.Keyword(string(word)), "skirmish-"), p.Choices()...)
}

// Choices lists the pages.
func (Page) Choices() []string {
	return []string{"skirmish", "rules", "files", "shells", "pipes", "hebrew", "json"}
}

// Text is the page as Markdown, or as roff.
func (p Page) Text(roff bool) string {
	name := "skirmish-" + string(p) + ".7"
	switch p {
	case "", "skirmish":
		name = "skirmish.1"
	case "files":
		name = "skirmish-files.5"
	}
	if !roff {
		name += ".md"
	}
	return man.Read(name)
}

// Complete prints what a shell may put at the end of a command.
func (c *Call) Complete(command string) error {
	return c.Print(shell.Complete(command, c.parser.Model.Node, line.NamesOn))
}
