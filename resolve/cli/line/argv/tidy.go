package argv

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"skirmish/resolve/internal/text"
)

// No line within the game's own limits comes near these.
const (
	maxWords     = 1000
	maxWordBytes = 4096
)

// Tidy does what Kong cannot: it lets flags stand anywhere, and undoes what
// shells, editors and the clipboard do to words. Kong's model says which flags
// take a value. Commands, arguments and values are left for Kong to judge.
func Tidy(words []string, app *kong.Node) (CommandLine, error) {
	if err := CheckWords(words); err != nil {
		return CommandLine{}, err
	}
	words = splitAtNonBreakingSpaces(words)
	// Flags may precede the command, so it takes the flags of all to find it.
	line, err := sortWords(words, app, append([]*kong.Node{app}, app.Children...), false)
	command := Command(app, line.Command)
	if command == nil {
		return line, err
	}
	takesPath := len(command.Positional) > 0 && command.Positional[0].Tag.Get("takes") == Path
	scope := []*kong.Node{command, app}
	line, err = sortWords(words, app, scope, !takesPath)
	for _, i := range line.Places("") {
		line.Items[i].Dashless = dashless(line.Items[i].Value, scope)
	}
	return line, err
}

// CheckWords refuses a line that is too long, or is no plain text.
func CheckWords(words []string) error {
	if len(words) > maxWords {
		return fmt.Errorf("%d words are too many for one line: %d at most", len(words), maxWords)
	}
	for _, word := range words {
		switch {
		case len(word) > maxWordBytes:
			return fmt.Errorf("%.40q... is too long for one word: %d bytes at most", word, maxWordBytes)
		case !utf8.ValidString(word):
			return fmt.Errorf("%q is not UTF-8 text", word)
		case !text.Printable(word):
			return fmt.Errorf("%q holds a control character", word)
		}
	}
	return nil
}

// sortWords tells the command, the arguments and the flags in scope apart.
// With an error it gives the line as far as it got.
func sortWords(words []string, app *kong.Node, scope []*kong.Node, takesNotation bool) (line CommandLine, err error) {
	flagsEnded := false
	for len(words) > 0 {
		used := 1
		switch word := words[0]; {
		case !flagsEnded && word == "--":
			flagsEnded = true
		case !flagsEnded && LooksLikeFlag(word):
			var flag Item
			flag, used, err = readFlag(words, app, scope)
			if err != nil {
				return line, err
			}
			line.Items = append(line.Items, flag)
		case word != "" && text.TidyNotation(word) == "": // It is nothing but invisible marks.
		case word != "" && line.Command == "":
			line.Command = text.Keyword(word)
		case takesNotation:
			if err := line.addArgument(word); err != nil {
				return line, err
			}
		default:
			line.Items = append(line.Items, Argument(tidyPath(word)))
		}
		words = words[used:]
	}
	return line, nil
}

// LooksLikeFlag takes any run of dashes, since editors turn "--" into one long dash.
func LooksLikeFlag(word string) bool {
	word = text.TidyNotation(word)
	name := strings.TrimLeft(word, "-")
	first, _ := utf8.DecodeRuneInString(name)
	return name != word && unicode.IsLetter(first)
}

// readFlag reads the flag at the start of words, and says how many it used.
func readFlag(words []string, app *kong.Node, scope []*kong.Node) (_ Item, used int, err error) {
	head, value, hasValue := strings.Cut(words[0], "=")
	name := strings.TrimLeft(text.Keyword(head), "-")
	letter := strings.TrimRight(name, "0123456789")
	if len(letter) == 1 && letter != name && !hasValue {
		// -n2
		name, value, hasValue = letter, name[1:], true
	}
	flag, _ := FindFlag(name, scope...)
	if flag == nil {
		return Item{}, 0, unknownFlag(words[0], name, app, scope)
	}
	if !negates(name, flag) {
		name = flag.Name
	}
	used = 1
	if !flag.IsBool() && !hasValue {
		if len(words) == 1 || LooksLikeFlag(words[1]) {
			return Item{}, 0, fmt.Errorf("--%s needs a value after it", name)
		}
		value, hasValue, used = words[1], true, 2
	}
	switch flag.Tag.Get("takes") {
	case notation:
		value = tidyArg(value)
		for _, word := range words[used:] {
			if LooksLikeFlag(word) || !continues(value, tidyArg(word)) {
				break
			}
			value += tidyArg(word)
			used++
		}
	case Path:
		value = tidyPath(value)
	case shellLine:
		value = text.StripInvisible(value)
	default:
		value = text.Tidy(value)
	}
	return Item{Flag: name, Value: value, HasValue: hasValue, Role: Role(flag.Tag.Get("role"))}, used, nil
}

// toSlash is a variable so that a test can stand in for Windows.
var toSlash = filepath.ToSlash

// tidyPath writes a path of Windows with slashes, which work there too. A next:
// line would put backslashes in single quotes, and cmd cannot read those.
func tidyPath(word string) string { return toSlash(text.StripInvisible(word)) }

// addArgument tidies [NAME=]NOTATION, and joins it to the argument before
// if the shell has split them at a space.
func (l *CommandLine) addArgument(word string) error {
	arg, places := tidyArg(word), l.Places("")
	if len(places) == 0 {
		l.Items = append(l.Items, Argument(arg))
		return nil
	}
	last := places[len(places)-1]
	switch before := &l.Items[last].Value; {
	case continues(*before, arg) && last == len(l.Items)-1:
		*before += arg
		return nil
	case continues(*before, arg):
		err := fmt.Errorf("%q stands apart from %q: write %[2]s%[1]s if they belong together", arg, *before)
		if text.IsDigits(arg[1:]) && strings.Contains("+-", arg[:1]) {
			return fmt.Errorf("%w, or --mod %s for every roll", err, arg)
		}
		return err
	case isNamed(arg): // "French=d8, Germans=d6"
		*before = strings.TrimSuffix(*before, ",")
	}
	l.Items = append(l.Items, Argument(arg))
	return nil
}

// tidyArg cleans NAME=NOTATION, where the name is optional and stays text.
func tidyArg(word string) string {
	if name, value, ok := strings.Cut(word, "="); ok {
		return text.Tidy(name) + "=" + text.TidyNotation(value)
	}
	return text.TidyNotation(word)
}

func isNamed(arg string) bool { return strings.Index(arg, "=") > 0 }

// continues reports whether the shell split one piece of notation in two, as
// in "d8, d6" or "d8 -2". A sign joins a number too, so that "9 -2" reaches the
// dice parser whole and is refused there as ambiguous.
func continues(before, after string) bool {
	if before == "" || after == "" {
		return false
	}
	last, first := before[len(before)-1:], after[:1]
	switch {
	case after == "--" || isNamed(after): // A word of its own: "d8," Germans=d6
		return false
	case strings.Contains(",:=+-", last): // "d8," d6
		return true
	case strings.Contains(",:=", first): // d8 ",d6"
		return true
	}
	return strings.Contains("0123456789!", last) && strings.Contains("+-", first) // d8 -2
}

// splitAtNonBreakingSpaces parts words that were pasted with those between them,
// which a shell hands over as one. Such a space inside a name stays.
func splitAtNonBreakingSpaces(words []string) []string {
	var split []string
	for _, word := range words {
		if pieces := strings.FieldsFunc(word, isNonBreaking); areSeveralWords(pieces) {
			split = append(split, pieces...)
		} else {
			split = append(split, word)
		}
	}
	return split
}

func isNonBreaking(r rune) bool { return r == '\u00a0' || r == '\u2007' || r == '\u202f' }

// areSeveralWords reports whether pieces cannot be one word: they hold a flag that
// is not "--flag=NAME ...", or a second name.
func areSeveralWords(pieces []string) bool {
	switch {
	case len(pieces) < 2:
		return false
	case slices.ContainsFunc(pieces[1:], LooksLikeFlag):
		return true
	case LooksLikeFlag(pieces[0]):
		return !isNamed(pieces[0])
	}
	return strings.Count(strings.Join(pieces, ""), "=") > 1
}
