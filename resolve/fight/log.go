package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Log is what one command's play did, in order.
type Log struct {
	Turns      []int // the sides that took theirs
	Recoveries []UnitRoll
	Shots      []Shot
	Strays     []Stray
	Morales    []UnitRoll
	Bennies    []Place // the Wild Cards who gained one from a Joker

	hits []Hit // that the shots point to
}

// empty keeps the log's memory for the next round.
func (l *Log) empty() {
	l.Turns, l.Recoveries, l.Shots, l.hits = l.Turns[:0], l.Recoveries[:0], l.Shots[:0], l.hits[:0]
	l.Strays, l.Morales, l.Bennies = l.Strays[:0], l.Morales[:0], l.Bennies[:0]
}

// A Roll is a fighter's trait roll.
type Roll struct {
	throw     roll.Throw
	modifiers modifiers
	Target    int
}

// Successes counts one for reaching the target and one more for each raise.
func (r *Roll) Successes() int { return r.throw.Successes(r.modifiers.sum(), r.Target) }

// Result is the roll with every die and modifier.
func (r *Roll) Result() roll.Result { return r.throw.Result(r.modifiers.list()...) }

// The reasons for the modifiers that only a fight adds.
const (
	ForWounds roll.Reason = "wounds"
	ForLosses roll.Reason = "losses"
)

// modifiers are all that can bear on a fighter's roll.
type modifiers struct{ reach, rate, cover, conditions, joker, wounds, losses int }

func (m *modifiers) sum() int {
	return m.reach + m.rate + m.cover + m.conditions + m.joker + m.wounds + m.losses
}

func (m *modifiers) list() roll.Modifiers {
	return roll.Modifiers{
		{Value: m.reach, Reason: resolve.ForRange},
		{Value: m.rate, Reason: resolve.ForRate},
		{Value: m.cover, Reason: resolve.ForCover},
		{Value: m.conditions, Reason: resolve.ForConditions},
		{Value: m.joker, Reason: resolve.ForJoker},
		{Value: m.wounds, Reason: ForWounds},
		{Value: m.losses, Reason: ForLosses},
	}
}

// A UnitRoll is a Spirit roll: to recover from Shaken, or for morale.
type UnitRoll struct {
	By Place
	Roll
}

// A Shot is one attack on one fighter.
type Shot struct {
	By, At    Place
	Typed     bool // a player's hit: it has no Roll, and By has only a side
	Roll      Roll
	Outcome   resolve.Outcome
	Toughness int // after AP; 0 for a player that gives none
	WasShaken bool
	Hit       *Hit // nil after a miss
}

// A Hit is the damage of a shot and what it did. For a player at the table
// that is what it would do before Soak, and none of it is recorded.
type Hit struct {
	throw roll.DamageThrow
	joker int

	AP          int
	Soaks       bool
	Soak        Roll
	Threatened  int // the wounds before Soak
	Wounds      int
	Shaken, Out bool

	// For a player at the table, taken after this command's earlier hits with none soaked.
	Adds         int // its wounds
	InAll        int // those with all earlier ones
	shakesPlayer bool
}

// Damage is the damage roll with every die.
func (h *Hit) Damage() roll.DamageResult {
	return h.throw.Result(roll.Modifier{Value: h.joker, Reason: resolve.ForJoker})
}

// A Stray is a typed hit that went astray: its target had fallen before it landed.
type Stray struct {
	Side int
	TypedHit
}

// ShotsBy lists the shots of one side.
func (l *Log) ShotsBy(side int) []Shot {
	return slices.DeleteFunc(slices.Clone(l.Shots), func(s Shot) bool { return s.By.Side != side })
}
