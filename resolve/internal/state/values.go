package state

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// The words of the form [NAME=]VALUE.
type (
	Team      = named[roll.Team, *roll.Team]
	Count     = named[cardCount, *cardCount]
	Hand      = named[handText, *handText]
	Opening   = named[opening, *opening]
	Draw      = named[draw, *draw]
	Attackers = named[traits, *traits]
	Mod       = named[modifier, *modifier]
	End       = named[ending, *ending]
)

type parser[T any] interface {
	*T
	encoding.TextUnmarshaler
}

type named[T any, P parser[T]] struct {
	word  string       // as typed, for errors
	name  resolve.Name // empty if none was typed
	value T
}

func (n *named[T, P]) UnmarshalText(text []byte) error {
	n.word = string(text)
	name, value, hasName := strings.Cut(n.word, "=")
	if !hasName {
		if err := P(&n.value).UnmarshalText(text); err != nil {
			return fmt.Errorf("%w%s", err, nameHint(n.word))
		}
		return nil
	}
	if strings.Contains(value, "=") {
		return fmt.Errorf(`%q has a second "=": give each side a word of its own`, text)
	}
	err := n.name.UnmarshalText([]byte(name))
	if err == nil {
		err = P(&n.value).UnmarshalText([]byte(value))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", text, err)
	}
	return nil
}

func (n named[T, P]) String() string {
	if n.name == "" {
		return fmt.Sprint(n.value)
	}
	return fmt.Sprintf("%s=%v", n.name, n.value)
}

// nameHint is a second line for the error of "French d8" or "French:d8", and else empty.
func nameHint(word string) string {
	name, _, _ := strings.Cut(word, ":")
	if len(name) < 3 || strings.ContainsAny(name, ",0123456789") {
		return ""
	}
	return fmt.Sprintf("\nif %s is a side, write %[1]s=..., in quotes if the name has a space", name)
}

// A handText stays text until all hands are known, since they decide which
// Joker a bare "joker" is.
type handText string

func (h *handText) UnmarshalText(text []byte) error {
	*h = handText(text)
	return new(cards.Hand).UnmarshalText(text)
}

type traits []roll.Trait

func (t *traits) UnmarshalText(text []byte) error {
	for item := range strings.SplitSeq(string(text), ",") {
		group, err := roll.ParseGroup(item)
		if err != nil {
			return err
		}
		if *t = append(*t, group...); len(*t) > roll.MaxGroup {
			return fmt.Errorf("%q makes too many attackers: %d at most", item, roll.MaxGroup)
		}
	}
	return nil
}

// An ending is one that the GM calls.
type ending resolve.Ending

func (e *ending) UnmarshalText(word []byte) error {
	return text.Choose((*resolve.Ending)(e), strings.ReplaceAll(string(word), " ", "-"), resolve.GivesUp, resolve.Caught, resolve.Retreats)
}

// A Gone is SIDE, or SIDE=HOW.
type Gone struct {
	name resolve.Name
	how  resolve.Ending // or stays
}

// stays undoes an earlier --gone.
const stays resolve.Ending = "no"

func (g *Gone) UnmarshalText(word []byte) error {
	name, how, _ := strings.Cut(string(word), "=")
	return cmp.Or(g.name.UnmarshalText([]byte(name)),
		text.Choose(&g.how, cmp.Or(how, string(resolve.Left)), resolve.Retreats, resolve.Left, resolve.Beaten, stays))
}

func (g Gone) String() string {
	return strings.TrimSuffix(string(g.name)+"="+string(g.how), "="+string(resolve.Left))
}

// A LostLead is NAME or NAME@ROUND.
type LostLead struct {
	name  resolve.Name
	round RoundNumber // 0 for the round being played
}

func (l *LostLead) UnmarshalText(text []byte) error {
	name := string(text)
	if at := strings.LastIndexByte(name, '@'); at >= 0 && strings.Trim(name[at+1:], " +-0123456789") == "" {
		if err := l.round.UnmarshalText(text[at+1:]); err != nil {
			return fmt.Errorf("%s: %w", text, err)
		}
		name = name[:at]
	}
	return l.name.UnmarshalText([]byte(name))
}

func (l LostLead) String() string { return fmt.Sprintf("%s@%d", l.name, l.round) }

// A File is a path that is not empty, as one from an unset variable would be.
type File string

func (f *File) UnmarshalText(text []byte) error {
	if *f = File(text); *f == "" {
		return errors.New("the file name is empty")
	}
	return nil
}
