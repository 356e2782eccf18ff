package cli

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/man"
	"skirmish/resolve/shell"
)

// explain answers a line that asks about the program, or has no command.
func (app App) explain(p *parser, line shell.Line) (text string, ok bool) {
	if _, ok := line.Last("version"); ok {
		return shell.Program + " " + cmp.Or(app.Version, builtVersion()) + "\n", true
	}
	if _, ok := line.Last("help"); ok {
		return p.help(line.Command), true
	}
	if line.Command != "" {
		return "", false
	}
	var commands strings.Builder
	for _, c := range app.Commands {
		fmt.Fprintf(&commands, "  %-14s%s\n", c.Name, c.Help)
	}
	return man.Help("") + "\nCommands:\n" + commands.String() +
		"\nFor flags and examples: skirmish COMMAND --help. For everything: skirmish man.\n", true
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// described is the model with the help of the shared flags filled in.
func (p *parser) described() *kong.Node {
	usages := man.SharedFlags()
	for _, flag := range p.Model.Flags {
		flag.PlaceHolder, flag.Help = usages[flag.Name].Placeholder, usages[flag.Name].Help
	}
	return p.Model.Node
}

// help is Kong's, with the notes and examples from the manual's folder.
func (p *parser) help(command string) string {
	node, words := p.described(), []string{}
	if command != "" {
		node, words = p.command(command), []string{command}
	}
	node.Detail = man.Help(command)
	var text strings.Builder
	p.Stdout = &text
	// Neither call can fail: the words are a known command, and the writer is memory.
	ctx, _ := kong.Trace(p.Kong, words)
	_ = kong.DefaultHelpPrinter(kong.HelpOptions{
		Compact: true, FlagsLast: true, WrapUpperBound: 80, ValueFormatter: kong.DefaultHelpValueFormatter,
	}, ctx)
	return text.String()
}
