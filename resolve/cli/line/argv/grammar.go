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
	notation = "notation" // dice, cards or a number, which the shell may have split
	Path     = "path"     // a file name, whose spaces and dashes matter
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

// Dashless lists the names of the arguments that would be flags if they had
// their dashes, such as mod in mod=-2.
func Dashless(line Line, app *kong.Node) (names []string) {
	for _, arg := range line.Args {
		name, value, _ := strings.Cut(arg, "=")
		flag, _ := FindFlag(strings.ToLower(name), app, Command(app, line.Command))
		if flag == nil || len(name) == 1 {
			continue
		}
		if accepts(*flag.Value, value) {
			names = append(names, name)
		}
	}
	return names
}

// accepts tries a word on a copy of a flag or an argument.
func accepts(value kong.Value, word string) bool {
	token := kong.Token{Type: kong.FlagValueToken, Value: word}
	return value.Parse(kong.ScanFromTokens(token), reflect.New(value.Target.Type()).Elem()) == nil
}

// liftFlags serves an argument that is tagged "or" with the name of a flag. A named
// word that only that flag can take becomes the flag, where it stood among the others.
func (l *Line) liftFlags(arg *kong.Value, app *kong.Node) {
	flag, _ := FindFlag(arg.Tag.Get("or"), app)
	for i := len(l.Args) - 1; flag != nil && i >= 0; i-- {
		if word := l.Args[i]; isNamed(word) && accepts(*flag.Value, word) && !accepts(*arg, word) {
			l.Flags = slices.Insert(l.Flags, l.flagsBefore[i], Set(flag.Name, word))
			l.Args = slices.Delete(l.Args, i, i+1)
		}
	}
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
