package shell

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/plain"
)

// No line within the game's own limits comes near these.
const (
	maxWords     = 1000
	maxWordBytes = 4096
)

// A Value is the kind of value that a flag takes.
type Value int

// The kinds of value.
const (
	NoValue  Value = iota
	Text           // a name or a keyword
	Notation       // dice, cards or a number, which the shell may have split
	Path           // a file name, whose spaces and dashes matter
)

// An Option describes a flag.
type Option struct {
	Name  string // the long one
	Takes Value
}

// Options holds every flag under each of its spellings, without dashes.
type Options map[string]Option

// Arrange sorts words, as people type and paste them, into a Line. Arguments
// that are notation still need [Mend].
func Arrange(words []string, options Options) (Line, error) {
	if err := checkWords(words); err != nil {
		return Line{}, err
	}
	var line Line
	for rest := unglue(words); len(rest) > 0; {
		switch word := rest[0]; {
		case word == "--":
			for _, word := range rest[1:] {
				line.addWord(word)
			}
			return line, nil
		case looksLikeFlag(word):
			flag, used, err := readFlag(rest, options)
			if err != nil {
				return Line{}, err
			}
			line.Flags, rest = append(line.Flags, flag), rest[used:]
		default:
			line.addWord(word)
			rest = rest[1:]
		}
	}
	return line, nil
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
		case !plain.Printable(word):
			return fmt.Errorf("%q holds a control character", word)
		}
	}
	return nil
}

func (l *Line) addWord(word string) {
	switch tidy := plain.Notation(word); {
	case tidy == "" && word != "": // nothing but invisible marks
	case l.Command == "" && tidy != "":
		l.Command = tidy
	default:
		l.Args = append(l.Args, plain.Unmark(word))
	}
}

// looksLikeFlag takes any run of dashes, since editors turn "--" into one long dash.
func looksLikeFlag(word string) bool {
	word = plain.Notation(word)
	name := strings.TrimLeft(word, "-")
	first, _ := utf8.DecodeRuneInString(name)
	return name != word && unicode.IsLetter(first)
}

// readFlag reads the flag at the start of words, and says how many it used.
func readFlag(words []string, options Options) (flag Flag, used int, err error) {
	head, value, hasValue := strings.Cut(words[0], "=")
	name := strings.TrimLeft(plain.Keyword(head), "-")
	if letter := strings.TrimRight(name, "0123456789"); len(letter) == 1 && letter != name && !hasValue { // -n2
		name, value, hasValue = letter, name[1:], true
	}
	option, ok := options[name]
	if !ok {
		return Flag{}, 0, unknownFlag(words[0], name, options)
	}
	used = 1
	if option.Takes != NoValue && !hasValue {
		if len(words) == 1 || looksLikeFlag(words[1]) {
			return Flag{}, 0, fmt.Errorf("--%s needs a value after it", option.Name)
		}
		value, hasValue, used = words[1], true, 2
	}
	switch option.Takes {
	case Notation:
		value = tidyArg(value)
		for ; used < len(words) && !looksLikeFlag(words[used]) && continues(value, tidyArg(words[used])); used++ {
			value += tidyArg(words[used])
		}
	case Path:
		value = plain.Unmark(value)
	default:
		value = plain.Text(value)
	}
	return Flag{option.Name, value, hasValue}, used, nil
}

func unknownFlag(word, name string, options Options) error {
	if nearest, ok := plain.Nearest(name, slices.Sorted(maps.Keys(options))); ok {
		return fmt.Errorf("%q is not a flag; did you mean --%s?", word, options[nearest].Name)
	}
	return fmt.Errorf("%q is not a flag; see %s COMMAND --help", word, Program)
}
