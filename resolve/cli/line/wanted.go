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
	Shooter  []fight.Place `json:"shooter,omitempty"`  // one who is free to attack, if damage is wanted
	Target   []fight.Place `json:"target,omitempty"`   // and a foe that is hit only if it is named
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
		switch need {
		case fight.Tracking:
			w.Examples = append(w.Examples, Example{side, exampleTotals(f.Upcoming(), side)})
		case fight.Obstacle:
			w.Examples = append(w.Examples, Example{side, "7"})
			if len(sides) == 1 {
				w.Modifier = f.ObstacleModifiers(f.Sides[side]).Sum()
			}
		case fight.Damage:
			// If their hits stand and leave none of them, there is no damage to type.
			players := f.PlayersOf(side)
			if !slices.ContainsFunc(players, func(at fight.Place) bool { return !f.WouldFall(at) }) {
				break
			}
			example := Example{side, "miss"}
			for _, at := range slices.Backward(players) {
				if f.Reaches(at) {
					example.Value, w.Modifier = "12,7", f.Sides[side].Verdict.JokerBonus
				}
				if f.Reaches(at) && !f.BeginsShaken(at) {
					w.Shooter = []fight.Place{at}
				}
			}
			w.Examples = append(w.Examples, example)
			if aims := f.ToHitOf(players[0]); len(aims) > 1 {
				w.Target = []fight.Place{aims[1].At}
			}
		}
	}
	for side := range f.Sides {
		for _, at := range f.PlayersOf(side) {
			if len(f.Unit(at).Pending) > 0 {
				w.Hit = append(w.Hit, at)
			}
			isWaitedFor := need == fight.Damage && sides[0] == side
			if mayTellOfRecovery(f, at, isWaitedFor) {
				w.Shaken = append(w.Shaken, at)
			}
		}
	}
	return w
}

// mayTellOfRecovery reports whether a player has a Spirit roll whose result would matter.
func mayTellOfRecovery(f *fight.Fight, at fight.Place, isWaitedFor bool) bool {
	switch {
	case f.Unit(at).Pending.InDoubt() >= 0:
		return true
	case f.WouldFall(at), f.Closing, !f.BeginsShaken(at):
		return false
	}
	return isWaitedFor || f.MayHaveRecovered(at)
}

// exampleTotals keeps a team's dice, which totals alone would replace.
func exampleTotals(f fight.Fight, side int) string {
	team := f.Sides[side].Team
	if inFight, _ := f.Forces[side].Strength(); len(team.Helpers) == 0 && inFight != 1 {
		return "9,5"
	}
	return strings.ReplaceAll(strings.Replace(team.String(), "ask", "9", 1), "ask", "5")
}

// A Hint says what to add to the next command, in words that a shell takes.
// Each of its lists has examples, of which any one would do.
type Hint struct {
	Need       fight.Need
	Trait      roll.Skill // of Tracking
	Modifier   int        // what the program adds to the answer
	Answers    []string
	Soaks      []string
	Recoveries []string
}

// Spell puts what is wanted into words, with the names of the fight.
func (w Wanted) Spell(f *fight.Fight, glossary Glossary) Hint {
	h, lang := Hint{Need: w.Need, Trait: w.Trait, Modifier: w.Modifier}, glossary.Lang
	ofSide := func(side int, value string) string {
		return glossary.shortest(sideNames(f), side) + "=" + text.TranslateDice(value, lang)
	}
	ofPlayer := func(at fight.Place, value string) string {
		return shell.Quote(string(glossary.handle(f, at)) + "=" + value)
	}
	var answers []string
	for _, example := range w.Examples {
		answers = append(answers, ofSide(example.Side, example.Value))
	}
	if len(answers) > 0 {
		h.Answers = []string{shell.Join(answers)}
	}
	hit := "12"
	for _, at := range w.Target {
		if foe := string(glossary.handle(f, at)); !strings.Contains(foe, ",") {
			hit = foe + ":12"
		}
	}
	for _, at := range w.Shooter {
		if len(glossary.beginning(glossary.handle(f, at), sideNames(f))) == 0 {
			h.Answers = append(h.Answers, ofPlayer(at, hit))
		}
	}
	if w.Need == fight.Damage && len(answers) > 0 && w.Examples[0].Value != "miss" {
		h.Answers = append(h.Answers, shell.Quote(ofSide(w.Examples[0].Side, "miss")))
	}

	soaked, stands := text.Translate("soaked", lang), text.Translate("stands", lang)
	showsPartSoak := false
	for _, at := range w.Hit {
		player := f.Unit(at)
		hits := player.Pending.Wounding()
		if len(hits) == 0 || player.Bennies == 0 {
			continue
		}
		others := strings.Repeat(","+stands, len(hits)-1)
		h.Soaks = append(h.Soaks, ofPlayer(at, soaked+others))
		if hits[0].Wounds > 1 && !showsPartSoak {
			h.Soaks = append(h.Soaks, ofPlayer(at, "1"+soaked+others))
			showsPartSoak = true
		}
	}
	for _, at := range w.Shaken {
		h.Recoveries = append(h.Recoveries, ofPlayer(at, text.Translate("recovers", lang)))
	}
	return h
}
