package line

import (
	"slices"
	"strings"

	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// Wanted is what a played round asks of the table, before it is put into words.
// Marks in the notes store it, so its fields keep their names in JSON.
type Wanted struct {
	Need     fight.Need    `json:"need,omitempty"`
	Sides    []int         `json:"sides,omitempty"`
	Examples []Example     `json:"examples,omitempty"`
	Trait    roll.Skill    `json:"trait"`              // of Tracking
	Modifier int           `json:"modifier,omitempty"` // what the program adds to the answer
	Hit      []fight.Place `json:"hit,omitempty"`      // the players with a hit to settle
	Shaken   []fight.Place `json:"shaken,omitempty"`   // those who get to roll to recover
	Shooter  []fight.Place `json:"shooter,omitempty"`  // one who could have hit, if damage is wanted
}

// An Example is an answer that would do for a side.
type Example struct {
	Side  int    `json:"side"`
	Value string `json:"value"`
}

// WantedBy says what a played round wants.
func WantedBy(f *fight.Fight) Wanted {
	need, sides := f.Waiting()
	w := Wanted{Need: need, Sides: sides, Trait: f.Rules.Trait}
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
		w.Shooter = f.SurePlayers(sides[0])
		w.Shooter = w.Shooter[:min(1, len(w.Shooter))]
	}
	for _, at := range f.Places() {
		waitedFor := need == fight.Damage && sides[0] == at.Side
		turnBegan := waitedFor || slices.Contains(f.Turns, at.Side) && !f.Forces[at.Side].Answered
		if f.Unit(at).Pending.Shaken {
			w.Hit = append(w.Hit, at)
		}
		due := f.SpiritRollOf(at)
		if turnBegan && (due == fight.SpiritRollUnlessSoaked || due == fight.SpiritRollDue && !f.Unit(at).Pending.Shaken) {
			w.Shaken = append(w.Shaken, at)
		}
	}
	return w
}

func exampleFor(f *fight.Fight, need fight.Need, side int) string {
	switch need {
	case fight.Obstacle:
		return "7"
	case fight.Damage:
		if len(f.SurePlayers(side)) == 0 { // they may all be out, with no hits to type
			return ""
		}
		return "12,7"
	case fight.Tracking:
		return exampleTotals(f.Next(), side)
	}
	return ""
}

// exampleTotals keeps a team's dice, which totals alone would replace.
func exampleTotals(f fight.Fight, side int) string {
	team := f.Sides[side].Team
	if inFight, _ := f.Forces[side].Strength(); len(team.Helpers) == 0 && inFight != 1 {
		return "9,5"
	}
	return strings.ReplaceAll(strings.Replace(team.String(), "ask", "9", 1), "ask", "5")
}

// Spell puts what is wanted into words that a shell takes, with the names of the fight.
func (w Wanted) Spell(f *fight.Fight, glossary Glossary) Hint {
	h := Hint{Need: w.Need, Trait: w.Trait, Modifier: w.Modifier}
	var answers []string
	for _, example := range w.Examples {
		side := glossary.shortest(sideNames(f), example.Side)
		answers = append(answers, side+"="+text.TranslateDice(example.Value, glossary.Lang))
		h.Miss = shell.Quote(side + "=" + text.Translate("miss", glossary.Lang))
	}
	h.Answer = shell.Join(answers)
	for _, at := range w.Shooter {
		if handle := glossary.handle(f, at); len(glossary.beginning(handle, sideNames(f))) == 0 {
			h.Named = shell.Quote(string(handle) + "=12")
		}
	}
	word := func(at fight.Place, state string) string {
		return shell.Quote(string(glossary.handle(f, at)) + "=" + state)
	}
	for _, at := range w.Hit {
		if f.Unit(at).Pending.Wounds > 0 {
			h.Soaked = append(h.Soaked, word(at, text.Translate("soaked", glossary.Lang)))
		}
		if wounds, ok := f.WoundsIfRecovered(at); ok {
			h.Recovery = append(h.Recovery, shell.Quote(Loss{Unit: glossary.handle(f, at), Changes: []fight.Change{
				{Part: fight.PartShaken, Count: 1, Unnumbered: true}, {Part: fight.PartWounds, Count: wounds, More: true},
			}}.in(glossary.Lang)))
		}
	}
	for _, at := range w.Shaken {
		h.Recovery = append(h.Recovery, word(at, text.Translate("recovers", glossary.Lang)))
	}
	return h
}

// A Hint says what to add to the next command. It is no part of the story.
type Hint struct {
	Need     fight.Need
	Trait    roll.Skill // of Tracking
	Modifier int        // what the program adds to the answer
	Answer   string     // an example of what the round waits for, if anything
	Miss     string     // the answer if no player hits
	Named    string     // an example of a hit under a player's name
	Soaked   []string   // the words that drop the hits on players, if any wound
	Recovery []string   // and those for players who may have recovered from Shaken
}
