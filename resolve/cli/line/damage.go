package line

import (
	"fmt"
	"regexp"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A typedHit is [UNIT:]DAMAGE[apN][hw].
type typedHit struct {
	target resolve.Name
	damage roll.Damage
	ap     *int // nil for that of the player's weapon
	heavy  bool
}

// parseHits reads a list such as "12,7", "miss" or "Leutnant:9ap2". A miss adds no hit.
func parseHits(list string) (hits []typedHit, _ error) {
	for item := range strings.SplitSeq(list, ",") {
		if isMiss(item) {
			continue
		}
		hit, err := parseHit(item)
		if err != nil {
			return nil, err
		}
		hits = append(hits, hit)
	}
	return hits, nil
}

// parseHit reads such as "12" or "Leutnant:9ap2".
func parseHit(item string) (hit typedHit, _ error) {
	value := item
	if colon := strings.LastIndexByte(item, ':'); colon >= 0 {
		hit.target = resolve.Name(item[:colon])
		value = item[colon+1:]
	}
	total, tags := cutDamageTags(value)
	if !text.IsDigits(total) {
		return hit, fmt.Errorf("%q is not a card, a roll or a hit: write 9C, 7, or damage such as 12,7, "+
			"miss, 14hw or UNIT:9ap2\nthe first letters of a name will do; one with a space needs quotes", item)
	}
	if err := hit.damage.UnmarshalText([]byte(total)); err != nil {
		return hit, err
	}
	hit.heavy = tags.heavy
	if tags.ap != "" {
		hit.ap = new(int)
	}
	return hit, tags.readAP(hit.ap)
}

// damageTags are the ap2 and the hw that may follow damage.
type damageTags struct {
	ap    string // its digits
	heavy bool
}

// readAP sets ap, if there is such a tag.
func (t damageTags) readAP(ap *int) error {
	if t.ap == "" {
		return nil
	}
	return text.ParseNumber(ap, t.ap, 0, roll.MaxTotal)
}

var (
	heavyTag = regexp.MustCompile(`^hw ?| ?hw$`)
	apTag    = regexp.MustCompile(` ?ap ?\+?(\d+)$`)
)

// cutDamageTags takes the tags off damage, in either order. Anything else, such as
// the hw in the middle of 1hw2, stays with the damage, and so is refused.
func cutDamageTags(value string) (damage string, tags damageTags) {
	spellings := strings.NewReplacer(text.Translate("ap", "he"), "ap", "heavy", "hw", "כבד", "hw")
	damage = spellings.Replace(strings.ToLower(value))
	cutHeavy := func() {
		tags.heavy = tags.heavy || heavyTag.MatchString(damage)
		damage = heavyTag.ReplaceAllString(damage, "")
	}
	cutHeavy()
	if match := apTag.FindStringSubmatch(damage); match != nil {
		damage = strings.TrimSuffix(damage, match[0])
		tags.ap = match[1]
		cutHeavy()
	}
	return damage, tags
}

// isMiss takes "miss", or any start of it.
func isMiss(value string) bool {
	word := text.Term(value)
	return word != "" && strings.HasPrefix("miss", word)
}

// isDone takes only the whole word, since it leaves a turn behind.
func isDone(value string) bool { return text.Term(value) == "done" }
