package line

import (
	"strings"

	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Hint says what to add to the next command, in words that a shell takes.
// Each of its lists has examples, of which any one would do.
type Hint struct {
	Need       fight.Need
	Trait      roll.Skill // the trait of Tracking
	Modifier   int        // what the program adds to the answer
	Answers    []string
	Soaks      []string
	Recoveries []string
}

// Spell puts what is wanted into words, with the names of the fight.
func (w Wanted) Spell(f *fight.Fight, names Glossary) Hint {
	s := speller{Wanted: w, fight: f, names: names}
	return Hint{
		Need:       w.Need,
		Trait:      w.Trait,
		Modifier:   w.Modifier,
		Answers:    s.answers(),
		Soaks:      s.soaks(),
		Recoveries: s.recoveries(),
	}
}

type speller struct {
	Wanted
	fight *fight.Fight
	names Glossary
}

// answers has the words for all the sides that are waited for. For damage
// it then has a hit under a player's name, and a miss.
func (s speller) answers() []string {
	if len(s.ByHand) > 0 {
		return s.answersByHand()
	}
	if len(s.Examples) == 0 {
		return nil
	}
	var words []string
	for _, example := range s.Examples {
		words = append(words, s.ofSide(example.Side, example.Value))
	}
	answers := []string{shell.Join(words)}
	for _, player := range s.Shooter {
		isTakenForASide := s.names.beginsAny(s.names.handle(s.fight, player), sideNames(s.fight))
		if !isTakenForASide {
			answers = append(answers, s.ofPlayer(player, s.hit()))
		}
	}
	if first := s.Examples[0]; s.Need == fight.Damage && first.Value != "miss" {
		answers = append(answers, shell.Quote(s.ofSide(first.Side, "miss")))
	}
	return answers
}

// answersByHand has words for a whole turn, since the first answer ends it. They show
// a hit, a miss and done for the first unit that is played by hand.
func (s speller) answersByHand() (answers []string) {
	done := text.Translate("done", s.names.Lang)
	for _, first := range []string{s.hit(), text.Translate("miss", s.names.Lang), done} {
		var words []string
		for _, example := range s.Examples {
			words = append(words, shell.Quote(s.ofSide(example.Side, example.Value)))
		}
		words = append(words, s.ofPlayer(s.ByHand[0], first))
		for _, at := range s.ByHand[1:] {
			words = append(words, s.ofPlayer(at, done))
		}
		answers = append(answers, strings.Join(words, " "))
	}
	return answers
}

// hit is such as leutnant:12. It names no foe whose name has a comma,
// which would split the list of hits.
func (s speller) hit() string {
	for _, target := range s.Target {
		if foe := string(s.names.handle(s.fight, target)); !strings.Contains(foe, ",") {
			return foe + ":12"
		}
	}
	return "12"
}

// soaks has a Soak of the first hit for each Wild Card who has wounds pending.
// It shows once that a part of a hit can be soaked too.
func (s speller) soaks() (soaks []string) {
	soaked := text.Translate("soaked", s.names.Lang)
	stands := text.Translate("stands", s.names.Lang)
	showsPartSoak := false
	for _, at := range s.Hit {
		player := s.fight.Unit(at)
		hits := player.Pending.Wounding()
		if len(hits) == 0 {
			continue
		}
		others := strings.Repeat(","+stands, len(hits)-1)
		soaks = append(soaks, s.ofPlayer(at, soaked+others))
		if hits[0].Wounds > 1 && !showsPartSoak {
			soaks = append(soaks, s.ofPlayer(at, "1"+soaked+others))
			showsPartSoak = true
		}
	}
	return soaks
}

func (s speller) recoveries() (recoveries []string) {
	for _, at := range s.Shaken {
		recoveries = append(recoveries, s.ofPlayer(at, text.Translate("recovers", s.names.Lang)))
	}
	return recoveries
}

func (s speller) ofSide(side int, value string) string {
	return s.names.shortest(sideNames(s.fight), side) + "=" + text.TranslateDice(value, s.names.Lang)
}

func (s speller) ofPlayer(at fight.Place, value string) string {
	return shell.Quote(string(s.names.handle(s.fight, at)) + "=" + value)
}
