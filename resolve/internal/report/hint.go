package report

import (
	"cmp"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/language"
	"skirmish/resolve/internal/layout"
)

// A Hint says what to add to the next command. It is no part of the story.
type Hint struct {
	Round
	Answer    string   // an example of what the round waits for, if anything
	Hurt      []string // the flags that record the harm to players, if they took any
	Recovered []string // and those for players who may have recovered from Shaken
}

// Hint is for a GM whose next command is the newest in the shell's history.
func (s Style) Hint(h Hint) string {
	l := s.voice()
	if wanted := h.wanted(l); wanted != nil {
		return s.wrapped(l.Recall.With(wanted), l)
	}
	return s.wrapped(l.RecallOnly.With(), l)
}

// ToAdd is only what to add, if anything, with room for a short marker before each line.
func (s Style) ToAdd(h Hint) string {
	const marker = 5
	l := s.voice()
	s.Width = cmp.Or(s.Width, layout.PageWidth) - marker
	return s.wrapped(h.wanted(l), l)
}

func (s Style) wrapped(hint line, l *voice) string {
	return strings.TrimSuffix(s.screen(l).Text(layout.Paragraph(hint)), "\n")
}

func (h Hint) wanted(l *voice) (wanted line) {
	answer := layout.Quoted(h.Answer).Unbroken()
	switch need, sides := h.Waiting(); {
	case h.Answer == "":
	case need == fight.Tracking:
		wanted = l.WantTracking.With(l.skill(h.Rules.Trait), answer)
	case need == fight.Obstacle:
		wanted = l.WantObstacle.With(answer)
		if modifier := h.ObstacleModifiers(h.Sides[sides[0]]).Sum(); modifier != 0 && len(sides) == 1 {
			wanted = l.WantObstacleBefore.With(answer, layout.Signed(modifier))
		}
	case need == fight.Damage:
		side, _, _ := strings.Cut(h.Answer, "=")
		wanted = l.WantDamage.With(answer, layout.Quoted(side+"="+string(l.Miss)).Unbroken())
		if joker := h.Sides[sides[0]].Verdict.JokerBonus; joker != 0 {
			wanted = l.BeforeJoker.With(wanted, layout.Signed(joker))
		}
	}
	return and(and(wanted, h.Hurt, l.WantHarm, l.AndHarm), h.Recovered, l.WantRecovery, l.AndRecovery)
}

// and adds flags to what is wanted, with the phrase for their standing alone or after it.
func and(wanted line, flags []string, alone, after language.Phrase) line {
	var shown line
	for _, flag := range flags {
		shown = layout.Words(shown, layout.Quoted(flag).Unbroken())
	}
	switch {
	case shown == nil:
		return wanted
	case wanted == nil:
		return alone.With(shown)
	}
	return after.With(wanted, shown)
}
