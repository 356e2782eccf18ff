package report

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// roll shows every die of a trait roll, then the given modifiers and the total.
func (l *language) roll(r roll.Result, modifiers line) line {
	var rolled line
	if sum, ok := r.Total(); r.Critical() && (l.brief || !ok) {
		return l.critical.with().in(bad)
	} else if ok && l.brief {
		return total(sum)
	}
	switch r.Trait.Kind() {
	case roll.Pass:
		return l.passed.with()
	case roll.Fail:
		return l.failed.with()
	case roll.Typed:
		if rolled = l.typed.with(figure(r.Trait.String())); len(modifiers) == 0 {
			return rolled
		}
	default:
		rolled = words(l.dieName(r.Trait.Die()), faces(r.Faces))
	}
	if r.Wild != nil {
		rolled = words(rolled, l.wild.with(faces(r.Wild)))
	}
	if r.Critical() {
		return words(rolled, l.critical.with().in(bad))
	}
	sum, _ := r.Total()
	return words(rolled, modifiers, equals(sum))
}

func (l *language) dieName(die roll.Die) line { return l.die.with(number(int(die))) }

func total(n int) line { return figure(strconv.Itoa(n)) }

func equals(n int) line { return concat(prose("="+glue), total(n)) }

func faces(f roll.Faces) line {
	shown := make([]string, len(f))
	for i, face := range f {
		shown[i] = strconv.Itoa(face)
	}
	return figure("[" + strings.Join(shown, "+") + "]")
}

func (l *language) modifiers(modifiers roll.Modifiers) line {
	parts := make([]line, len(modifiers))
	for i, modifier := range modifiers {
		parts[i] = cmp.Or(l.reasons[modifier.Reason], "%1").with(signed(modifier.Value)).unbroken()
	}
	return words(parts...)
}

func (l *language) skill(skill roll.Skill) line {
	if name, ok := l.skills[skill]; ok {
		return name.with()
	}
	first, size := utf8.DecodeRuneInString(string(skill))
	return l.name(resolve.Name(string(unicode.ToTitle(first)) + string(skill[size:])))
}

func (l *language) team(team roll.Team) line {
	return quoted(text.TranslateDice(team.String(), string(l.code)))
}

func (l *language) card(card cards.Card) line {
	switch card {
	case cards.RedJoker:
		return l.redJoker.with().unbroken().in(joker)
	case cards.BlackJoker:
		return l.blackJoker.with().unbroken().in(joker)
	}
	name := figure(card.Rank().String() + card.Suit().String())
	if card.Suit() == cards.Hearts || card.Suit() == cards.Diamonds {
		return name.in(red)
	}
	return name
}

// hand sets the card that counts apart from the rest.
func (l *language) hand(hand cards.Hand) line {
	if len(hand) == 0 {
		return l.count(l.cards, 0)
	}
	var rest []line
	for _, card := range hand {
		if card != hand.Top() {
			rest = append(rest, l.card(card))
		}
	}
	return words(l.card(hand.Top()), bracketed(words(rest...)))
}

func bracketed(l line) line {
	if len(l) == 0 {
		return nil
	}
	return concat(prose("("), l, prose(")"))
}

// damage shows every die of a damage roll. In a fight a typed total stands bare.
func (l *language) damage(d roll.DamageResult, inFight bool) line {
	typed, modifier := d.Dice == nil, d.Modifiers.Sum()
	var parts []line
	switch {
	case l.brief && !inFight:
		return equals(d.Total)
	case l.brief || typed && inFight && modifier == 0:
		return total(d.Total)
	case typed && inFight:
		parts = append(parts, total(d.Total-modifier))
	case typed:
		parts = append(parts, l.typed.with(total(d.Total-modifier)))
	}
	for _, die := range d.Dice {
		parts = append(parts, faces(die))
	}
	if d.Raise != nil && inFight { // where no attack roll explains it
		parts = append(parts, words(l.raiseDie.with(), faces(d.Raise)).unbroken())
	} else if d.Raise != nil {
		parts = append(parts, words(l.dieName(roll.RaiseDie), faces(d.Raise)).unbroken())
	}
	if modifier != 0 {
		parts = append(parts, signed(modifier))
	}
	return words(append(parts, equals(d.Total))...)
}
