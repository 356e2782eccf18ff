package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/resolve/plain"
	"skirmish/resolve/scenario"
	"skirmish/resolve/shell"
)

// globals are the flags of every command. Their help is in man.SharedFlags.
type globals struct {
	Scenario scenario.Flags `embed:"" group:"Scenario flags:"`
	Look     lookFlags      `embed:"" group:"Look:"`
	Help     bool           `short:"h" group:"About:"`
	Version  bool           `group:"About:"`
}

// A parser is Kong's model of some commands.
type parser struct {
	*kong.Kong
	globals globals
}

func newParser(commands []Command) *parser {
	p := new(parser)
	options := []kong.Option{kong.Name(shell.Program), kong.NoDefaultHelp()}
	for _, c := range commands {
		options = append(options, kong.DynamicCommand(c.Name, c.Help, "", c.Grammar))
	}
	p.Kong = kong.Must(&p.globals, options...) // fails only on a mistake in the tags
	return p
}

func (p *parser) command(name string) *kong.Node {
	for _, node := range p.Model.Children {
		if node.Name == name {
			return node
		}
	}
	return nil
}

// takes reads the kind of a value from its "takes" tag.
func takes(value *kong.Value) shell.Value {
	switch {
	case value.IsBool():
		return shell.NoValue
	case value.Tag.Get("takes") == "notation":
		return shell.Notation
	case value.Tag.Get("takes") == "path":
		return shell.Path
	}
	return shell.Text
}

func (p *parser) options() shell.Options {
	options := make(shell.Options, 40)
	for _, node := range append([]*kong.Node{p.Model.Node}, p.Model.Children...) {
		for _, flag := range node.Flags {
			option := shell.Option{Name: flag.Name, Takes: takes(flag.Value)}
			options[flag.Name] = option
			for _, alias := range flag.Aliases {
				options[alias] = option
			}
			if flag.Short != 0 {
				options[string(flag.Short)] = option
			}
			if flag.Tag.Negatable != "" {
				options["no-"+flag.Name] = shell.Option{Name: "no-" + flag.Name}
			}
		}
	}
	return options
}

// arrange sorts the words, and checks that the command and its flags go together.
func (p *parser) arrange(words []string) (shell.Line, error) {
	line, err := shell.Arrange(words, p.options())
	if err != nil {
		return line, err
	}
	if strings.EqualFold(line.Command, "help") {
		line = shell.Line{Command: strings.Join(line.Args, " "), Flags: []shell.Flag{shell.Switch("help")}}
	}
	typed := line.Command
	if line.Command = strings.ToLower(typed); typed == "" {
		return line, nil
	}
	command := p.command(line.Command)
	if command == nil {
		return line, p.unknownCommand(typed)
	}
	for _, flag := range line.Flags {
		if owner := p.owner(flag.Name); owner != nil && owner != command {
			return line, fmt.Errorf("--%s is a flag of %s, not of %s", flag.Name, owner.Name, command.Name)
		}
	}
	if len(command.Positional) == 0 || takes(command.Positional[0]) != shell.Path {
		line.Args = shell.Mend(line.Args)
	}
	return line, nil
}

// owner is the command that has this flag to itself, if any.
func (p *parser) owner(name string) *kong.Node {
	name = strings.TrimPrefix(name, "no-")
	for _, node := range p.Model.Children {
		if slices.ContainsFunc(node.Flags, func(flag *kong.Flag) bool { return flag.Name == name }) {
			return node
		}
	}
	return nil
}

func (p *parser) unknownCommand(word string) error {
	var names []string
	for _, node := range p.Model.Children {
		names = append(names, node.Name)
	}
	return fmt.Errorf("%q is not a command; %s", word, plain.Hint(word, names))
}

// parse fills in the grammar from an arranged line.
func (p *parser) parse(line shell.Line) (*Call, error) {
	command := p.command(line.Command)
	if most := len(command.Positional); len(line.Args) > most && (most == 0 || !command.Positional[most-1].IsCumulative()) {
		return nil, fmt.Errorf("%q is one word too many for %s", line.Args[most], command.Name)
	}
	if len(line.Args) == 0 && len(command.Positional) > 0 && command.Positional[0].Required {
		return nil, fmt.Errorf("%s needs a %s: %s", command.Name, command.Positional[0].Name, command.Positional[0].Help)
	}
	if _, err := p.Parse(line.Strict()); err != nil {
		return nil, withoutPlaceholder(err)
	}
	return newCall(line, command.Target.Addr().Interface().(Runner), p.globals)
}

// withoutPlaceholder drops the "[<sides> ...]: " that Kong puts before an
// argument's error, which names the word itself.
func withoutPlaceholder(err error) error {
	if before, after, ok := strings.Cut(err.Error(), ": "); ok && strings.HasPrefix(strings.TrimPrefix(before, "["), "<") {
		return errors.New(after)
	}
	return err
}
