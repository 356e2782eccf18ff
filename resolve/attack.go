package resolve

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/cards"
	"skirmish/roll"
)

const maxAttackers = roll.MaxGroup

// A Volley is a number of attacks made under the same circumstances.
type Volley struct {
	Attackers []Attacker
	At        AttackRange
	Cover     int          // taken off each attack roll
	Parry     int          // the target number in melee, or 0 for shooting
	Damage    *roll.Damage // nil to stop at hits and raises
	Toughness int          // 0 to stop at damage
	Shaken    bool         // whether the targets are Shaken already
	OneTarget bool         // whether all shots go at one target, and not each at its own
	Rate      int          // the Rate of Fire; 0 counts as 1
	Armor, AP int          // the part of Toughness that is armour, and what pierces it
}

// An Attacker makes one attack.
type Attacker struct {
	Side  Name // may be empty
	Trait roll.Trait
	Mod   int // the modifier for conditions
}

// A Shot is one attack and what came of it.
type Shot struct {
	Side      Name
	Roll      roll.Result
	Successes int                // 0 is a miss, 1 a hit, more a raise
	Damage    *roll.DamageResult // nil after a miss, or without Damage
	Shaken    bool               // whether the damage reached Toughness
	Wounds    int
}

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
func (v Volley) JokerBonus() roll.Modifiers { return modifier(jokerBonus(v.At.card), ForJoker) }

// Attack rolls a volley in the given round.
func Attack(r Round, v Volley, chance Chance) ([]Shot, error) {
	if err := v.check(); err != nil {
		return nil, err
	}
	label := v.label()
	shaken := v.Shaken
	var shots []Shot
	for i, attacker := range v.Attackers {
		src := chance.InRound(r.Number, "attack", label, strconv.Itoa(i))
		for _, throw := range r.Rules.Edition.Burst(attacker.Trait, nil, src, v.Rate) {
			result := throw.Result(v.modifiers(attacker)...)
			if attacker.Trait.Kind() == roll.Ask {
				return nil, fmt.Errorf(
					"attacker %d: put the total rolled at the table in place of ask\n%s",
					i+1, needs(result, v.Target()))
			}
			shot := Shot{Side: attacker.Side, Roll: result, Successes: result.Successes(v.Target())}
			shot = v.land(shot, shaken, src)
			shots = append(shots, shot)
			if v.OneTarget && shot.Shaken {
				shaken = true
			}
		}
	}
	return shots, nil
}

func (v Volley) modifiers(attacker Attacker) roll.Modifiers {
	damage := cmp.Or(v.Damage, new(roll.Damage))
	return slices.Concat(
		modifier(v.At.row.Penalty, ForRange),
		modifier(RatePenalty(v.Rate), ForRate),
		modifier(ShotgunBonus(*damage), ForShotgun),
		modifier(-v.Cover, ForCover),
		v.JokerBonus(),
		modifier(attacker.Mod, ForConditions),
	)
}

// land adds a hit's damage and harm, as far as the volley knows of them.
func (v Volley) land(shot Shot, wasShaken bool, src roll.Source) Shot {
	if shot.Outcome() == Miss || v.Damage == nil {
		return shot
	}
	raise := shot.Outcome() == Raise
	damage := DamageAt(*v.Damage, v.At.Range()).Roll(src, raise, v.JokerBonus()...)
	shot.Damage = &damage
	if v.Harms() {
		toughness := Toughness{Total: v.Toughness, Armor: v.Armor}.Against(v.AP)
		shot.Shaken, shot.Wounds = Harm(damage.Total, toughness, wasShaken)
	}
	return shot
}

func (v Volley) check() error {
	if len(v.Attackers) > maxAttackers {
		return fmt.Errorf("%d attackers are too many: %d at most", len(v.Attackers), maxAttackers)
	}
	isMelee := v.Parry > 0
	highestRate := MaxRate
	if isMelee {
		highestRate = 1
	}
	if v.Rate > highestRate {
		return fmt.Errorf("a Rate of Fire of %d is too high: %d at most, and 1 in melee",
			v.Rate, MaxRate)
	}
	at := v.At.Range()
	isShot := !isMelee && at != NoRange
	if v.Damage != nil && v.Damage.IsShotgun() && !isShot {
		return fmt.Errorf(
			"%s is a shotgun's damage, which needs a range and no Parry: add such as --at medium",
			v.Damage)
	}
	if isMelee && at != NoRange && !at.AllowsMelee() {
		return fmt.Errorf("%q allows no melee: an attack against Parry needs short range, not %s",
			v.At, at)
	}
	return nil
}

// label identifies the attackers in their streams of chance. So two volleys in one
// round roll different dice, while adding damage or cover to one leaves its dice alone.
func (v Volley) label() string {
	var parts []string
	for _, attacker := range v.Attackers {
		parts = append(parts, attacker.Side.Key(), attacker.Trait.String())
	}
	sum := digest(parts)
	return string(sum[:])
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

// An AttackRange is the range of an attack, named or taken from a card.
// The zero AttackRange is no range given, which is as good as short.
type AttackRange struct {
	row  Row
	card cards.Card
}

// Range is the range of the attack.
func (a AttackRange) Range() Range { return a.row.Range }

// Card is the card that set the range, if any did.
func (a AttackRange) Card() cards.Card { return a.card }

// UnmarshalText reads long, medium or short, or a card or hand that allows an attack.
func (a *AttackRange) UnmarshalText(word []byte) error {
	for _, row := range table {
		if row.Range.Reaches() && strings.EqualFold(string(word), row.Range.String()) {
			*a = AttackRange{row: row}
			return nil
		}
	}
	var hand cards.Hand
	if hand.UnmarshalText(word) != nil || len(hand) == 0 {
		return fmt.Errorf("%q is not a range: write a card such as 9D, or long, medium or short",
			word)
	}
	verdict := Rules{}.Judge([]cards.Card{hand.Top()}, 0)
	switch {
	case !verdict.Row.Range.Reaches():
		return fmt.Errorf("%q allows no attack: a two is out of range", word)
	case verdict.Status == Blocked:
		return fmt.Errorf("%q allows no attack: its line of sight is blocked", word)
	}
	*a = AttackRange{verdict.Row, hand.Top()}
	return nil
}

func (a AttackRange) String() string {
	if a.card != cards.None {
		return a.card.String()
	}
	return a.row.Range.String()
}

// Choices lists the ranges that can be named.
func (AttackRange) Choices() []string {
	return []string{Long.String(), Medium.String(), Short.String()}
}
