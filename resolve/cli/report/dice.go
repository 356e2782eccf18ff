package report

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// roll shows every die of a trait roll, then the given modifiers and the total.
func (l *voice) roll(r roll.Result, modifiers prose) prose {
	sum, hasTotal := r.Total()
	critical := l.Critical.With().In(layout.Bad)
	switch {
	case r.Trait.Kind() == roll.Crit: // It was rolled at the table, so there are no dice to show.
		return critical
	case l.brief && r.Critical():
		return critical
	case l.brief && hasTotal:
		return total(sum)
	}
	var rolled prose
	switch r.Trait.Kind() {
	case roll.Pass, roll.Fail:
		return nil
	case roll.Typed:
		rolled = l.Typed.With(layout.Figure(r.Trait.String()))
		if len(modifiers) == 0 {
			return rolled
		}
	default:
		rolled = layout.Words(l.dieName(r.Trait.Die()), faces(r.Faces)).Unbroken()
	}
	if r.Wild != nil {
		rolled = layout.Words(rolled, l.Wild.With(faces(r.Wild)))
	}
	if r.Confirm() != 0 {
		rolled = layout.Words(rolled, l.Confirm.With(faces(roll.Faces{r.Confirm()})))
	}
	if r.Critical() {
		return layout.Words(rolled, critical)
	}
	if r.Wild == nil && len(r.Faces) == 1 && len(modifiers) == 0 { // The die is the total.
		return rolled
	}
	return layout.Words(rolled, modifiers, equals(sum))
}

// wholeRoll is a roll with all its modifiers by name.
func (l *voice) wholeRoll(r roll.Result) prose { return l.roll(r, l.modifiers(r.Modifiers)) }

// skillRoll names the skill before the dice of its roll, or before what the table rolled.
func (l *voice) skillRoll(skill roll.Skill, r roll.Result, dice prose) prose {
	if r.Trait.Kind() == roll.Typed && skill != "" {
		return l.TypedSkill.With(l.skill(skill), dice)
	}
	return layout.Words(l.skill(skill), dice)
}

func (l *voice) dieName(die roll.Die) prose { return l.Die.With(layout.Number(int(die))) }

func total(n int) prose { return layout.Figure(strconv.Itoa(n)) }

func equals(n int) prose { return layout.Concat(layout.Prose("="+layout.Glue), total(n)) }

func faces(f roll.Faces) prose {
	shown := make([]string, len(f))
	for i, face := range f {
		shown[i] = strconv.Itoa(face)
	}
	return layout.Figure("[" + strings.Join(shown, "+") + "]")
}

func (l *voice) modifiers(modifiers roll.Modifiers) prose {
	parts := make([]prose, len(modifiers))
	for i, modifier := range modifiers {
		value := layout.Signed(modifier.Value)
		if phrase, ok := l.Reasons[modifier.Reason]; ok {
			parts[i] = phrase.With(value)
		} else if a, ok := ability.Named(string(modifier.Reason)); ok {
			parts[i] = layout.Words(value, l.abilities(ability.Of(a)))
		} else { // An unknown reason is shown too, or the sum would not add up.
			parts[i] = layout.Words(value, layout.Quoted(modifier.Reason))
		}
		parts[i] = parts[i].Unbroken()
	}
	return layout.Words(parts...)
}

func (l *voice) abilities(set ability.Set) prose {
	return layout.Quoted(strings.Join(set.Names(string(l.code)), ", "))
}

func (l *voice) skill(skill roll.Skill) prose {
	if name, ok := l.Skills[skill]; ok {
		return name.With()
	}
	if skill == "" {
		return nil
	}
	first, size := utf8.DecodeRuneInString(string(skill))
	return l.name(resolve.Name(string(unicode.ToTitle(first)) + string(skill[size:])))
}

func (l *voice) team(team roll.Team) prose {
	return layout.Quoted(text.TranslateDice(team.String(), string(l.code)))
}

func (l *voice) card(card cards.Card) prose {
	switch card {
	case cards.RedJoker:
		return l.RedJoker.With().Unbroken().In(layout.Joker)
	case cards.BlackJoker:
		return l.BlackJoker.With().Unbroken().In(layout.Joker)
	}
	name := layout.Figure(card.Rank().String() + card.Suit().String())
	if card.Suit() == cards.Hearts || card.Suit() == cards.Diamonds {
		return name.In(layout.Red)
	}
	return name
}

// hand sets the card that counts apart from the rest.
func (l *voice) hand(hand cards.Hand) prose {
	if len(hand) == 0 {
		return l.Count(l.Cards, 0)
	}
	var rest []prose
	for _, card := range hand {
		if card != hand.Top() {
			rest = append(rest, l.card(card))
		}
	}
	return layout.Words(l.card(hand.Top()), layout.Bracketed(layout.Words(rest...)))
}

// damage is a damage roll with its total.
func (l *voice) damage(d roll.DamageResult) prose {
	switch {
	case l.brief:
		return equals(d.Total)
	case d.Dice == nil && d.Modifiers.Sum() == 0:
		return l.Typed.With(total(d.Total))
	}
	return layout.Words(l.damageDice(d), equals(d.Total))
}

// damageDice shows what a damage roll is the sum of. It is empty for a typed total that
// nothing has changed.
func (l *voice) damageDice(d roll.DamageResult) (dice prose) {
	modifier := d.Modifiers.Sum()
	if d.Dice == nil && modifier != 0 {
		dice = l.Typed.With(total(d.Total - modifier))
	}
	for _, die := range d.Dice {
		dice = layout.Words(dice, faces(die))
	}
	if d.Raise != nil {
		dice = layout.Words(dice, layout.Words(l.Raise.With(), faces(d.Raise)).Unbroken())
	}
	if modifier != 0 {
		dice = layout.Words(dice, layout.Signed(modifier))
	}
	return dice
}
