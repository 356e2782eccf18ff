package report

import (
	"cmp"
	"strings"

	"skirmish/resolve/fight"
)

// A Hint says what to add to the next command. It is no part of the story.
type Hint struct {
	Round
	Answer string   // an example of what the round waits for, if anything
	Hurt   []string // the flags that record the harm to players, if they took any
}

// A Lead is how a hint begins.
type Lead int

// The leads.
const (
	Bare     Lead = iota // only what to add
	Recall               // the command is the last one in the history
	AtPrompt             // the command waits at the prompt
)

// Hint puts a hint into words, with no line break at the end. A bare one may be empty.
func (s Style) Hint(h Hint, lead Lead) string {
	l := s.language()
	hint := h.wanted(l)
	switch {
	case lead == Bare:
		s.Width = cmp.Or(s.Width, PageWidth) - len("add: ")
	case lead == Recall && hint == nil:
		hint = l.recallOnly.with()
	case lead == Recall:
		hint = l.recall.with(hint)
	case lead == AtPrompt && hint != nil:
		hint = l.atPrompt.with(hint)
	}
	return strings.TrimSuffix(s.terminal([]block{paragraph(hint)}, l), "\n")
}

func (h Hint) wanted(l *language) (wanted line) {
	answer := quoted(h.Answer).unbroken()
	switch need, sides := h.Waiting(); {
	case h.Answer == "":
	case need == fight.Tracking:
		wanted = l.wantTracking.with(l.skill(h.Rules.Trait), answer)
	case need == fight.Obstacle:
		wanted = l.wantObstacle.with(answer)
		if modifier := h.ObstacleModifiers(h.Sides[sides[0]]).Sum(); modifier != 0 && len(sides) == 1 {
			wanted = l.wantObstacleBefore.with(answer, signed(modifier))
		}
	case need == fight.Damage:
		side, _, _ := strings.Cut(h.Answer, "=")
		wanted = l.wantDamage.with(answer, quoted(side+"="+string(l.miss)).unbroken())
		if joker := h.Sides[sides[0]].Verdict.JokerBonus; joker != 0 {
			wanted = l.beforeJoker.with(wanted, signed(joker))
		}
	}
	var hurt line
	for _, flag := range h.Hurt {
		hurt = words(hurt, quoted(flag).unbroken())
	}
	switch {
	case hurt == nil:
		return wanted
	case wanted == nil:
		return l.wantHarm.with(hurt)
	}
	return l.andHarm.with(wanted, hurt)
}
