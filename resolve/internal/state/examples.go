package state

import (
	"slices"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// ExampleAnswers are words that would give a played round what it waits for.
func (g Game) ExampleAnswers(f *fight.Fight) (words []string) {
	need, sides := f.Waiting()
	for _, side := range sides {
		example := map[fight.Need]string{fight.Obstacle: "7", fight.Damage: "12,7"}[need]
		if need == fight.Tracking {
			example = exampleTotals(f.Sides[side].Team.Again(), g.scenario.Lang)
		}
		if example != "" {
			words = append(words, g.abbreviation(f.Sides[side].Name)+"="+example)
		}
	}
	return words
}

// exampleTotals keeps a team's dice, which totals alone would replace.
func exampleTotals(team roll.Team, lang string) string {
	if len(team.Helpers) == 0 {
		return "9,5"
	}
	return text.TranslateDice(strings.ReplaceAll(strings.Replace(team.String(), "ask", "9", 1), "ask", "5"), lang)
}

// ExampleHurt gives values of --hurt: those that record the harm to players if
// they soak none of it, and those for Shaken players who roll to recover.
func (g Game) ExampleHurt(f *fight.Fight) (harmed, recovered []string) {
	lang := g.scenario.Lang
	need, waitedFor := f.Waiting()
	for side, force := range f.Forces {
		rollsSpirit := need == fight.Damage && waitedFor[0] == side || slices.Contains(f.Turns, side) && !force.Answered
		for i, before := range force.Units {
			at := fight.Place{Side: side, Unit: i}
			name := g.Glossary().In(lang, string(label(f, at))) + "="
			if after, ok := f.Unsoaked(at); ok {
				harmed = append(harmed, name+exampleHarm(before, after, lang))
			} else if rollsSpirit && f.AtTable(&before) && before.Shaken > 0 {
				recovered = append(recovered, name+"0"+text.Translate(string(shaken), lang))
			}
		}
	}
	return harmed, recovered
}

// exampleHarm adds to any earlier wounds, so that a Soak changes one number and needs no sum.
func exampleHarm(before, after fight.Unit, lang string) string {
	state, more := text.Translate(string(shaken), lang), mark{part: wounds, count: after.Wounds - before.Wounds, more: before.Wounds > 0 || after.Wounds > fight.FatalWounds}
	if more.count == 0 {
		return state
	}
	word := strings.TrimLeft(more.String(), "+0123456789")
	return state + "," + strings.TrimSuffix(more.String(), word) + text.Translate(word, lang)
}
