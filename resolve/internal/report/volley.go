package report

import (
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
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

func (v Volley) blocks(l *language) []block {
	head := l.heading(v.Round, v.subject(l), v.Seed)
	if !v.Numbered {
		head.title = v.subject(l)
	}
	blocks := []block{head}
	terms := v.terms(l)
	for first := 0; first < len(v.Shots); {
		end := first + 1
		for end < len(v.Shots) && v.Shots[end].Side == v.Shots[first].Side {
			end++
		}
		blocks = append(blocks, paragraph(words(v.needs(l, v.Shots[first]), terms)))
		blocks = append(blocks, v.shots(l, first, end)...)
		first, terms = end, nil
	}
	if v.Losses(v.Shots).Out > 0 && !v.OneTarget {
		blocks = append(blocks, paragraph(l.takenForExtras.with()))
	}
	return append(blocks, paragraph(v.summary(l)))
}

func (v Volley) subject(l *language) line {
	subject := join(", ", l.shooting.with(), l.rangeNames[v.Aim.Range()].with())
	if v.Parry > 0 {
		subject = l.melee.with(number(v.Parry))
	}
	if card := v.Aim.Card(); card != cards.None {
		return words(subject, bracketed(l.card(card)))
	}
	return subject
}

// terms are those of the damage and the targets.
func (v Volley) terms(l *language) line {
	if v.Damage == nil {
		return nil
	}
	damage := l.typedDamage.with(figure(v.Damage.String()))
	if v.Damage.HasDice() {
		damage = words(l.damageDice(*v.Damage))
	}
	damage = words(damage, l.modifiers(v.JokerBonus()))
	if !v.Harms() {
		return l.damageIs.with(damage)
	}
	if v.AP > 0 {
		damage = join(", ", damage, l.ap.with(number(v.AP)))
	}
	terms := l.againstToughness.with(damage, figure(resolve.Toughness{Total: v.Toughness, Armor: v.Armor}.String()))
	if v.OneTarget {
		terms = words(terms, l.oneTarget.with())
	}
	if v.Shaken {
		terms = words(terms, l.shakenTargets.with())
	}
	return terms
}

// damageDice puts the language's own letter into notation such as 2d6+d8+1.
func (l *language) damageDice(damage roll.Damage) (dice, modifier line) {
	notation := damage.String()
	if i := strings.LastIndexAny(notation, "+-"); i > strings.LastIndex(notation, "d") {
		notation, modifier = notation[:i], figure(notation[i:])
	}
	for term := range strings.SplitSeq(notation, "+") {
		count, faces, _ := strings.Cut(term, "d")
		dice = concat(dice, figure("+"), prose(count), l.die.with(prose(faces)))
	}
	return dice[1:], modifier
}

// needs names, once for a side, the modifiers that its shots show as one sum.
func (v Volley) needs(l *language, shot resolve.Shot) line {
	needs := l.needs.with(number(v.Target()))
	if _, shared := splitOwn(shot.Roll.Modifiers); len(shared) > 0 {
		needs = l.needsWith.with(number(v.Target()), l.modifiers(shared))
	}
	if shot.Side == "" {
		return needs
	}
	return join(": ", l.sideName(shot.Side), needs)
}

func splitOwn(all roll.Modifiers) (own, shared roll.Modifiers) {
	i := slices.IndexFunc(all, func(m roll.Modifier) bool { return m.Reason == roll.Own })
	return all[:i+1], all[i+1:] // a trait's own modifier comes first
}

// shots gives each hit a row, and packs the misses together.
func (v Volley) shots(l *language, first, end int) []block {
	var hits list
	var misses []line
	for i := first; i < end; i++ {
		shot := v.Shots[i]
		own, shared := splitOwn(shot.Roll.Modifiers)
		modifiers := l.modifiers(own)
		if shared.Sum() != 0 {
			modifiers = words(modifiers, signed(shared.Sum()))
		}
		label, rolled := concat(prose("#"), number(i+1)), l.roll(shot.Roll, modifiers)
		if shot.Outcome() == resolve.Miss {
			misses = append(misses, words(label, rolled).unbroken().in(faint))
		} else {
			hits = append(hits, cellsRow(append([]line{label, rolled}, v.outcome(l, shot)...)...))
		}
	}
	var blocks []block
	if len(hits) > 0 {
		blocks = append(blocks, hits)
	}
	if len(misses) > 0 && !l.brief {
		blocks = append(blocks, paragraph(l.missed.with(join(", ", misses...))))
	}
	return blocks
}

func (v Volley) outcome(l *language, shot resolve.Shot) []line {
	cells := []line{l.hit.with()}
	if shot.Outcome() == resolve.Raise {
		cells[0] = l.raise.with().in(good)
	}
	if shot.Damage == nil {
		return cells
	}
	cells = append(cells, l.damage(*shot.Damage, false))
	switch {
	case !v.Harms():
		return cells
	case shot.Wounds > 0:
		return append(cells, l.count(l.wounds, shot.Wounds).in(bad))
	case shot.Shaken:
		return append(cells, l.shaken.with().in(wary))
	}
	return append(cells, l.noHarm.with())
}

func (v Volley) summary(l *language) line {
	losses := v.Losses(v.Shots)
	tally := l.tally.with(l.count(l.hits, losses.Hits), l.count(l.raises, losses.Raises))
	if !v.Harms() {
		return tally.in(strong)
	}
	out, shaken := l.some(l.out, losses.Out), l.some(l.shakenCount, losses.Shaken)
	if out != nil && v.OneTarget {
		out = l.outOrWounded.with(out, l.count(l.wounds, losses.Wounds))
	}
	if out == nil && shaken == nil {
		return words(tally, l.noLosses.with().in(strong))
	}
	return words(tally, l.losses.with(join(", ", out, shaken)).in(strong))
}
