package cli

import (
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// The functions here find typed words that have a meaning, but probably not the one intended.

// countSlips warns of a count that a space has parted from its dice, as in "6 e6".
func countSlips(line argv.Line) (warnings []string) {
	for i := 1; i < len(line.Args); i++ {
		before, dice := line.Args[i-1], line.Args[i]
		if mayBeCount(line.Command, before, dice) {
			warnings = append(warnings, fmt.Sprintf(
				"%s %s is read as a total and one die; for a number of dice, write %s",
				before, dice, shell.Quote(before+dice)))
		}
	}
	return warnings
}

func mayBeCount(command, before, dice string) bool {
	start := strings.LastIndexAny(before, ",=:") + 1
	count := before[start:]
	trait, err := roll.ParseTrait(dice)
	if err != nil || !text.IsDigits(count) || count == "1" {
		return false
	}
	if command == "roll" {
		return trait.HasDice()
	}
	countsHelpers := strings.HasSuffix(before[:start], ",") && count <= "4"
	return trait.Kind() == roll.Extra && (command == "attack" || countsHelpers)
}

// swallowedAnswers warns of an answer that a flag with free text has taken for its value.
func swallowedAnswers(line argv.Line) (warnings []string) {
	for _, name := range []string{"notes", "seed", "trait", "say"} {
		flag, given := line.Last(name)
		var reply words.Reply
		if given && reply.UnmarshalText([]byte(flag.Value)) == nil && reply.Name != "" {
			warnings = append(warnings, fmt.Sprintf("%s is read as the value of --%s; "+
				"if it is an answer, give that flag a value of its own first", flag.Value, name))
		}
	}
	return warnings
}

// volleySlips warns of what an attack reads otherwise than it was likely meant, or ignores.
func volleySlips(line argv.Line, v resolve.Volley) (warnings []string) {
	if damage, _ := line.Last("damage"); damage.Before != "" {
		warnings = damageSlips(damage.Value, damage.Before)
	}
	if len(line.Args) > 1 && strings.HasPrefix(line.Args[0], "-") {
		warnings = append(warnings,
			fmt.Sprintf("%s is read as an attacker's total; for a modifier, write --mod %[1]s", line.Args[0]))
	}
	if flag, ok := line.Last("toughness", "shaken", "one-target", "ap"); ok && !v.Harms() {
		missing, example := "toughness", "5"
		if v.Damage == nil {
			missing, example = "damage", "2d8"
		}
		warnings = append(warnings,
			fmt.Sprintf("--%s is ignored without --%s; add such as --%[2]s %s", flag.Name, missing, example))
	}
	return warnings
}

// damageSlips looks at the attacker that comes straight after the value of --damage.
func damageSlips(damage, attacker string) []string {
	trait, _ := roll.ParseTrait(attacker)
	slip := attacker + " is read as an attacker; "
	switch typed := text.IsDigits(damage); {
	case trait.Kind() == roll.Typed && typed:
		return []string{slip + "--damage takes one total for all hits, so give each hit an attack of its own"}
	case trait.Kind() == roll.WildCard && typed:
		return []string{slip + "if it is damage, write --damage " + damage + attacker}
	case trait.Kind() == roll.WildCard:
		return []string{slip + "if it is damage, write --damage " + damage + "+" + attacker}
	}
	return nil
}
