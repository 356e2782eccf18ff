package man

import (
	"fmt"
	"strings"

	"skirmish/resolve/shell"
)

const fishHead = `# Completion for skirmish. In config.fish:  skirmish completion fish | source
# An alias made with "alias" or "abbr" completes by itself.
complete -c skirmish -f
`

func (g Grammar) fish() string {
	var script strings.Builder
	script.WriteString(fishHead)
	for _, flag := range g.Flags {
		fmt.Fprintf(&script, "complete -c skirmish %s\n", fishFlag(flag))
	}
	noCommand := shell.Quote("not __fish_seen_subcommand_from " + spaced(g.commandNames()))
	for _, c := range g.Commands {
		fmt.Fprintf(&script, "complete -c skirmish -n %s -a %s -d %s\n", noCommand, c.Name, shell.Quote(c.Help))
		within := "complete -c skirmish -n " + shell.Quote("__fish_seen_subcommand_from "+c.Name)
		if len(c.Choices) > 0 {
			fmt.Fprintf(&script, "%s -a %s\n", within, shell.Quote(spaced(c.Choices)))
		}
		for _, flag := range c.Flags {
			fmt.Fprintf(&script, "%s %s\n", within, fishFlag(flag))
		}
	}
	return script.String()
}

func fishFlag(flag Flag) string {
	spec := "-l " + flag.Name
	if flag.Short != 0 {
		spec += " -s " + string(flag.Short)
	}
	if flag.TakesFile {
		spec += " -r -F"
	} else if flag.TakesValue {
		spec += " -x"
	}
	if len(flag.Choices) > 0 {
		spec += " -a " + shell.Quote(spaced(flag.Choices))
	}
	return spec + " -d " + shell.Quote(flag.Help)
}
