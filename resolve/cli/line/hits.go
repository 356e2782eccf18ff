package line

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A Hit is UNIT=DAMAGE,..., harm that the GM decides. Each damage is a total or dice, with
// any ap2 and hw after it and any 3x before it.
type Hit struct {
	Unit resolve.Name
	Hits []fight.TypedHit
}

var errTooManyHits = fmt.Errorf("too many hits: %d at most on one line", fight.MaxFighters)

func (h *Hit) UnmarshalText(word []byte) error {
	unit, list, _ := strings.Cut(string(word), "=")
	h.Unit = resolve.Name(unit)
	switch {
	case h.Unit.Key() == "" || list == "":
		return fmt.Errorf("%q is not UNIT=DAMAGE, such as brom=2d6, goblins=3x3d6 or scout=9", word)
	case strings.Contains(list, "="):
		return fmt.Errorf(`%q has a second "=": give each unit a --hit of its own`, word)
	}
	for item := range strings.SplitSeq(list, ",") {
		hits, err := parseRepeatedHit(item)
		if err != nil {
			return fmt.Errorf("%s: %w", word, err)
		}
		h.Hits = append(h.Hits, hits...)
		if len(h.Hits) > fight.MaxFighters {
			return errTooManyHits
		}
	}
	return nil
}

var repeatTag = regexp.MustCompile(`^(\d+) ?[xX×*] ?`)

// parseRepeatedHit reads such as "9", "2d6ap2" or "3x3d6".
func parseRepeatedHit(item string) ([]fight.TypedHit, error) {
	times := 1
	if match := repeatTag.FindStringSubmatch(item); match != nil {
		if err := text.ParseNumber(&times, match[1], 1, fight.MaxFighters); err != nil {
			return nil, err
		}
		item = strings.TrimPrefix(item, match[0])
	}
	damage, tags := cutDamageTags(item)
	hit := fight.TypedHit{Heavy: tags.heavy}
	if err := hit.Damage.UnmarshalText([]byte(damage)); err != nil {
		return nil, fmt.Errorf("%q is not damage such as 9, 2d6, 2d6+1ap2, 14hw or 3x2d6, "+
			"with at most 20 dice from d4 to d12", item)
	}
	if hit.Damage.IsShotgun() {
		return nil, fmt.Errorf("%q depends on the range, which does not count here: write such as 2d6", item)
	}
	err := tags.readAP(&hit.AP)
	return slices.Repeat([]fight.TypedHit{hit}, times), err
}

// takeHits gives the fight each --hit. Such a line plays nothing else.
func takeHits(t table, in *input) error {
	if len(in.hits) == 0 {
		return nil
	}
	switch {
	case !t.HasTroops():
		return errors.New("--hit needs troops: give --scenario or --troops, or roll the damage with attack")
	case t.Asked == fight.PlayOut:
		return errors.New("--hit plays nothing else: give it alone, and --to-end or --odds on the next line")
	}
	t.LinesRecorded = in.typed.Flags.LinesRecorded()
	return takeEach(in, in.hits, func(hit given[Hit]) error { return takeHit(t, hit.value) })
}

func takeHit(t table, hit Hit) error {
	target, err := t.unit(hit.Unit)
	if err != nil && strings.Contains(string(hit.Unit), ",") {
		return errors.New("give each unit a --hit of its own, such as --hit ilsa=2d6 --hit brom=2d6")
	}
	if err != nil {
		return err
	}
	switch unit := t.Unit(target); {
	case t.IsOutOfTheFight(target):
		return fmt.Errorf("%s is out of the fight: name another unit, or leave it out", unit.Name)
	case unit.Absent:
		return fmt.Errorf("%s is not in the fight before round %d: name another unit, or leave it out",
			unit.Name, unit.Arrives)
	}
	t.Strikes = append(t.Strikes, fight.Strike{At: target, Hits: hit.Hits})

	all := 0
	for _, strike := range t.Strikes {
		all += len(strike.Hits)
	}
	if all > fight.MaxFighters {
		return errTooManyHits
	}
	return nil
}
