package resolve

import "skirmish/cards"

// A Range is how far a side is from the enemy.
type Range int

// The ranges, from the farthest.
const (
	NoRange Range = iota // the side has no card
	Out
	Long
	Medium
	Short // or melee
)

func (r Range) String() string { return [...]string{"none", "out", "long", "medium", "short"}[r] }

// Reaches reports whether an attack can be made at this range.
func (r Range) Reaches() bool { return r >= Long }

// AllowsMelee reports whether a hand weapon reaches at this range.
func (r Range) AllowsMelee() bool { return r == Short }

// A Complication is the trouble that a club brings.
type Complication int

// The complications.
const (
	NoComplication Complication = iota
	Obstacle                    // roll, or meet disaster
	SightBlocked                // no action, and no roll
)

func (c Complication) String() string { return [...]string{"none", "obstacle", "blocked"}[c] }

// A LeadLoss says when an obstacle also costs its side the lead.
type LeadLoss int

// The times at which the lead is lost.
const (
	LostNever LeadLoss = iota
	LostOnDisaster
	LostAlways // whatever the side rolls
)

// A Row says what the ranks from Low to High mean as a side's highest card.
type Row struct {
	Low, High cards.Rank
	Range     Range
	Penalty   int          // the modifier of attack rolls
	Club      Complication // what the card brings if it is a club
	Obstacle  int          // the modifier of the obstacle roll
	Lead      LeadLoss     // when the obstacle loses the lead
}

var table = [...]Row{
	{Low: 2, High: 2, Range: Out, Club: Obstacle, Obstacle: -4, Lead: LostOnDisaster},
	{Low: 3, High: 10, Range: Long, Penalty: -4, Club: Obstacle, Obstacle: -2},
	{Low: cards.Jack, High: cards.Queen, Range: Medium, Penalty: -2, Club: Obstacle},
	{Low: cards.King, High: cards.Joker, Range: Short, Club: SightBlocked},
}

// Table lists the rows of the range and complication table, from the lowest.
func (rules Rules) Table() (rows []Row) {
	for _, row := range table {
		rows = append(rows, rules.reading(row))
	}
	return rows
}

// reading is a row as these rules read it. The house rule does not say whether the
// two of clubs needs a failed roll to lose the lead, so the GM chooses.
func (rules *Rules) reading(row Row) Row {
	if rules.TwoLosesLead && row.Lead == LostOnDisaster {
		row.Lead = LostAlways
	}
	return row
}

// BringsObstacle reports whether a card, as a side's highest, asks for an obstacle roll.
func BringsObstacle(card cards.Card) bool {
	return card.Suit() == cards.Clubs && rowOf(card).Club == Obstacle
}

// rowOf is the table's row for a card, or the zero Row for no card.
func rowOf(card cards.Card) Row {
	rank := card.Rank()
	for i := range table {
		if table[i].Low <= rank && rank <= table[i].High {
			return table[i]
		}
	}
	return Row{}
}

// JokerBonus is what a Joker adds to its side's trait and damage rolls.
const JokerBonus = 2

func jokerBonus(card cards.Card) int {
	if card.Rank() == cards.Joker {
		return JokerBonus
	}
	return 0
}

// A Status says whether a side may act, or the first reason why not.
type Status int

// The statuses, in order of precedence. The zero Status is not yet resolved.
const (
	Ambushed Status = iota + 1
	NoCard
	Blocked
	Pending // waiting for an obstacle roll
	Disaster
	OutOfRange
	NoAdvantage
	Ready
)

func (s Status) String() string {
	return [...]string{
		"", "ambushed", "no-card", "blocked", "pending", "disaster",
		"out-of-range", "no-advantage", "ready",
	}[s]
}

// A Verdict is what the round's cards mean for one side.
type Verdict struct {
	Status       Status
	Row          Row // the zero Row without a card
	Complication Complication
	JokerBonus   int
	First        bool // whether it acts before every other side
	Ambushes     bool // whether it ends the skirmish by ambush
	LostLead     bool // whether it lost the lead in this round

	outranked bool // whether the advantage rule leaves it no one to attack
}

// Judge gives the verdict on one side, from the highest card of every side. All are enemies.
func (rules Rules) Judge(tops []cards.Card, side int) Verdict {
	var seen standings
	for other, top := range tops {
		seen.add(tops[side], top, other != side)
	}
	var v Verdict
	v.judge(&rules, tops[side], seen)
	return v
}

// standings count what one side's verdict depends on among all the highest cards.
type standings struct {
	higher      int // cards above its own
	jokers      int // Jokers of any side, its own included
	enemies     int
	inReach     int // enemies that it may attack under the advantage rule
	enemyJokers int
}

func (s *standings) add(own, top cards.Card, isEnemy bool) {
	if top > own {
		s.higher++
	}
	if top.Rank() == cards.Joker {
		s.jokers++
	}
	if !isEnemy {
		return
	}
	s.enemies++
	if hasAdvantage(own, top) {
		s.inReach++
	}
	if top.Rank() == cards.Joker {
		s.enemyJokers++
	}
}

// judge fills in what a side's highest card means, beside the others' cards.
func (v *Verdict) judge(rules *Rules, card cards.Card, seen standings) {
	ambush := rules.Ambush && seen.jokers == 1
	*v = Verdict{}
	v.Row = rules.reading(rowOf(card))
	v.JokerBonus = jokerBonus(card)
	v.First = card != cards.None && seen.higher == 0
	v.Ambushes = ambush && card.Rank() == cards.Joker
	v.outranked = rules.Advantage && seen.enemies > 0 && seen.inReach == 0
	switch {
	case ambush && seen.enemyJokers > 0:
		v.Status = Ambushed
	case card == cards.None:
		v.Status = NoCard
	case ambush || card.Suit() != cards.Clubs:
		v.Status = v.unhindered()
	case v.Row.Club == SightBlocked:
		v.Status = Blocked
		v.Complication = SightBlocked
	default:
		v.Status = Pending
		v.Complication = Obstacle
		v.LostLead = v.Row.Lead == LostAlways
	}
}

// unhindered is the status of a side that no complication stops.
func (v *Verdict) unhindered() Status {
	switch {
	case !v.Row.Range.Reaches():
		return OutOfRange
	case v.outranked:
		return NoAdvantage
	}
	return Ready
}

// After is a pending verdict once its obstacle roll has had so many successes.
func (v Verdict) After(successes int) Verdict {
	if successes > 0 {
		v.Status = v.unhindered()
	} else {
		v.Status = Disaster
		v.LostLead = v.Row.Lead != LostNever
	}
	return v
}
