package roll

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Skill is the name of a trait. Any name will do.
type Skill string

// The skills that are known by their Hebrew names too.
const (
	Tracking   Skill = "tracking"
	Navigation Skill = "navigation"
	Notice     Skill = "notice"
)

// Survival takes the place of Tracking in SWADE. Unlike those it is read as it was written.
const Survival Skill = "survival"

const maxSkillLength = 40

// UnmarshalText reads a skill. A known one becomes its constant, and any other
// stays as it was written.
func (s *Skill) UnmarshalText(text []byte) error {
	name := strings.TrimSpace(string(text))
	if name == "" || utf8.RuneCountInString(name) > maxSkillLength || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("%q cannot name a skill: use 1 to %d printable characters", name, maxSkillLength)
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
