package fight

import (
	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// The limits of a side, and of a Wild Card.
const (
	MaxFighters = 100
	MaxUnits    = 20
	MaxBennies  = 20
	MinSize     = -4
	MaxSize     = 99
)

// A Kind says who rolls for a unit, and how much it can take.
type Kind int

// The kinds of unit.
const (
	Extra    Kind = iota
	WildCard      // one fighter, played by the program
	Player        // one Wild Card, played at the table
)

func (k Kind) String() string { return [...]string{"extra", "wild-card", "player"}[k] }

// A Unit is one fighter, or a number of like Extras.
type Unit struct {
	Name  resolve.Name
	Kind  Kind
	Count int
	Stats
	Condition
	Orders
	Unplayed Unplayed
}

// Unplayed is what a unit's description has that no rule here plays, each item as the GM wrote it.
type Unplayed struct {
	Attacks []string // weapons and powers, which a fight's first result lists
	Others  []string

	// Arcane is the skill that the GM rolls for its powers. It is empty if the unit has none.
	Arcane    roll.Skill
	ArcaneDie roll.Trait
}

// Stats are what a unit starts the fight with.
type Stats struct {
	// One of the weapons may be nil. They never change, so copies of a unit share them.
	Ranged, Hand    *Weapon
	Unarmed         roll.Trait // the Fighting of a unit that has the skill but no hand weapon
	Spirit, Vigor   roll.Trait
	Toughness       resolve.Toughness // zero for a player whose Toughness is not given
	Parry, Cover    int
	Size            int // already counted in the Toughness
	StartingBennies int
	Arrives         int // the round in which it joins the fight
	Abilities       ability.Set
}

// UsualToughness stands in for a Toughness that is not given.
var UsualToughness = resolve.Toughness{Total: 5}

// An Aftermath is what becomes of the Extras who are out.
type Aftermath struct{ Dead, Wounded, Fit int }

// InFight counts the unit's fighters who have arrived and are not out.
func (u *Unit) InFight() int { return u.Joined() - u.Out }

// readyFighters counts those in the fight who are not Shaken.
func (u *Unit) readyFighters() int { return u.InFight() - u.Shaken }

// Joined counts the unit's fighters who have arrived.
func (u *Unit) Joined() int {
	if u.Absent {
		return 0
	}
	return u.Count
}
