package fight

import (
	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/statline"
	"skirmish/roll"
)

// The limits of a side, and of a Wild Card.
const (
	MaxFighters = statline.MaxCount
	MaxUnits    = 20
	MaxBennies  = 20
	FatalWounds = 4 // put a Wild Card out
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
}

// Stats are what a unit starts the fight with.
type Stats struct {
	Shooting, Fighting roll.Trait // without dice if the unit lacks the skill
	Spirit, Vigor      roll.Trait
	Damage             roll.Damage // with AP and Rate, of its gun; without Shooting, of its hand weapon
	AP, Rate           int
	Toughness          resolve.Toughness // zero for a player that gives none
	Parry, Cover       int
	StartingBennies    int
	Melee              *Weapon // a hand weapon beside the gun, or nil
	Arrives            int     // the round in which it joins the fight
	Abilities          ability.Set
}

// An Aftermath is what becomes of the Extras who are out.
type Aftermath struct{ Dead, Wounded, Fit int }

// InFight counts the unit's fighters who have arrived and are not out.
func (u *Unit) InFight() int { return u.Joined() - u.Out }

// Joined counts the unit's fighters who have arrived.
func (u *Unit) Joined() int {
	if u.Absent {
		return 0
	}
	return u.Count
}

// MeleeOnly reports whether the unit can attack only at short range.
func (u *Unit) MeleeOnly() bool { return !u.Shooting.HasDice() }
