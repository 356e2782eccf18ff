package resolve

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxNameLength = 40

// A Name is what a side is called, in any script.
type Name string

// UnmarshalText reads a name that can stand before the "=" of a command's argument.
func (n *Name) UnmarshalText(text []byte) error {
	name := Name(strings.TrimSpace(string(text)))
	switch key := name.Key(); {
	case key == "":
		return fmt.Errorf("%q cannot be a name: it is blank", name)
	case utf8.RuneCountInString(string(name)) > maxNameLength:
		return fmt.Errorf("%q is too long for a name: %d characters at most", name, maxNameLength)
	case key[0] == '-' || strings.ContainsFunc(key, isForbidden):
		return fmt.Errorf(
			`%q cannot be a name: a name has no "=", control character or leading "-"`,
			name)
	}
	*n = name
	return nil
}

func isForbidden(r rune) bool { return r == '=' || unicode.IsControl(r) }

// Is reports whether two names differ only in how they were typed.
func (n Name) Is(other Name) bool { return n.Key() == other.Key() }

// HasPrefix reports whether n begins with prefix, compared as by [Name.Is].
func (n Name) HasPrefix(prefix Name) bool { return strings.HasPrefix(n.Key(), prefix.Key()) }

// Key is the form in which names are compared. It also labels their streams of chance.
func (n Name) Key() string { return fold(string(n)) }

// fold drops what varies when text is retyped or pasted: letter case, the kind
// of dash, and invisible characters. Streams of chance depend on its result.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.Is(unicode.Dash, r):
			return '-'
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, text)
}
