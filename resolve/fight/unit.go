package fight

import (
	"cmp"
	"fmt"

	"skirmish/resolve"
	"skirmish/roll"
)

// The limits of a side, and of a Wild Card.
const (
	MaxFighters = 100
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
	Damage             roll.Damage
	AP, Rate           int
	Toughness          resolve.Toughness // zero for a player that gives none
	Parry, Cover       int
	StartingBennies    int
}

// A Condition is what the fight has done to a unit. It counts fighters, and
// never says which, so that a next: line can carry all of it.
type Condition struct {
	Out, Shaken     int
	Wounds, Bennies int       // of a Wild Card; the Bennies that are left
	Aftermath       Aftermath // of Extras, once the skirmish is over
}

// An Aftermath is what becomes of the Extras who are out.
type Aftermath struct{ Dead, Wounded, Fit int }

// InFight counts the unit's fighters who are not out.
func (u *Unit) InFight() int { return u.Count - u.Out }

// MeleeOnly reports whether the unit can attack only at short range.
func (u *Unit) MeleeOnly() bool { return !u.Shooting.HasDice() }

func (u *Unit) toughness(ap int) int { return cmp.Or(u.Toughness, usualToughness).Against(ap) }

// A Force is one side's troops, and its orders for this round.
type Force struct {
	Units    []Unit
	Holds    bool       // it does not attack
	Answered bool       // its players have shot
	Hits     []TypedHit // and this is their damage
}

// A TypedHit is damage that a player rolled.
type TypedHit struct {
	Target *Place // nil for the largest enemy unit
	Damage roll.Damage
	AP     int
}

// A Place finds a unit: its index in a side's Force, and that side's index.
type Place struct{ Side, Unit int }

// Strength counts the fighters who are not out, and those there were at the start.
func (f *Force) Strength() (inFight, atStart int) {
	for i := range f.Units {
		inFight += f.Units[i].InFight()
		atStart += f.Units[i].Count
	}
	return inFight, atStart
}

// emptied reports whether the force has troops, but nobody in the fight.
func (f *Force) emptied() bool {
	inFight, _ := f.Strength()
	return inFight == 0 && len(f.Units) > 0
}

// Halved reports whether the force is down to half its starting number, or less.
func (f *Force) Halved() bool { return f.downTo(2) }

func (f *Force) downTo(oneIn int) bool {
	inFight, atStart := f.Strength()
	return inFight*oneIn <= atStart
}

// Players counts the players in the fight, and those there were at the start.
func (f *Force) Players() (inFight, atStart int) {
	for i := range f.Units {
		if unit := &f.Units[i]; unit.Kind == Player {
			inFight, atStart = inFight+unit.InFight(), atStart+1
		}
	}
	return inFight, atStart
}

// CheckSize fails if the force, which is that of this side, is past the limits. It blames the last unit.
func (f *Force) CheckSize(side resolve.Name) error {
	if _, fighters := f.Strength(); fighters > MaxFighters || len(f.Units) > MaxUnits {
		return fmt.Errorf("%q makes %s too large: %d fighters and %d units at most",
			f.Units[len(f.Units)-1].Name, side, MaxFighters, MaxUnits)
	}
	return nil
}
