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
	return fmt.Errorf("%q is not a flag; see %s COMMAND --help", word, app.Name)
}

// dashless is the flag in scope that would take an argument NAME=VALUE as --NAME=VALUE, if any.
func dashless(arg string, scope []*kong.Node) string {
	name, value, _ := strings.Cut(arg, "=")
	flag, _ := FindFlag(strings.ToLower(name), scope...)
	if flag == nil || flag.IsBool() || len(name) == 1 {
		return ""
	}
	// parsing marks it as set
	trial, token := *flag.Value, kong.Token{Type: kong.FlagValueToken, Value: value}
	if trial.Parse(kong.ScanFromTokens(token), reflect.New(flag.Target.Type()).Elem()) != nil {
		return ""
	}
	return flag.Name
}
