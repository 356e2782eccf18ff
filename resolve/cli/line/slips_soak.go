package line

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// withAnswersThatFit makes a slip of an answer to pending hits that the rules have found
// unclear. Any other error stays as it is.
func withAnswersThatFit(in *input, err error) error {
	var faulty *stateError
	var count *fight.SoakCountError
	var wounds *fight.UnclearWoundsError
	var forms [][]fight.Change
	switch {
	case !errors.As(err, &faulty):
		return err
	case errors.As(err, &count):
		forms = soakForms(faulty.word.value.Changes, count.Hits)
	case errors.As(err, &wounds):
		forms = woundForms(faulty.word.value.Changes, wounds.InPlace, wounds.OnTop)
	default:
		return err
	}

	var lines [][]string
	var quoted []string
	for _, changes := range forms {
		mended := in.item(faulty.word.place)
		mended.Value = State{Unit: faulty.word.value.Unit, Changes: changes}.String()
		lines = append(lines, in.edited(edits{faulty.word.at: {mended}}))
		quoted = append(quoted, shell.Quote(mended.Value))
	}
	slip := &Slip{Cause: fmt.Sprintf("%s, as in %s", err, text.Either(quoted)), Likely: lines[0]}
	if wounds != nil && len(lines) > 1 {
		slip.Or = lines[1]
	}
	return slip
}

// woundForms puts each of some numbers of wounds in all in the place of those that a word adds.
func woundForms(changes []fight.Change, inAll ...int) (forms [][]fight.Change) {
	addsWounds := func(c fight.Change) bool { return c.Part == fight.PartWounds && c.More && c.Count >= 0 }
	for _, wounds := range slices.Compact(inAll) {
		form := slices.Clone(changes)
		form[slices.IndexFunc(form, addsWounds)] = fight.Change{Part: fight.PartWounds, Count: wounds}
		forms = append(forms, form)
	}
	return forms
}

// soakForms fits the changes of a word to so many hits: its answers about Soak
// go to the first hits, or to the last, or every hit is soaked.
func soakForms(changes []fight.Change, hits int) (forms [][]fight.Change) {
	var given, others []fight.Change
	for _, change := range changes {
		if change.IsAboutSoak() {
			given = append(given, change)
		} else {
			others = append(others, change)
		}
	}
	given = given[:min(len(given), hits)]
	times := func(count int, part fight.Part) []fight.Change {
		return slices.Repeat([]fight.Change{{Part: part, Count: 1, Unnumbered: true}}, count)
	}
	stands := times(hits-len(given), fight.PartStands)
	soaked := times(hits, fight.PartSoaked)
	forms = [][]fight.Change{
		slices.Concat(given, stands, others),
		slices.Concat(stands, given, others),
		slices.Concat(soaked, others),
	}
	return slices.CompactFunc(forms, slices.Equal)
}
