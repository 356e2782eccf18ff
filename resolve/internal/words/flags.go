package words

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
)

// An ending is one that the GM calls.
type ending resolve.Ending

func (e *ending) UnmarshalText(word []byte) error {
	how := strings.ReplaceAll(string(word), " ", "-")
	return text.Choose((*resolve.Ending)(e), how, resolve.GivesUp, resolve.Caught, resolve.Retreats)
}

// A Gone is SIDE, SIDE=HOW or SIDE=HOW@ROUND.
type Gone struct {
	Name  resolve.Name
	How   resolve.Ending // empty to undo an earlier one
	Round RoundNumber    // after which nobody arrives for it, or 0
}

// stays is written for a Gone that undoes an earlier one.
const stays resolve.Ending = "no"

func (g *Gone) UnmarshalText(word []byte) error {
	name, how, _ := strings.Cut(string(word), "=")
	if err := g.Name.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	how, round, hasRound := strings.Cut(how, "@")
	if hasRound {
		if err := g.Round.UnmarshalText([]byte(round)); err != nil {
			return err
		}
	}
	err := text.Choose(&g.How, cmp.Or(how, string(resolve.Left)), resolve.Retreats, resolve.Left, resolve.Beaten, stays)
	if g.How == stays {
		g.How = ""
	}
	return err
}

func (g Gone) String() string {
	if g.Round != 0 {
		return fmt.Sprintf("%s=%s@%d", g.Name, cmp.Or(g.How, stays), g.Round)
	}
	if g.How == resolve.Left {
		return string(g.Name)
	}
	return fmt.Sprintf("%s=%s", g.Name, cmp.Or(g.How, stays))
}

// A LostLead is NAME or NAME@ROUND.
type LostLead struct {
	Name  resolve.Name
	Round RoundNumber // 0 for the round being played
}

func (l *LostLead) UnmarshalText(text []byte) error {
	name := string(text)
	if at := strings.LastIndexByte(name, '@'); at >= 0 && strings.Trim(name[at+1:], " +-0123456789") == "" {
		if err := l.Round.UnmarshalText(text[at+1:]); err != nil {
			return fmt.Errorf("%s: %w", text, err)
		}
		name = name[:at]
	}
	return l.Name.UnmarshalText([]byte(name))
}

func (l LostLead) String() string { return fmt.Sprintf("%s@%d", l.Name, l.Round) }

// A File is a path that is not empty, as one from an unset variable would be.
type File string

func (f *File) UnmarshalText(text []byte) error {
	*f = File(text)
	if *f == "" {
		return errors.New("the file name is empty")
	}
	return nil
}

// A Troop is SIDE=UNIT.
type Troop struct {
	Side     resolve.Name
	Line     string // the unit as it was typed; empty for one from a file
	Unit     fight.Unit
	HasStats bool // any were written
}

func (t *Troop) UnmarshalText(word []byte) error {
	side, line, ok := strings.Cut(string(word), "=")
	if !ok {
		return fmt.Errorf("%q needs its side, as in Germans=9 or 'Germans=9 riflemen: Cover 2'", word)
	}
	var err error
	t.Unit, err = unit.Parse(line)
	t.HasStats = unit.ReadLine(line).HasStats()
	t.Line = strings.TrimSpace(line)
	return cmp.Or(t.Side.UnmarshalText([]byte(side)), err)
}

func (t Troop) String() string { return string(t.Side) + "=" + t.Line }

// An Alliance is SIDE,SIDE...
type Alliance []resolve.Name

func (a *Alliance) UnmarshalText(word []byte) error {
	for item := range strings.FieldsFuncSeq(string(word), func(r rune) bool { return r == ',' || r == ';' }) {
		var name resolve.Name
		if err := name.UnmarshalText([]byte(item)); err != nil {
			return err
		}
		*a = append(*a, name)
	}
	if len(*a) < 2 {
		return fmt.Errorf("%.40q is not two sides or more, with commas between them", word)
	}
	return nil
}

func (a Alliance) String() string { return strings.Join(text.Strings(a), ",") }

// A Saying is the GM's own words.
type Saying string

func (s *Saying) UnmarshalText(word []byte) error {
	*s = Saying(text.Tidy(string(word)))
	if *s == "" || !text.Printable(string(*s)) {
		return fmt.Errorf("%.40q is nothing to say", word)
	}
	return nil
}
