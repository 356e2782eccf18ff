package fight

import (
	"errors"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/statline"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

var usualToughness = resolve.Toughness{Total: 5}

// readStats reads the values of a unit line, and fills in the rest.
func readStats(line statline.Stats, kind Kind) (Stats, error) {
	fillIn(&line, kind)
	s := Stats{Abilities: line.Abilities.Best()}
	if line.Has(statline.Melee) {
		s.Melee = new(Weapon)
	}
	for stat, value := range line.Values {
		if value == "" {
			continue
		}
		if err := s.read(statline.Stat(stat), value, kind); err != nil {
			return Stats{}, fmt.Errorf("%s: %w", statline.Stat(stat), err)
		}
	}
	return s, s.check(kind)
}

func fillIn(line *statline.Stats, kind Kind) {
	hasHandWeapon := line.Has(statline.Melee)
	if hasHandWeapon {
		line.Fill(statline.Fighting, "d6")
	}
	if hasHandWeapon && !line.Has(statline.Shooting) && !line.Has(statline.Damage) { // it is the only weapon
		line.Move(statline.Melee, statline.Damage)
		line.Move(statline.MeleeAP, statline.AP)
	} else if hasHandWeapon || !line.Has(statline.Fighting) {
		line.Fill(statline.Shooting, "d6")
	}
	if kind != Player {
		line.Fill(statline.Toughness, usualToughness.String())
	}
	line.Fill(statline.Bennies, [...]string{WildCard: "2", Player: "3"}[kind])
	line.Fill(statline.Arrives, "1")
	line.Fill(statline.RoF, "1")
	line.Fill(statline.Parry, "5")
	line.Fill(statline.Spirit, "d6")
	line.Fill(statline.Vigor, "d6")
	line.Fill(statline.Strength, "d6")
	line.Fill(statline.Damage, "2d8")
	for _, weapon := range []statline.Stat{statline.Damage, statline.Melee} {
		if rest, ok := statline.CutStrength(line.Values[weapon]); ok {
			line.Values[weapon] = line.Values[statline.Strength] + rest
		}
	}
}

func (s *Stats) read(stat statline.Stat, value string, kind Kind) error {
	switch stat {
	case statline.Shooting:
		return readDie(&s.Shooting, value, kind)
	case statline.Fighting:
		return readDie(&s.Fighting, value, kind)
	case statline.Spirit:
		return readDie(&s.Spirit, value, kind)
	case statline.Vigor:
		return readDie(&s.Vigor, value, kind)
	case statline.Strength: // which serves only the damage
		return readDie(new(roll.Trait), value, kind)
	case statline.Damage:
		return s.Damage.UnmarshalText([]byte(value))
	case statline.Toughness:
		return s.Toughness.UnmarshalText([]byte(value))
	case statline.AP:
		return text.ParseNumber(&s.AP, value, 0, roll.MaxTotal)
	case statline.RoF:
		return text.ParseNumber(&s.Rate, value, 1, resolve.MaxRate)
	case statline.Parry:
		return text.ParseNumber(&s.Parry, value, 1, roll.MaxTotal)
	case statline.Bennies:
		return text.ParseNumber(&s.StartingBennies, value, 0, MaxBennies)
	case statline.Cover:
		return text.ParseNumber(&s.Cover, strings.TrimPrefix(value, "-"), 0, roll.MaxModifier)
	case statline.Arrives:
		return text.ParseNumber(&s.Arrives, value, 1, resolve.MaxRounds)
	case statline.Melee:
		return s.Melee.Damage.UnmarshalText([]byte(value))
	case statline.MeleeAP:
		if s.Melee == nil {
			return errors.New("it needs a hand weapon, such as Melee Str+d6")
		}
		return text.ParseNumber(&s.Melee.AP, value, 0, roll.MaxTotal)
	}
	return nil
}

func readDie(trait *roll.Trait, value string, kind Kind) error {
	if err := trait.UnmarshalText([]byte(value)); err != nil {
		return err
	}
	if !trait.HasDice() {
		return fmt.Errorf("%q is not a die such as d8", value)
	}
	*trait = trait.As(roll.WildCard)
	if kind == Extra {
		*trait = trait.As(roll.Extra)
	}
	return nil
}

func (s *Stats) check(kind Kind) error {
	if kind == Extra && s.StartingBennies > 0 {
		return errors.New(`only a Wild Card has Bennies: mark the unit "(Wild Card)"`)
	}
	if hand := s.handWeapon(); hand != nil && hand.Damage.IsShotgun() {
		return fmt.Errorf("%s is a shotgun's damage, not a hand weapon's: write it as Damage, with Shooting",
			hand.Damage)
	}
	return nil
}
