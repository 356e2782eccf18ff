package report

import (
	"cmp"
	"strings"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// Hint is for a GM whose next command is the newest in the shell's history.
func (s Style) Hint(h line.Hint) string {
	l := s.voice()
	if wanted := l.wanted(h); wanted != nil {
		return s.wrapped(l.Recall.With(wanted), l)
	}
	return s.wrapped(l.RecallOnly.With(), l)
}

// ToAdd is only what to add, if anything, with room for a short marker before each line.
func (s Style) ToAdd(h line.Hint) string {
	const marker = 5
	l := s.voice()
	s.Width = cmp.Or(s.Width, layout.PageWidth) - marker
	return s.wrapped(l.wanted(h), l)
}

func (s Style) wrapped(hint prose, l *voice) string {
	return strings.TrimSuffix(s.screen(l).Text(layout.Paragraph(hint)), "\n")
}

func (l *voice) wanted(h line.Hint) prose {
	wanted := and(l.answer(h), h.Soaked, l.WantHarm, l.AndHarm)
	return and(wanted, h.Recovery, l.WantRecovery, l.AndRecovery)
}

func (l *voice) answer(h line.Hint) prose {
	answer, modifier := layout.Quoted(h.Answer).Unbroken(), layout.Signed(h.Modifier)
	switch {
	case h.Answer == "":
		return nil
	case h.Need == fight.Tracking:
		return l.WantTracking.With(l.skill(h.Trait), answer)
	case h.Need == fight.Obstacle && h.Modifier != 0:
		return l.WantObstacleBefore.With(answer, modifier)
	case h.Need == fight.Obstacle:
		return l.WantObstacle.With(answer)
	}
	damage := l.WantDamage.With(answer, layout.Quoted(h.Miss).Unbroken())
	if h.Named != "" {
		damage = l.ByName.With(damage, layout.Quoted(h.Named).Unbroken())
	}
	if h.Modifier != 0 {
		return l.BeforeJoker.With(damage, modifier)
	}
	return damage
}

// and adds flags to what is wanted, with the phrase for their standing alone or after it.
func and(wanted prose, flags []string, alone, after language.Phrase) prose {
	var shown prose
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
