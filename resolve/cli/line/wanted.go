package line

import (
	"slices"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/roll"
)

// Wanted is what a played round asks of the table, before it is put into words.
type Wanted struct {
	Need     fight.Need
	Sides    []int
	Examples []Example
	Trait    roll.Skill    // the trait of Tracking
	Modifier int           // what the program adds to the answer
	Hit      []fight.Place // the players with a hit to settle
	Shaken   []fight.Place // the players whose Spirit roll would matter
	Shooter  []fight.Place // at most one player, for the example of a hit
	ByHand   []fight.Place // the units whose turn the GM is to play
	Target   []fight.Place // at most one foe, which is hit only if it is named
}

// An Example is an answer that would do for a side.
type Example struct {
	Side  int
	Value string
}

// WantedBy says what a played round wants: an answer from each side that it waits for,
// and from any player a Soak for a pending hit, or the result of a Spirit roll.
func WantedBy(f *fight.Fight) Wanted {
	need, sides := f.Waiting()
	w := Wanted{Need: need, Sides: sides, Trait: f.Rules.Trait}
	for _, side := range sides {
		switch need {
		case fight.Tracking:
			w.Examples = append(w.Examples, Example{side, exampleTotals(f.Upcoming(), side)})
		case fight.Obstacle:
			w.wantObstacleRoll(f, side)
		case fight.Damage:
			w.wantDamage(f, side)
			w.wantDamageByHand(f, side)
		}
	}
	for side := range f.Sides {
		isWaitedFor := need == fight.Damage && slices.Contains(sides, side)
		for _, at := range f.InFightWhere(side, f.AtTable) {
			if len(f.Unit(at).Pending) > 0 {
				w.Hit = append(w.Hit, at)
			}
			if mayTellOfRecovery(f, at, isWaitedFor) {
				w.Shaken = append(w.Shaken, at)
			}
		}
	}
	return w
}

// wantObstacleRoll gives the modifier only for a lone side, since two sides may have two.
func (w *Wanted) wantObstacleRoll(f *fight.Fight, side int) {
	w.Examples = append(w.Examples, Example{side, "7"})
	if len(w.Sides) == 1 {
		w.Modifier = f.ObstacleModifiers(f.Sides[side]).Sum()
	}
}

// wantDamage asks for hits if any of a side's players can reach, and else for a miss.
// It asks for nothing if the pending hits would put them all out, or all their foes.
func (w *Wanted) wantDamage(f *fight.Fight, side int) {
	players := slices.DeleteFunc(f.InFightWhere(side, f.IsPlayerAtTable), f.HoldsFire)
	if len(slices.DeleteFunc(slices.Clone(players), f.WouldFall)) == 0 {
		return
	}
	foes := foesThatStay(f, players[0])
	if len(foes) == 0 {
		return
	}
	if len(foes) > 1 {
		w.Target = []fight.Place{foes[1].At} // The first needs no naming.
	}
	if !slices.ContainsFunc(players, f.Reaches) {
		w.Examples = append(w.Examples, Example{side, "miss"})
		return
	}
	w.Examples = append(w.Examples, Example{side, "12,7"})
	w.Modifier = f.Sides[side].Verdict.JokerBonus
	isFree := func(at fight.Place) bool { return f.Reaches(at) && !f.BeginsShaken(at) }
	if i := slices.IndexFunc(players, isFree); i >= 0 {
		w.Shooter = []fight.Place{players[i]}
	}
}

// wantDamageByHand asks for an answer from each unit that the GM plays, unless
// the pending hits would put it out, or all its foes.
func (w *Wanted) wantDamageByHand(f *fight.Fight, side int) {
	byHand := f.ActingByHand(side)
	if len(byHand) == 0 {
		return
	}
	foes := foesThatStay(f, byHand[0])
	if len(foes) == 0 {
		return
	}
	w.ByHand = byHand
	w.Modifier = f.Sides[side].Verdict.JokerBonus
	if w.Target == nil {
		w.Target = []fight.Place{foes[min(1, len(foes)-1)].At}
	}
}

// foesThatStay are those whom an example of damage can hit, since damage lets the pending hits stand.
func foesThatStay(f *fight.Fight, attacker fight.Place) []fight.ToHit {
	return slices.DeleteFunc(f.ToHitOf(attacker), func(foe fight.ToHit) bool { return f.WouldFall(foe.At) })
}

// mayTellOfRecovery reports whether a player has a Spirit roll whose result would matter.
func mayTellOfRecovery(f *fight.Fight, at fight.Place, isWaitedFor bool) bool {
	switch {
	case f.Unit(at).Pending.InDoubt() >= 0:
		return true
	case f.WouldFall(at), f.Stage == fight.Closing, !f.BeginsShaken(at):
		return false
	}
	return isWaitedFor || f.MayHaveRecovered(at)
}

// exampleTotals puts a total in the place of each ask, and keeps any dice of the team, which totals
// alone would replace. A lone tracker gets a helper too, if the side has more than one fighter.
func exampleTotals(f fight.Fight, side int) string {
	team := f.Sides[side].Team
	if inFight, _ := f.Forces[side].Strength(); len(team.Helpers) == 0 && inFight != 1 {
		return "9,5"
	}
	return strings.ReplaceAll(strings.Replace(team.String(), "ask", "9", 1), "ask", "5")
}
