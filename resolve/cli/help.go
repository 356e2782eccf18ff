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
		return commandHelp(command), nil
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

// firstFlags are those that a newcomer needs for the house rule.
const firstFlags = "terrain ambush notes seed lang"

// overview fits one screen: the commands of the house rule, the names of the others,
// and the first flags.
func overview(app *kong.Node) string {
	page := examples("") + "\n"
	var titles []string
	groups := map[string][]string{}
	for _, command := range app.Children {
		if command.Group == nil {
			page += helpRow(command.Name, command.Help)
			continue
		}
		title := command.Group.Title
		if groups[title] == nil {
			titles = append(titles, title)
		}
		groups[title] = append(groups[title], command.Name)
	}
	for _, title := range titles {
		page += helpRow(title+":", strings.Join(groups[title], ", "))
	}
	page += "\n" + flagList(flagsNamed(app, firstFlags))
	return page + "\nEach command has a --help of its own. The whole manual: skirmish man\n"
}

// commandHelp lists only the flags that bear on the command, though it accepts all the shared ones.
func commandHelp(command *kong.Node) string {
	usage := strings.TrimSpace(command.Name + " " + command.Tag.Get("args"))
	shared := flagsNamed(command.Parent, command.Tag.Get("flags"))
	flags := flagList(slices.Concat(shared, command.Flags))
	return fmt.Sprintf("Usage: %s %s [flags]\n\n%s\n%s\n%sAll the flags are in the manual: skirmish man\n",
		shell.Program, usage, command.Help, examples(command.Name), flags)
}

// flagsNamed gives the shared flags that a list names, in its order.
func flagsNamed(app *kong.Node, names string) (flags []*kong.Flag) {
	for name := range strings.FieldsSeq(names) {
		i := slices.IndexFunc(app.Flags, func(flag *kong.Flag) bool { return flag.Name == name })
		flags = append(flags, app.Flags[i])
	}
	return flags
}

func flagList(flags []*kong.Flag) (list string) {
	for _, flag := range flags {
		if !flag.Hidden {
			// A space sets the value apart better than Kong's "=", since many values have one too.
			list += helpRow("--"+flag.Name+" "+flag.PlaceHolder, flag.Help)
		}
	}
	return list
}

func helpRow(term, meaning string) string { return fmt.Sprintf("  %-24s %s\n", term, meaning) }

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
	return []string{"skirmish", "rules", "troops", "files", "shells", "pipes", "hebrew", "json"}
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
