package cli

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/man"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
)

// explain answers a line that asks about the program, and gives "" for any other.
// It comes before parsing, so that a line with a mistake in it still gets help.
func (app App) explain(typed argv.CommandLine) (string, error) {
	wantsHelp := isSet(typed, "help")
	if typed.Command == "help" {
		typed = argv.CommandLine{Command: text.Keyword(strings.Join(typed.Values(""), " "))}
		wantsHelp = true
	}
	command := argv.Command(app.parser.Model.Node, typed.Command)
	switch {
	case command == nil && typed.Command != "":
		// Kong's error suggests the nearest command.
		_, err := app.parser.Parse([]string{"--", typed.Command})
		return "", err
	case isSet(typed, "version"):
		return shell.Program + " " + cmp.Or(app.Version, builtVersion()) + "\n", nil
	case command == nil:
		return overview(app.parser.Model.Node), nil
	case wantsHelp:
		help := fmt.Sprintf("Usage: %s %s\n\n%s\n%s\n%s",
			shell.Program, command.Summary(), command.Help, examples(command.Name), flagList(command.Flags))
		if name := line.Command(command.Name); name.Plays() || name == line.Odds {
			help += sharedFlags(app.parser.Model.Node)
		}
		return help + "For what all the flags mean: skirmish man\n", nil
	}
	return "", nil
}

func isSet(typed argv.CommandLine, name string) bool {
	flag, ok := typed.Last(name)
	return ok && !strings.EqualFold(flag.Value, "false")
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// overview fits one screen: the commands of play, the names of the others,
// and the flags that a newcomer needs.
func overview(app *kong.Node) string {
	page := examples("") + "\n"
	var others []string
	for _, command := range app.Children {
		if command.Tag.Has("first") {
			page += fmt.Sprintf("  %-24s %s\n", command.Name, command.Help)
		} else {
			others = append(others, command.Name)
		}
	}
	isLater := func(flag *kong.Flag) bool { return !flag.Tag.Has("first") }
	first := slices.DeleteFunc(slices.Clone(app.Flags), isLater)
	return page + "  " + strings.Join(others, ", ") + "\n\n" + flagList(first) +
		"\nFor more: skirmish COMMAND --help. For everything: skirmish man.\n"
}

func flagList(flags []*kong.Flag) (list string) {
	for _, flag := range flags {
		if !flag.Hidden {
			list += fmt.Sprintf("  %-24s %s\n", flag, flag.Help)
		}
	}
	return list
}

// sharedFlags names those of all commands, by group.
func sharedFlags(app *kong.Node) string {
	list, group := "", ""
	for _, flag := range app.Flags {
		if flag.Hidden || flag.Group == nil {
			continue
		}
		if flag.Group.Title != group {
			group = flag.Group.Title
			list += "\n" + group + ":"
		}
		list += " --" + flag.Name
	}
	return layout.Wrap(strings.TrimPrefix(list, "\n")+"\n", layout.PageWidth)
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
	name := strings.TrimPrefix(text.Keyword(string(word)), "skirmish-")
	return text.Choose((*string)(p), name, p.Choices()...)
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
