package line

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
	"skirmish/resolve/scenario/unit"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// Flags are those that every command accepts and every next: line carries, in
// this order. To carry another, add a field whose type prints as it is read.
//
// A field is zero unless it was given. A default that was given is carried too,
// or an alias on a later stage of a pipe would undo it.
type Flags struct {
	Scenario     scenario.Source     `role:"setting" takes:"path" placeholder:"NAME|FILE" help:"Sides, troops and rules, such as ardennes."`
	Side         []SideDice          `role:"setting" sep:"none" takes:"notation" placeholder:"SIDE=DICE" help:"A side and its usual dice, to keep in an alias."`
	Troops       []Troop             `role:"circumstance" sep:"none" placeholder:"SIDE=UNIT" help:"A unit of a side, such as 'G=9 riflemen'."`
	Count        []Count             `role:"circumstance" sep:"none" takes:"notation" placeholder:"UNIT=N" help:"A unit's number: men=12, men=+5 or men=6..14."`
	Ally         []scenario.Alliance `role:"setting" sep:"none" takes:"notation" placeholder:"SIDE,SIDE" help:"They fight together."`
	Edition      *roll.Edition       `role:"setting" placeholder:"NAME" help:"The rules: deluxe, the default, or swade."`
	Trait        roll.Skill          `role:"setting" placeholder:"NAME" help:"The governing trait (Tracking)."`
	Terrain      terrain.Source      `role:"setting" takes:"path" placeholder:"NAME|FILE" help:"forest, mountains, ruins, town, trenches or a file."`
	Rounds       *scenario.Length    `role:"setting" placeholder:"N|open" help:"How many rounds the fight lasts (5)."`
	Mod          []scenario.Mod      `role:"circumstance" sep:"none" takes:"notation" placeholder:"[SIDE|UNIT=]N[@R]" help:"Conditions: -2 for all, or Germans=-2 for one side."`
	Ambush       *bool               `role:"setting" negatable:"" help:"A lone Joker is an ambush, which ends the skirmish."`
	Advantage    *bool               `role:"setting" negatable:"" help:"A side attacks only a lower card, or none."`
	Morale       *bool               `role:"setting" negatable:"" help:"A side that is down to half may retreat."`
	TwoLosesLead *bool               `role:"setting" negatable:"" help:"A two of clubs always loses the lead."`
	Seed         resolve.Seed        `role:"setting" placeholder:"TEXT" help:"Get the same dice and cards again."`
	Notes        File                `role:"notes" takes:"path" placeholder:"FILE" help:"Append each result to this Markdown file."`
	Round        RoundNumber         `role:"setting" short:"n" placeholder:"N" help:"Which round this is (1)."`
	LostLead     []LostLead          `role:"setting" sep:"none" placeholder:"SIDE[@R]" help:"It lost the lead: -2 in this round, or in round R."`
	Aim          []Aim               `role:"event" sep:"none" placeholder:"SIDE|UNIT=FOE" help:"Whom to attack: a unit, any or none."`
	Hurt         []State             `role:"event" sep:"none" takes:"notation" placeholder:"UNIT=STATE" help:"The losses so far, such as men=3out,1shaken."`
	Gone         []Gone              `role:"event" sep:"none" placeholder:"SIDE[=retreats]" help:"Take a side out."`
	Hold         []Holder            `role:"moment" sep:"none" placeholder:"SIDE|UNIT" help:"It does not attack in this round."`
	Recorded     *LineCount          `role:"mark" hidden:""` // how many lines of this round have only recorded; 0 is only a mark
	Turn         resolve.Name        `role:"mark" hidden:""`
	Closing      bool                `role:"mark" negatable:"" hidden:""`
}

// LinesRecorded is the number of --recorded, or else 0.
func (f Flags) LinesRecorded() int {
	if f.Recorded == nil {
		return 0
	}
	return int(*f.Recorded)
}

// SideDice is [SIDE=]DICE.
type SideDice struct {
	Word
	Team roll.Team
}

func (s *SideDice) UnmarshalText(word []byte) error {
	if err := s.Word.UnmarshalText(word); err != nil {
		return err
	}
	if err := s.Team.UnmarshalText([]byte(s.Value)); err != nil {
		return s.unreadable(err)
	}
	return nil
}

func (s SideDice) String() string { return Word{Name: s.Name, Value: s.Team.String()}.String() }

// A Troop is SIDE=UNIT.
type Troop struct {
	Side resolve.Name
	Unit fight.Unit
	text string // the unit as it was typed
}

func (t *Troop) UnmarshalText(word []byte) (err error) {
	side, line, ok := strings.Cut(string(word), "=")
	if !ok {
		return fmt.Errorf("%q needs its side, as in Germans=9 or 'Germans=9 riflemen: Cover 2'", word)
	}
	t.text = strings.TrimSpace(line)
	t.Unit, err = unit.Parse(line)
	return cmp.Or(t.Side.UnmarshalText([]byte(side)), err)
}

func (t Troop) String() string { return string(t.Side) + "=" + t.text }

// maxRows is the most numbers that a range can hold, which fills a screen.
const maxRows = 20

// A Count is UNIT=N, UNIT=+N, UNIT=-N or the range UNIT=N..M.
type Count struct {
	Unit    resolve.Name
	Count   int
	More    bool // whether Count is added to what there is
	IsRange bool
	UpTo    int
}

func (c *Count) UnmarshalText(word []byte) error {
	name, value, ok := strings.Cut(string(word), "=")
	c.Unit = resolve.Name(name)
	if !ok || c.Unit.Key() == "" || strings.Contains(value, ",") {
		return fmt.Errorf("%q is not UNIT=N, such as riflemen=12, riflemen=+5 or riflemen=6..14", word)
	}
	c.More = strings.HasPrefix(value, "+") || strings.HasPrefix(value, "-")
	if c.More {
		return text.ParseNumber(&c.Count, value, -fight.MaxFighters, fight.MaxFighters)
	}
	from, to, isRange := strings.Cut(strings.NewReplacer("...", "..", "…", "..", "-", "..").Replace(value), "..")
	c.IsRange = isRange
	if err := text.ParseNumber(&c.Count, from, 0, fight.MaxFighters); err != nil || !isRange {
		return err
	}
	if err := text.ParseNumber(&c.UpTo, to, c.Count, fight.MaxFighters); err != nil {
		return err
	}
	if c.UpTo-c.Count >= maxRows {
		return fmt.Errorf("%q has too many rows: %d at most", value, maxRows)
	}
	return nil
}

func (c Count) String() string {
	switch {
	case c.IsRange:
		return fmt.Sprintf("%s=%d..%d", c.Unit, c.Count, c.UpTo)
	case c.More:
		return fmt.Sprintf("%s=%+d", c.Unit, c.Count)
	}
	return fmt.Sprintf("%s=%d", c.Unit, c.Count)
}

// A Gone is SIDE, SIDE=HOW or SIDE=HOW@ROUND.
type Gone struct {
	Side  resolve.Name
	How   resolve.Ending // empty to undo an earlier one, which is written "no"
	Round RoundNumber    // the last round in which units arrive for it, or 0
}

func (g *Gone) UnmarshalText(word []byte) error {
	name, how, _ := strings.Cut(string(word), "=")
	if err := g.Side.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	how, round, hasRound := strings.Cut(how, "@")
	if hasRound {
		if err := g.Round.UnmarshalText([]byte(round)); err != nil {
			return err
		}
	}
	err := text.Choose(&g.How, cmp.Or(how, string(resolve.Left)), resolve.Retreats, resolve.Left, resolve.Beaten, "no")
	if g.How == "no" {
		g.How = ""
	}
	return err
}

func (g Gone) String() string {
	switch {
	case g.Round != 0:
		return fmt.Sprintf("%s=%s@%d", g.Side, cmp.Or(g.How, "no"), g.Round)
	case g.How == resolve.Left:
		return string(g.Side)
	}
	return fmt.Sprintf("%s=%s", g.Side, cmp.Or(g.How, "no"))
}

// An End is SIDE=HOW, an ending that the GM calls.
type End struct {
	Side resolve.Name
	How  resolve.Ending
}

func (e *End) UnmarshalText(word []byte) error {
	side, how, ok := strings.Cut(string(word), "=")
	if !ok {
		return fmt.Errorf("%q needs the side and how it ends, as in Germans=retreats", word)
	}
	how = strings.ReplaceAll(how, " ", "-")
	return cmp.Or(e.Side.UnmarshalText([]byte(side)),
		text.Choose(&e.How, how, resolve.GivesUp, resolve.Caught, resolve.Retreats))
}

// An Aim is SIDE=FOE or UNIT=FOE, where the foe is a unit, "any" or "none".
type Aim struct{ Giver, Foe resolve.Name }

func (a *Aim) UnmarshalText(word []byte) error {
	giver, foe, _ := strings.Cut(string(word), "=")
	a.Giver = resolve.Name(strings.TrimSpace(giver))
	a.Foe = resolve.Name(strings.TrimSpace(foe))
	switch {
	case a.Giver.Key() == "" || a.Foe.Key() == "":
		return fmt.Errorf("%q is not WHO=FOE, such as chief=brom, chief=any or shaman=none", word)
	case strings.Contains(foe, "="):
		return fmt.Errorf(`%q has a second "=": give each order an --aim of its own`, word)
	}
	return nil
}

func (a Aim) String() string { return string(a.Giver) + "=" + string(a.Foe) }

// A Holder is the side or the unit that --hold names.
type Holder resolve.Name

func (h *Holder) UnmarshalText(word []byte) error {
	*h = Holder(word)
	if resolve.Name(*h).Key() == "" {
		return fmt.Errorf("%q is neither a side nor a unit", word)
	}
	return nil
}

// A LostLead is SIDE or SIDE@ROUND.
type LostLead struct {
	Side  resolve.Name
	Round RoundNumber // 0 for the round being played
}

func (l *LostLead) UnmarshalText(word []byte) error {
	name := string(word)
	if at := strings.LastIndexByte(name, '@'); at >= 0 && strings.Trim(name[at+1:], " +-0123456789") == "" {
		if err := l.Round.UnmarshalText(word[at+1:]); err != nil {
			return fmt.Errorf("%s: %w", word, err)
		}
		name = name[:at]
	}
	return l.Side.UnmarshalText([]byte(name))
}

func (l LostLead) String() string { return fmt.Sprintf("%s@%d", l.Side, l.Round) }

// A RoundNumber counts from 1.
type RoundNumber int

func (n *RoundNumber) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 1, resolve.MaxRounds)
}

// A LineCount counts command lines.
type LineCount int

const maxLineCount = 1000

func (n *LineCount) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 0, maxLineCount)
}

// A File is a path that is not empty, as one from an unset variable would be.
type File string

func (f *File) UnmarshalText(word []byte) error {
	*f = File(word)
	if *f == "" {
		return errors.New("the file name is empty")
	}
	return nil
}
