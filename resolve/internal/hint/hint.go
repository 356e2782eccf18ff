// Package hint works out the words that a GM can add to a next: line.
package hint

import (
	"slices"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/shell"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// Wanted is what a played round asks of the table, before it is put into words.
type Wanted struct {
	Need     fight.Need
	Examples []Example
	Trait    roll.Skill // of Tracking
	Modifier int        // what the program adds to the answer
	Harm     []Change   // to players, if they soak none of it
	Recovery []Change   // of Shaken players who get to roll
}

// An Example is an answer that would do for a side.
type Example struct {
	Side  int
	Value string
}

// A Change is one that the GM may have to record.
type Change struct {
	At    fight.Place
	Marks []fight.Mark
}

// Of says what a played round wants.
func Of(f *fight.Fight) Wanted {
	need, sides := f.Waiting()
	w := Wanted{Need: need, Trait: f.Rules.Trait}
	for _, side := range sides {
		if value := exampleFor(f, need, side); value != "" {
			w.Examples = append(w.Examples, Example{side, value})
		}
	}
	switch {
	case need == fight.Obstacle && len(sides) == 1:
		w.Modifier = f.ObstacleModifiers(f.Sides[sides[0]]).Sum()
	case need == fight.Damage:
		w.Modifier = f.Sides[sides[0]].Verdict.JokerBonus
	}
	for _, at := range f.Places() {
		waitedFor := need == fight.Damage && sides[0] == at.Side
		turnBegan := waitedFor || slices.Contains(f.Turns, at.Side) && !f.Forces[at.Side].Answered
		if after, harmed := f.Unsoaked(at); harmed {
			w.Harm = append(w.Harm, Change{at, harmMarks(*f.Unit(at), after)})
		} else if turnBegan && f.SpiritRollOf(at) == fight.SpiritRollDue {
			w.Recovery = append(w.Recovery, Change{at, []fight.Mark{{Part: fight.PartShaken}}})
		}
	}
	return w
}

func exampleFor(f *fight.Fight, need fight.Need, side int) string {
	switch need {
	case fight.Obstacle:
		return "7"
	case fight.Damage:
		if f.PlayersMayFall(side) { // and then they would have no hits to type
			return ""
		}
		return "12,7"
	case fight.Tracking:
		return exampleTotals(f, side)
	}
	return ""
}

// exampleTotals keeps a team's dice, which totals alone would replace.
func exampleTotals(f *fight.Fight, side int) string {
	team := f.Sides[side].Team.Again()
	if inFight, _ := f.Forces[side].Strength(); len(team.Helpers) == 0 && inFight != 1 {
		return "9,5"
	}
	return strings.ReplaceAll(strings.Replace(team.String(), "ask", "9", 1), "ask", "5")
}

// harmMarks add to any earlier wounds, so that a Soak changes one number and needs no sum.
func harmMarks(before, after fight.Unit) []fight.Mark {
	marks := []fight.Mark{{Part: fight.PartShaken, Count: 1, Unnumbered: true}}
	if wounds := after.Wounds - before.Wounds; wounds > 0 {
		more := before.Wounds > 0 || wounds > fight.FatalWounds
		marks = append(marks, fight.Mark{Part: fight.PartWounds, Count: wounds, More: more})
	}
	return marks
}

// Spell puts what is wanted into words that a shell takes, with the names of the fight.
func (w Wanted) Spell(f *fight.Fight, glossary names.Glossary) report.Hint {
	h := report.Hint{Need: w.Need, Trait: w.Trait, Modifier: w.Modifier}
	var answers []string
	for _, example := range w.Examples {
		side := glossary.Shortest(names.OfSides(f), example.Side)
		answers = append(answers, side+"="+text.TranslateDice(example.Value, glossary.Lang))
		h.Miss = shell.Quote(side + "=" + text.Translate("miss", glossary.Lang))
	}
	h.Answer = shell.Join(answers)
	spell := func(changes []Change) (flags []string) {
		for _, change := range changes {
			hurt := words.Hurt{Unit: glossary.Shown(names.Label(f, change.At)), Marks: change.Marks}
			flags = append(flags, shell.Join([]string{"--hurt", hurt.In(glossary.Lang)}))
		}
		return flags
	}
	h.Harm, h.Recovery = spell(w.Harm), spell(w.Recovery)
	return h
}
