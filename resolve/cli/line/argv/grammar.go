package argv

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/resolve/internal/text"
)

// The values of the tag "takes", which says how a word is tidied. An untagged
// flag takes text, and an untagged argument notation.
const (
	notation  = "notation" // dice, cards or a number, which the shell may have split
	Path      = "path"     // a file name, whose spaces and dashes matter
	shellLine = "line"     // part of a line as a shell has it, where a backslash may be an escape
)

// Command finds a command in Kong's model, or gives nil.
func Command(app *kong.Node, name string) *kong.Node {
	if i := slices.IndexFunc(app.Children, func(n *kong.Node) bool { return n.Name == name }); i >= 0 {
		return app.Children[i]
	}
	return nil
}

// FindFlag finds the flag with this spelling in the first node that has one.
func FindFlag(spelling string, nodes ...*kong.Node) (*kong.Flag, *kong.Node) {
	for _, node := range nodes {
		for _, flag := range node.Flags {
			isOwn := spelling == flag.Name || spelling == string(flag.Short)
			if isOwn || slices.Contains(flag.Aliases, spelling) || negates(spelling, flag) {
				return flag, node
			}
		}
	}
	return nil, nil
}

func negates(spelling string, flag *kong.Flag) bool {
	return flag.Tag.Negatable != "" && spelling == "no-"+flag.Name
}

// unknownFlag explains a flag that none of the nodes in scope has.
func unknownFlag(word, spelling string, app *kong.Node, scope []*kong.Node) error {
	if flag, owner := FindFlag(spelling, app.Children...); flag != nil {
		return fmt.Errorf("--%s is a flag of %s, not of %s", flag.Name, owner.Name, scope[0].Name)
	}
	var names []string
	for _, node := range scope {
		for _, flag := range node.Flags {
			names = append(names, flag.Name)
		}
	}
	if nearest, ok := text.Nearest(spelling, names); ok {
		return fmt.Errorf("%q is not a flag; did you mean --%s?", word, nearest)
	}
	help := app.Name + " --help"
	if command := scope[0]; command != app {
		help = app.Name + " " + command.Name + " --help"
	}
	return fmt.Errorf("%q is not a flag; see %s", word, help)
}

// dashless is the flag in scope that would take an argument NAME=VALUE as --NAME=VALUE, if any.
func dashless(arg string, scope []*kong.Node) string {
	name, value, _ := strings.Cut(arg, "=")
	flag, _ := FindFlag(strings.ToLower(name), scope...)
	if flag == nil || flag.IsBool() || len(name) == 1 {
		return ""
	}
	if !Accepts(flag.Value, value) {
		return ""
	}
	return flag.Name
}

// Accepts reports whether a flag or an argument can have a value.
func Accepts(model *kong.Value, value string) bool {
	trial := *model // Parsing marks it as set.
	token := kong.Token{Type: kong.FlagValueToken, Value: value}
	return trial.Parse(kong.ScanFromTokens(token), reflect.New(model.Target.Type()).Elem()) == nil
}

// Choices asks the type of a flag or an argument for the words that it accepts, if it lists them.
func Choices(model *kong.Value) []string {
	typ := model.Target.Type()
	if typ.Kind() == reflect.Pointer {
		typ = typ.Elem()
	}
	if chooser, ok := reflect.Zero(typ).Interface().(interface{ Choices() []string }); ok {
		return chooser.Choices()
	}
	return nil
}
