package argv

import (
	"fmt"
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
func Tidy(words []string, app *kong.Node) (Line, error) {
	if err := checkWords(words); err != nil {
		return Line{}, err
	}
	words = splitAtNonBreakingSpaces(words)
	// Flags may precede the command, so it takes the flags of all to find it.
	line, err := sortWords(words, app, append([]*kong.Node{app}, app.Children...))
	command := Command(app, line.Command)
	if command == nil {
		return line, err
	}
	line, err = sortWords(words, app, []*kong.Node{command, app})
	if len(command.Positional) == 0 || command.Positional[0].Tag.Get("takes") != Path {
		line.joinSplitArgs()
	}
	if len(command.Positional) > 0 {
		line.liftFlags(command.Positional[0], app)
	}
	return line, err
}

func checkWords(words []string) error {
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
func sortWords(words []string, app *kong.Node, scope []*kong.Node) (line Line, err error) {
	flagsEnded, afterFlag := false, false
	for used := 1; len(words) > 0; words, used = words[used:], 1 {
		switch word := words[0]; {
		case !flagsEnded && word == "--":
			flagsEnded = true
		case !flagsEnded && looksLikeFlag(word):
			var flag Flag
			flag, used, err = readFlag(words, app, scope)
			if err != nil {
				return line, err
			}
			line.Flags, afterFlag = append(line.Flags, flag), true
		case word != "" && text.TidyNotation(word) == "": // nothing but invisible marks
		case word != "" && line.Command == "":
			line.Command = text.Keyword(word)
		default:
			if afterFlag && len(line.Args) > 0 {
				if err := checkApart(line.Args[len(line.Args)-1], word); err != nil {
					return line, err
				}
				line.Flags[len(line.Flags)-1].Before = tidyArg(word)
			}
			line.flagsBefore = append(line.flagsBefore, len(line.Flags))
			line.Args, afterFlag = append(line.Args, text.StripInvisible(word)), false
		}
	}
	return line, nil
}

// looksLikeFlag takes any run of dashes, since editors turn "--" into one long dash.
func looksLikeFlag(word string) bool {
	word = text.TidyNotation(word)
	name := strings.TrimLeft(word, "-")
	first, _ := utf8.DecodeRuneInString(name)
	return name != word && unicode.IsLetter(first)
}

// readFlag reads the flag at the start of words, and says how many it used.
func readFlag(words []string, app *kong.Node, scope []*kong.Node) (_ Flag, used int, err error) {
	head, value, hasValue := strings.Cut(words[0], "=")
	name := strings.TrimLeft(text.Keyword(head), "-")
	if letter := strings.TrimRight(name, "0123456789"); len(letter) == 1 && letter != name && !hasValue { // -n2
		name, value, hasValue = letter, name[1:], true
	}
	flag, _ := FindFlag(name, scope...)
	if flag == nil {
		return Flag{}, 0, unknownFlag(words[0], name, app, scope)
	}
	if !negates(name, flag) {
		name = flag.Name
	}
	used = 1
	if !flag.IsBool() && !hasValue {
		if len(words) == 1 || looksLikeFlag(words[1]) {
			return Flag{}, 0, fmt.Errorf("--%s needs a value after it", name)
		}
		value, hasValue, used = words[1], true, 2
	}
	switch flag.Tag.Get("takes") {
	case notation:
		value = tidyArg(value)
		for ; used < len(words) && !looksLikeFlag(words[used]) && continues(value, tidyArg(words[used])); used++ {
			value += tidyArg(words[used])
		}
	case Path:
		value = text.StripInvisible(value)
	default:
		value = text.Tidy(value)
	}
	return Flag{Name: name, Value: value, HasValue: hasValue}, used, nil
}
