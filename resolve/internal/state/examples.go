package state

import (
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

// ExampleHurt are the values of --hurt that record the harm to players, if they soak none of it.
func (g Game) ExampleHurt(f *fight.Fight) (words []string) {
	lang := g.scenario.Lang
	for side, force := range f.Forces {
		for i, before := range force.Units {
			at := fight.Place{Side: side, Unit: i}
			unit, harmed := f.Unsoaked(at)
			if !harmed {
				continue
			}
			state := text.Translate(string(shaken), lang)
			if count := (mark{wounds, unit.Wounds}).String(); unit.Wounds == fight.FatalWounds {
				state = text.Translate(string(out), lang)
			} else if unit.Wounds > before.Wounds {
				state += "," + count[:1] + text.Translate(count[1:], lang)
			}
			words = append(words, g.Glossary().In(lang, string(label(f, at)))+"="+state)
		}
	}
	return words
}
