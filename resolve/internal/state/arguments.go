package state

import (
	"cmp"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// An opening is an argument of round: a side's dice or totals, or else its real cards.
type opening struct {
	team *roll.Team
	draw draw
}

func (o *opening) UnmarshalText(word []byte) error {
	team := new(roll.Team)
	err := team.UnmarshalText(word)
	first, _, _ := strings.Cut(string(word), ",")
	switch {
	case err == nil:
		o.team = team
	case new(handText).UnmarshalText([]byte(first)) == nil:
		return o.draw.UnmarshalText(word)
	}
	return err
}

// A draw is a hand, an obstacle roll, or a hand and then its roll.
type draw struct {
	hand    handText
	attempt *roll.Trait
}

func (d *draw) UnmarshalText(word []byte) error {
	if attempt, err := roll.ParseTrait(string(word)); err == nil {
		d.attempt = &attempt
		return nil
	}
	if new(handText).UnmarshalText(word) == nil {
		return d.hand.UnmarshalText(word)
	}
	cut := strings.LastIndexAny(string(word), ", ")
	last := string(word[cut+1:])
	attempt, err := roll.ParseTrait(last)
	switch {
	case err == nil:
		d.attempt = &attempt
		return d.hand.UnmarshalText(word[:cut])
	case new(handText).UnmarshalText([]byte(last)) == nil:
		return d.hand.UnmarshalText(word)
	case strings.TrimRight(last, "0123456789") != last: // no card ends in a digit
		return err
	}
	return fmt.Errorf("%q is neither a card such as 9C nor a roll such as d6, 7, pass or fail", last)
}

// A Report is an argument of fire: a draw, or the damage of a side's players.
// A lone number could be either, until it is known what the round waits for.
type Report = named[report, *report]

type report struct {
	draw    draw
	shots   bool // the word can be read as damage
	damages []typedHit
}

// A typedHit is [UNIT:]DAMAGE[apN].
type typedHit struct {
	target resolve.Name
	damage roll.Damage
	ap     AP
}

func (r *report) UnmarshalText(word []byte) error {
	drawErr := r.draw.UnmarshalText(word)
	first, _, _ := strings.Cut(string(word), ",")
	if r.draw.hand != "" && drawErr == nil || new(handText).UnmarshalText([]byte(first)) == nil {
		return drawErr
	}
	if drawErr != nil {
		r.draw = draw{}
	}
	var err error
	if r.damages, err = parseHits(string(word)); err != nil && drawErr != nil {
		return err
	}
	r.shots = err == nil
	return nil
}

func parseHits(list string) (hits []typedHit, err error) {
	for item := range strings.SplitSeq(list, ",") {
		if word := text.Term(item); word != "" && strings.HasPrefix("miss", word) {
			continue
		}
		var hit typedHit
		value := item
		if colon := strings.LastIndexByte(item, ':'); colon >= 0 {
			hit.target, value = resolve.Name(item[:colon]), item[colon+1:]
		}
		total, ap, pierces := strings.Cut(strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(value), " ", ""), "חדירה", "ap"), "ap")
		if !text.IsDigits(total) {
			return nil, fmt.Errorf("%q is not a card, a roll or a hit: write 9C, 7, or damage such as 12,7, miss or Leutnant:9ap2\nthe first letters of a name will do; one with a space needs quotes", item)
		}
		if err = hit.damage.UnmarshalText([]byte(total)); err == nil && pierces {
			err = hit.ap.UnmarshalText([]byte(ap))
		}
		if hits = append(hits, hit); err != nil || len(hits) > fight.MaxFighters {
			return nil, cmp.Or(err, fmt.Errorf("too many hits: %d at most", fight.MaxFighters))
		}
	}
	return hits, nil
}

// HasCards reports whether an argument of complication or fire gives a hand.
func (n named[T, P]) HasCards() bool {
	holder, ok := any(n.value).(interface{ hasCards() bool })
	return ok && holder.hasCards()
}

func (d draw) hasCards() bool   { return d.hand != "" }
func (r report) hasCards() bool { return r.draw.hasCards() }
