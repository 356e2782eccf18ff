package report

import (
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/internal/layout"
	"skirmish/roll"
)

// A Volley is the result of an attack.
type Volley struct {
	resolve.Volley
	Round    resolve.Round
	Shots    []resolve.Shot
	Numbered bool         // the round's number was given, so the heading shows it
	Seed     resolve.Seed // empty if no chance was used
}

func (v Volley) blocks(l *language) []layout.Block {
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
		first, terms = end, nil
	}
	if v.Losses(v.Shots).Out > 0 && !v.OneTarget {
		blocks = append(blocks, layout.Paragraph(l.takenForExtras.with()))
	}
	return append(blocks, layout.Paragraph(v.summary(l)))
}

func (v Volley) subject(l *language) line {
	subject := layout.Join(", ", l.shooting.with(), l.rangeNames[v.Aim.Range()].with())
	if v.Parry > 0 {
		subject = l.melee.with(layout.Number(v.Parry))
	}
	if card := v.Aim.Card(); card != cards.None {
		return layout.Words(subject, layout.Bracketed(l.card(card)))
	}
	return subject
}

// terms are those of the damage and the targets.
func (v Volley) terms(l *language) line {
	if v.Damage == nil {
		return nil
	}
	damage := l.typedDamage.with(layout.Figure(v.Damage.String()))
	if v.Damage.HasDice() {
		damage = layout.Words(l.damageDice(*v.Damage))
	}
	damage = layout.Words(damage, l.modifiers(v.JokerBonus()))
	if !v.Harms() {
		return l.damageIs.with(damage)
	}
	if v.AP > 0 {
		damage = layout.Join(", ", damage, l.ap.with(layout.Number(v.AP)))
	}
	terms := l.againstToughness.with(damage, layout.Figure(resolve.Toughness{Total: v.Toughness, Armor: v.Armor}.String()))
	if v.OneTarget {
		terms = layout.Words(terms, l.oneTarget.with())
	}
	if v.Shaken {
		terms = layout.Words(terms, l.shakenTargets.with())
	}
	return terms
}

// damageDice puts the language's own letter into notation such as 2d6+d8+1.
func (l *language) damageDice(damage roll.Damage) (dice, modifier line) {
	notation := damage.String()
	if i := strings.LastIndexAny(notation, "+-"); i > strings.LastIndex(notation, "d") {
		notation, modifier = notation[:i], layout.Figure(notation[i:])
	}
	for term := range strings.SplitSeq(notation, "+") {
		count, faces, _ := strings.Cut(term, "d")
		dice = layout.Concat(dice, layout.Figure("+"), layout.Prose(count), l.die.with(layout.Prose(faces)))
	}
	return dice[1:], modifier
}

// needs names, once for a side, the modifiers that its shots show as one sum.
func (v Volley) needs(l *language, shot resolve.Shot) line {
	needs := l.needs.with(layout.Number(v.Target()))
	if _, shared := splitOwn(shot.Roll.Modifiers); len(shared) > 0 {
		needs = l.needsWith.with(layout.Number(v.Target()), l.modifiers(shared))
	}
	if shot.Side == "" {
		return needs
	}
	return layout.Join(": ", l.sideName(shot.Side), needs)
}

func splitOwn(all roll.Modifiers) (own, shared roll.Modifiers) {
	i := slices.IndexFunc(all, func(m roll.Modifier) bool { return m.Reason == roll.Own })
	return all[:i+1], all[i+1:] // a trait's own modifier comes first
}

// shots gives each hit a row, and packs the misses together.
func (v Volley) shots(l *language, first, end int) []layout.Block {
	var hits layout.List
	var misses []line
	for i := first; i < end; i++ {
		shot := v.Shots[i]
		own, shared := splitOwn(shot.Roll.Modifiers)
		modifiers := l.modifiers(own)
		if shared.Sum() != 0 {
			modifiers = layout.Words(modifiers, layout.Signed(shared.Sum()))
		}
		label, rolled := layout.Concat(layout.Prose("#"), layout.Number(i+1)), l.roll(shot.Roll, modifiers)
		if shot.Outcome() == resolve.Miss {
			misses = append(misses, layout.Words(label, rolled).Unbroken().In(layout.Faint))
		} else {
			hits = append(hits, layout.RowOf(append([]line{label, rolled}, v.outcome(l, shot)...)...))
		}
	}
	var blocks []layout.Block
	if len(hits) > 0 {
		blocks = append(blocks, hits)
	}
	if len(misses) > 0 && !l.brief {
		blocks = append(blocks, layout.Paragraph(l.missed.with(layout.Join(", ", misses...))))
	}
	return blocks
}

func (v Volley) outcome(l *language, shot resolve.Shot) []line {
	cells := []line{l.hit.with()}
	if shot.Outcome() == resolve.Raise {
		cells[0] = l.raise.with().In(layout.Good)
	}
	if shot.Damage == nil {
		return cells
	}
	cells = append(cells, l.damage(*shot.Damage, false))
	switch {
	case !v.Harms():
		return cells
	case shot.Wounds > 0:
		return append(cells, l.count(l.wounds, shot.Wounds).In(layout.Bad))
	case shot.Shaken:
		return append(cells, l.shaken.with().In(layout.Wary))
	}
	return append(cells, l.noHarm.with())
}

func (v Volley) summary(l *language) line {
	losses := v.Losses(v.Shots)
	tally := l.tally.with(l.count(l.hits, losses.Hits), l.count(l.raises, losses.Raises))
	if !v.Harms() {
		return tally.In(layout.Strong)
	}
	out, shaken := l.some(l.out, losses.Out), l.some(l.shakenCount, losses.Shaken)
	if out != nil && v.OneTarget {
		out = l.outOrWounded.with(out, l.count(l.wounds, losses.Wounds))
	}
	if out == nil && shaken == nil {
		return layout.Words(tally, l.noLosses.with().In(layout.Strong))
	}
	return layout.Words(tally, l.losses.with(layout.Join(", ", out, shaken)).In(layout.Strong))
}
