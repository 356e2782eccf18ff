package cli

import (
	"reflect"

	"github.com/alecthomas/kong"

	"skirmish/man"
	"skirmish/resolve/shell"
)

// Completion is a shell's completion script, made from Kong's model.
func (c *Call) Completion(sh man.Shell) string {
	model := newParser(c.app.Commands).described()
	grammar := man.Grammar{Flags: completeFlags(model.Flags)}
	for _, node := range model.Children {
		command := man.Command{Name: node.Name, Help: node.Help, Flags: completeFlags(node.Flags)}
		for _, arg := range node.Positional {
			command.Choices = choices(arg)
		}
		grammar.Commands = append(grammar.Commands, command)
	}
	return sh.Completion(grammar)
}

func completeFlags(flags []*kong.Flag) []man.Flag {
	var all []man.Flag
	for _, flag := range flags {
		all = append(all, man.Flag{
			Name: flag.Name, Short: flag.Short, Help: flag.Help,
			TakesValue: takes(flag.Value) != shell.NoValue, TakesFile: takes(flag.Value) == shell.Path, Choices: choices(flag.Value),
		})
		if flag.Tag.Negatable != "" {
			all = append(all, man.Flag{Name: "no-" + flag.Name, Help: "Undo --" + flag.Name + "."})
		}
	}
	return all
}

// choices asks a value's type for the words that it accepts.
func choices(value *kong.Value) []string {
	typ := value.Target.Type()
	if typ.Kind() == reflect.Pointer {
		typ = typ.Elem()
	}
	if chooser, ok := reflect.Zero(typ).Interface().(interface{ Choices() []string }); ok {
		return chooser.Choices()
	}
	return nil
}
