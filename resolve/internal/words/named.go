// Package words says what one typed word means: a side's dice, a hand, an
// answer, a state of harm. A value that a next: line carries prints as it is read.
package words

import (
	"encoding"
	"fmt"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/roll"
)

// The words of the form [NAME=]VALUE.
type (
	Team      = Named[roll.Team, *roll.Team]
	Cards     = Named[CardCount, *CardCount]
	Hand      = Named[HandText, *HandText]
	Opening   = Named[opening, *opening]
	Draw      = Named[Holding, *Holding]
	Attackers = Named[traits, *traits]
	Mod       = Named[Modifier, *Modifier]
	End       = Named[ending, *ending]
	Reply     = Named[Answer, *Answer]
)

// A Parser is a pointer to a value that reads itself from text.
type Parser[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// A Named is [NAME=]VALUE.
type Named[T any, P Parser[T]] struct {
	Word  string       // as typed, for errors
	Name  resolve.Name // empty if none was typed
	Value T
}

func (n *Named[T, P]) UnmarshalText(text []byte) error {
	n.Word = string(text)
	name, value, hasName := strings.Cut(n.Word, "=")
	if !hasName {
		if err := P(&n.Value).UnmarshalText(text); err != nil {
			return fmt.Errorf("%w%s", err, nameHint(n.Word))
		}
		return nil
	}
	if strings.Contains(value, "=") {
		return fmt.Errorf(`%q has a second "=": give each side a word of its own`, text)
	}
	err := n.Name.UnmarshalText([]byte(name))
	if err == nil {
		err = P(&n.Value).UnmarshalText([]byte(value))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", text, err)
	}
	return nil
}

func (n Named[T, P]) String() string {
	if n.Name == "" {
		return fmt.Sprint(n.Value)
	}
	return fmt.Sprintf("%s=%v", n.Name, n.Value)
}

// nameHint is a second line for the error of "French d8" or "French:d8", and else empty.
func nameHint(word string) string {
	name, _, _ := strings.Cut(word, ":")
	if len(name) < 3 || strings.ContainsAny(name, ",0123456789") {
		return ""
	}
	return fmt.Sprintf("\nif %s is a side, write %[1]s=..., in quotes if the name has a space", name)
}

// A HandText stays text until all hands are known, since they decide which
// Joker a bare "joker" is.
type HandText string

func (h *HandText) UnmarshalText(text []byte) error {
	*h = HandText(text)
	return new(cards.Hand).UnmarshalText(text)
}

type traits []roll.Trait

func (t *traits) UnmarshalText(text []byte) error {
	for item := range strings.SplitSeq(string(text), ",") {
		group, err := roll.ParseGroup(item)
		if err != nil {
			return err
		}
		*t = append(*t, group...)
		if len(*t) > roll.MaxGroup {
			return fmt.Errorf("%q makes too many attackers: %d at most", item, roll.MaxGroup)
		}
	}
	return nil
}

// A Roll is an argument of roll. It stays text until --plain is known.
type Roll = Named[rawText, *rawText]

type rawText string

func (t *rawText) UnmarshalText(word []byte) error {
	*t = rawText(word)
	return nil
}
