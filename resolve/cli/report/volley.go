package report

import (
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// A Volley is the result of an attack.
type Volley struct {
	resolve.Volley
	Round    resolve.Round
	Shots    []resolve.Shot
	Numbered bool         // whether the round's number was given, so that the heading shows it
	Seed     resolve.Seed // empty if no chance was used
}

func (v Volley) blocks(l *voice) []layout.Block {
	head := l.heading(v.Round, v.subject(l), v.Seed)
	if !v.Numbered {
		head.Title = v.subject(l)
	}
	blocks := []layout.Block{head}
	terms := v.terms(l)
	for first := 0; first < len(v.Shots); {
		end := first + 1
		for end < len(v.Shots) && v.Shots[end].Side == v.Shots[first].Side {
			end++
		}
		blocks = append(blocks, layout.Paragraph(layout.Words(v.needs(l, v.Shots[first]), terms)))
		blocks = append(blocks, v.shots(l, first, end)...)
		first = end
		terms = nil
	}
	if v.Losses(v.Shots).Out > 0 && !v.OneTarget {
		blocks = append(blocks, layout.Paragraph(l.TakenForExtras.With()))
	}
	return append(blocks, layout.Paragraph(v.summary(l)))
}

func (v Volley) subject(l *voice) prose {
	subject := layout.Join(", ", l.Shooting.With(), l.RangeNames[v.At.Range()].With())
	if v.Parry > 0 {
		subject = l.Melee.With(layout.Number(v.Parry))
	}
	if card := v.At.Card(); card != cards.None {
		return layout.Words(subject, layout.Bracketed(l.card(card)))
	}
	return subject
}

// terms says what damage the volley does, and against what targets.
func (v Volley) terms(l *voice) prose {
	if v.Damage == nil {
		return nil
	}
	damage := l.TypedDamage.With(layout.Figure(v.Damage.String()))
	if v.Damage.HasDice() {
		damage = layout.Words(l.notation(resolve.DamageAt(*v.Damage, v.At.Range())))
	}
	damage = layout.Words(damage, l.modifiers(v.JokerBonus()))
	if !v.Harms() {
		return l.DamageIs.With(damage)
	}
	if v.AP > 0 {
		damage = layout.Join(", ", damage, l.AP.With(layout.Number(v.AP)))
	}
	toughness := resolve.Toughness{Total: v.Toughness, Armor: v.Armor}
	terms := l.AgainstToughness.With(damage, layout.Figure(toughness.String()))
	if v.OneTarget {
		terms = layout.Words(terms, l.OneTarget.With())
	}
	if v.Shaken {
		terms = layout.Words(terms, l.ShakenTargets.With())
	}
	return terms
}

// notation puts the language's own letter into notation such as 2d6+d8+1.
func (l *voice) notation(damage roll.Damage) (dice, modifier prose) {
	notation := damage.String()
	if i := strings.LastIndexAny(notation, "+-"); i > strings.LastIndex(notation, "d") {
		modifier = layout.Figure(notation[i:])
		notation = notation[:i]
	}
	for term := range strings.SplitSeq(notation, "+") {
		count, faces, _ := strings.Cut(term, "d")
		die := l.Die.With(layout.Prose(faces))
		dice = layout.Concat(dice, layout.Figure("+"), layout.Prose(count), die)
	}
	return dice[1:], modifier
}

// needs names, once for a side, the modifiers that its shots show as one sum.
func (v Volley) needs(l *voice, shot resolve.Shot) prose {
	needs := l.Needs.With(layout.Number(v.Target()))
	if _, shared := splitOwn(shot.Roll.Modifiers); len(shared) > 0 {
		needs = l.NeedsWith.With(layout.Number(v.Target()), l.modifiers(shared))
	}
	if shot.Side == "" {
		return needs
	}
	return layout.Join(": ", l.sideName(shot.Side), needs)
}

func splitOwn(all roll.Modifiers) (own, shared roll.Modifiers) {
	i := slices.IndexFunc(all, func(m roll.Modifier) bool { return m.Reason == roll.Own })
	return all[:i+1], all[i+1:] // A trait's own modifier comes first.
}

// shots gives each hit a row, and packs the misses together.
func (v Volley) shots(l *voice, first, end int) []layout.Block {
	var hits layout.List
	var misses []prose
	for i := first; i < end; i++ {
		shot := v.Shots[i]
		own, shared := splitOwn(shot.Roll.Modifiers)
		modifiers := l.modifiers(own)
		if shared.Sum() != 0 {
			modifiers = layout.Words(modifiers, layout.Signed(shared.Sum()))
		}
		label := layout.Concat(layout.Prose("#"), layout.Number(i+1))
		rolled := l.roll(shot.Roll, modifiers)
		if shot.Outcome() == resolve.Miss {
			misses = append(misses, layout.Words(label, rolled).Unbroken().In(layout.Faint))
		} else {
			cells := append([]prose{label, rolled}, v.outcome(l, shot)...)
			hits = append(hits, layout.RowOf(cells...))
		}
	}
	var blocks []layout.Block
	if len(hits) > 0 {
		blocks = append(blocks, hits)
	}
	if len(misses) > 0 && !l.brief {
		blocks = append(blocks, layout.Paragraph(l.Missed.With(layout.Join(", ", misses...))))
	}
	return blocks
}

func (v Volley) outcome(l *voice, shot resolve.Shot) []prose {
	cells := []prose{l.Hit.With()}
	if shot.Outcome() == resolve.Raise {
		cells[0] = l.Raise.With().In(layout.Good)
	}
	if shot.Damage == nil {
		return cells
	}
	cells = append(cells, l.damage(*shot.Damage))
	switch {
	case !v.Harms():
		return cells
	case shot.Wounds > 0:
		return append(cells, l.Count(l.Parts[fight.PartWounds], shot.Wounds).In(layout.Bad))
	case shot.Shaken:
		return append(cells, l.Shaken.With().In(layout.Wary))
	}
	return append(cells, l.NoHarm.With())
}

func (v Volley) summary(l *voice) prose {
	losses := v.Losses(v.Shots)
	tally := l.Tally.With(l.Count(l.Hits, losses.Hits), l.Count(l.Raises, losses.Raises))
	if !v.Harms() {
		return tally.In(layout.Strong)
	}
	out := l.Some(l.Parts[fight.PartOut], losses.Out)
	shaken := l.Some(l.Parts[fight.PartShaken], losses.Shaken)
	if out != nil && v.OneTarget {
		out = l.OutOrWounded.With(out, l.Count(l.Parts[fight.PartWounds], losses.Wounds))
	}
	if out == nil && shaken == nil {
		return layout.Words(tally, l.NoLosses.With().In(layout.Strong))
	}
	return layout.Words(tally, l.Losses.With(layout.Join(", ", out, shaken)).In(layout.Strong))
}
