package cli

import (
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// countSlips warns of a count that a space has parted from its dice, as in "6 e6".
func countSlips(line argv.Line) (warnings []string) {
	for i := 1; i < len(line.Args); i++ {
		before, dice := line.Args[i-1], line.Args[i]
		start := strings.LastIndexAny(before, ",=:") + 1
		trait, err := roll.ParseTrait(dice)
		if !text.IsDigits(before[start:]) || before[start:] == "1" || err != nil {
			continue
		}
		listsRolls := line.Command == "attack" || line.Command == "roll" || strings.HasSuffix(before[:start], ",") && before[start:] <= "4"
		if listsRolls && trait.Kind() == roll.Extra || line.Command == "roll" && trait.HasDice() {
			warnings = append(warnings, fmt.Sprintf("%s %s is read as a total and one die; for a number of dice, write %[1]s%[2]s", before, dice))
		}
	}
	return warnings
}

// volleySlips warns of what an attack reads otherwise than it was likely meant, or ignores.
func volleySlips(line argv.Line, v resolve.Volley) (warnings []string) {
	if flag, _ := line.Last("damage"); flag.Before != "" {
		if trait, err := roll.ParseTrait(flag.Before); err == nil && trait.Kind() == roll.WildCard {
			whole := flag.Value + "+" + flag.Before
			if text.IsDigits(flag.Value) {
				whole = flag.Value + flag.Before
			}
			warnings = append(warnings, fmt.Sprintf("%s is read as an attacker; if it is damage, write --damage %s", flag.Before, whole))
		}
	}
	if len(line.Args) > 1 && strings.HasPrefix(line.Args[0], "-") {
		warnings = append(warnings, fmt.Sprintf("%s is read as an attacker's total; for a modifier, write --mod %[1]s", line.Args[0]))
	}
	switch flag, _ := line.Last("toughness", "shaken", "one-target", "ap"); {
	case flag.Name == "" || v.Harms():
	case v.Damage == nil:
		warnings = append(warnings, fmt.Sprintf("--%s is ignored without --damage; add such as --damage 2d8", flag.Name))
	default:
		warnings = append(warnings, fmt.Sprintf("--%s is ignored without --toughness; add such as --toughness 5", flag.Name))
	}
	return warnings
}
