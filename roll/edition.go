package roll

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Edition of Savage Worlds decides how critical failures and help work.
// The methods of [Trait] roll by Deluxe.
type Edition uint8

// The editions.
const (
	Deluxe Edition = iota
	SWADE          // the Adventure Edition
)

func (e Edition) String() string { return [...]string{"deluxe", "swade"}[e] }

// MarshalText is the edition's name.
func (e Edition) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// Choices lists the editions' names.
func (Edition) Choices() []string { return []string{Deluxe.String(), SWADE.String()} }

// UnmarshalText reads an edition's name in any letter case.
func (e *Edition) UnmarshalText(text []byte) error {
	switch strings.ToLower(string(text)) {
	case "deluxe", "דלוקס":
		*e = Deluxe
	case "swade", "הרפתקה":
		*e = SWADE
	default:
		return fmt.Errorf("%.40q is not an edition: use deluxe or swade", text)
	}
	return nil
}

// Skill is the edition's skill for tracking, which governs a skirmish unless another is named.
func (e Edition) Skill() Skill {
	if e == SWADE {
		return Survival
	}
	return Tracking
}

// SameSkill reports whether two names mean one skill. It ignores letter case, and in
// SWADE Tracking is another name for Survival.
func (e Edition) SameSkill(a, b Skill) bool {
	if strings.EqualFold(string(a), string(b)) {
		return true
	}
	return e == SWADE && a.isSurvival() && b.isSurvival()
}

func (s Skill) isSurvival() bool {
	return s == Tracking || s == "הישרדות" || strings.EqualFold(string(s), string(Survival))
}

// help is what a helper's roll adds to the lead's.
func (e Edition) help(successes int, critical bool) int {
	switch {
	case e == Deluxe:
		return successes
	case critical:
		return worstHelp
	}
	return min(successes, 2)
}

// worstHelp is what a helper's critical failure adds in SWADE.
const worstHelp = -2

// confirmDie is rolled in SWADE by an Extra who may have failed critically. A 1 confirms it.
const confirmDie Die = 6

// criticalChance is the chance that a trait with dice fails critically.
func (e Edition) criticalChance(t Trait) float64 {
	switch {
	case t.kind == WildCard:
		return 1 / float64(t.die*wildDie)
	case e == SWADE:
		return 1 / float64(t.die*confirmDie)
	}
	return 0
}

// A Skill is the name of a trait. Any name will do.
type Skill string

// The skills that are known by their Hebrew names too.
const (
	Tracking   Skill = "tracking"
	Navigation Skill = "navigation"
	Notice     Skill = "notice"
)

// Survival takes the place of Tracking in SWADE. It has no Hebrew spelling that is turned into it.
const Survival Skill = "survival"

const maxSkillLength = 40

// UnmarshalText reads a skill. A known one becomes its constant, and any other
// stays as it was written.
func (s *Skill) UnmarshalText(text []byte) error {
	name := strings.TrimSpace(string(text))
	isTooLong := utf8.RuneCountInString(name) > maxSkillLength
	if name == "" || isTooLong || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("%q cannot name a skill: use 1 to %d printable characters",
			name, maxSkillLength)
	}
	switch Skill(strings.ToLower(name)) {
	case Tracking, "מעקב":
		*s = Tracking
	case Navigation, "ניווט":
		*s = Navigation
	case Notice, "אבחנה":
		*s = Notice
	default:
		*s = Skill(name)
	}
	return nil
}
