package words

import (
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// An Answer is an argument of fire: cards, an obstacle roll, or the damage of a
// side's players. A lone number is both of the last two.
type Answer struct {
	Holding
	IsDamage bool
	Hits     []Hit
}

// A Hit is [UNIT:]DAMAGE[apN].
type Hit struct {
	Target resolve.Name
	Damage roll.Damage
	AP     AP
	HasAP  bool
}

func (a *Answer) UnmarshalText(word []byte) error {
	holdingErr := a.Holding.UnmarshalText(word)
	first, _, _ := strings.Cut(string(word), ",")
	if isHand(first) || holdingErr == nil && a.HasCards() {
		return holdingErr
	}
	hits, err := parseHits(string(word))
	a.Hits, a.IsDamage = hits, err == nil
	if holdingErr == nil {
		return nil
	}
	a.Holding = Holding{}
	return err
}

// HasCards reports whether a hand is given, if only "none".
func (h Holding) HasCards() bool { return h.Hand != "" }

func parseHits(list string) (hits []Hit, err error) {
	for item := range strings.SplitSeq(list, ",") {
		if word := text.Term(item); word != "" && strings.HasPrefix("miss", word) {
			continue
		}
		hit, err := parseHit(item)
		if err != nil {
			return nil, err
		}
		hits = append(hits, hit)
	}
	if len(hits) > fight.MaxFighters {
		return nil, fmt.Errorf("too many hits: %d at most", fight.MaxFighters)
	}
	return hits, nil
}

func parseHit(item string) (hit Hit, err error) {
	value := item
	if colon := strings.LastIndexByte(item, ':'); colon >= 0 {
		hit.Target, value = resolve.Name(item[:colon]), item[colon+1:]
	}
	value = strings.ReplaceAll(strings.ToLower(value), " ", "")
	total, ap, pierces := strings.Cut(strings.ReplaceAll(value, text.Translate("ap", "he"), "ap"), "ap")
	if !text.IsDigits(total) {
		return hit, fmt.Errorf("%q is not a card, a roll or a hit: write 9C, 7, or damage such as 12,7, "+
			"miss or UNIT:9ap2\nthe first letters of a name will do; one with a space needs quotes", item)
	}
	if err := hit.Damage.UnmarshalText([]byte(total)); err != nil || !pierces {
		return hit, err
	}
	hit.HasAP = true
	err = hit.AP.UnmarshalText([]byte(ap))
	return hit, err
}
