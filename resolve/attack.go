package resolve

import (
	"fmt"
	"slices"
	"strconv"

	"skirmish/roll"
)

const maxAttackers = roll.MaxGroup

// A Volley is a number of attacks made under the same circumstances.
type Volley struct {
	Attackers []Attacker
	Aim       Aim
	Cover     int          // taken off each attack roll
	Parry     int          // the target number in melee, or 0 for shooting
	Damage    *roll.Damage // nil to stop at hits and raises
	Toughness int          // 0 to stop at damage
	Shaken    bool         // the targets are Shaken already
	OneTarget bool         // else each shot has a target of its own
}

// An Attacker makes one attack.
type Attacker struct {
	Side  Name // may be empty
	Trait roll.Trait
	Mod   int // conditions
}

// A Shot is one attack and what came of it.
type Shot struct {
	Side      Name
	Roll      roll.Result
	Successes int                // 0 is a miss, 1 a hit, more a raise
	Damage    *roll.DamageResult // nil after a miss, or without Damage
	Shaken    bool               // the damage reached Toughness
	Wounds    int
}

// An Outcome is how well an attack roll went.
type Outcome int

// The outcomes. Any number of raises counts as one.
const (
	Miss Outcome = iota
	Hit
	Raise
)

// OutcomeOf judges an attack roll by its successes.
func OutcomeOf(successes int) Outcome { return min(Outcome(successes), Raise) }

func (o Outcome) String() string { return [...]string{"miss", "hit", "raise"}[o] }

// Outcome says whether the shot missed, hit, or hit with a raise.
func (s Shot) Outcome() Outcome { return OutcomeOf(s.Successes) }

// Target is the total that an attack needs.
func (v Volley) Target() int {
	if v.Parry > 0 {
		return v.Parry
	}
	return roll.Target
}

// Harms reports whether enough is known to tell what the hits do.
func (v Volley) Harms() bool { return v.Damage != nil && v.Toughness > 0 }

// JokerBonus is what the volley's card adds to attack and damage rolls.
func (v Volley) JokerBonus() roll.Modifiers { return modifier(jokerBonus(v.Aim.card), ForJoker) }

// Attack rolls a volley in the given round.
func Attack(r Round, v Volley, chance Chance) ([]Shot, error) {
	if err := v.check(); err != nil {
		return nil, err
	}
	label, joker := v.label(), v.JokerBonus()
	common := slices.Concat(modifier(v.Aim.row.Penalty, ForRange), modifier(-v.Cover, ForCover), joker)
	shots := make([]Shot, len(v.Attackers))
	shaken := v.Shaken
	for i, attacker := range v.Attackers {
		src := r.stream(chance, "attack", label, strconv.Itoa(i))
		result := attacker.Trait.Roll(src, slices.Concat(common, modifier(attacker.Mod, ForConditions))...)
		if attacker.Trait.Kind() == roll.Ask {
			return nil, fmt.Errorf("attacker %d: %w", i+1, askFor(result, v.Target()))
		}
		shot := Shot{Side: attacker.Side, Roll: result, Successes: result.Successes(v.Target())}
		if shot.Outcome() != Miss && v.Damage != nil {
			damage := v.Damage.Roll(src, shot.Outcome() == Raise, joker...)
			shot.Damage = &damage
		}
		if shot.Damage != nil && v.Harms() {
			shot.Shaken, shot.Wounds = harm(shot.Damage.Total, v.Toughness, shaken)
			shaken = shaken || v.OneTarget && shot.Shaken
		}
		shots[i] = shot
	}
	return shots, nil
}

func (v Volley) check() error {
	if len(v.Attackers) > maxAttackers {
		return fmt.Errorf("%d attackers are too many: %d at most", len(v.Attackers), maxAttackers)
	}
	if at := v.Aim.Range(); v.Parry > 0 && at != NoRange && at != Short {
		return fmt.Errorf("%q allows no melee: an attack against Parry needs short range, not %s", v.Aim, at)
	}
	return nil
}

// label stands for the attackers in their streams. Two volleys in one round so
// roll different dice, while adding damage or cover to one leaves its dice alone.
func (v Volley) label() string {
	var parts []string
	for _, attacker := range v.Attackers {
		parts = append(parts, attacker.Side.key(), attacker.Trait.String())
	}
	sum := digest(parts)
	return string(sum[:])
}

func harm(damage, toughness int, wasShaken bool) (shaken bool, wounds int) {
	if damage < toughness {
		return false, 0
	}
	wounds = (damage - toughness) / roll.Raise
	if wasShaken {
		wounds = max(wounds, 1)
	}
	return true, wounds
}

// Losses sum up a volley, taking its targets for Extras.
type Losses struct {
	Hits, Raises int // a raise is a hit too
	Out          int // targets with a wound
	Shaken       int // targets Shaken and no worse
	Wounds       int
}

// Losses sums up the shots of this volley.
func (v Volley) Losses(shots []Shot) Losses {
	var losses Losses
	for _, shot := range shots {
		if shot.Outcome() != Miss {
			losses.Hits++
		}
		if shot.Outcome() == Raise {
			losses.Raises++
		}
		if shot.Wounds > 0 {
			losses.Out++
		} else if shot.Shaken {
			losses.Shaken++
		}
		losses.Wounds += shot.Wounds
	}
	if v.OneTarget && losses.Out > 0 {
		losses.Out, losses.Shaken = 1, 0
	}
	return losses
}
