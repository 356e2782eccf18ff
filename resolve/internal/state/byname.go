package state

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/words"
)

// isSide reports whether a name stands for a side without any look at its other
// words: for a declared one, one that has troops, or one of these others.
func (s Setup) isSide(name resolve.Name, others []resolve.Name) bool {
	glossary, sides := s.roster.glossary, slices.Concat(s.roster.names, others)
	if s.roster.closed {
		return len(glossary.Matches(name, s.roster.names)) > 0
	}
	return len(glossary.Matches(name, sides)) > 0 || slices.ContainsFunc(s.flags.Troops, func(t words.Troop) bool {
		isCutShort := name.HasPrefix(t.Side) && len(glossary.Matches(t.Side, sides)) == 0
		return isCutShort || t.Side.HasPrefix(name)
	})
}

// troopsCalled lists the units that a name fits, before there is a fight to look in.
func (s Setup) troopsCalled(name resolve.Name) (found []words.Troop) {
	var units []resolve.Name
	for _, troop := range s.flags.Troops {
		units = append(units, cmp.Or(troop.Unit.Name, troop.Side))
	}
	for _, i := range s.roster.glossary.Fits(name, units) {
		found = append(found, s.flags.Troops[i])
	}
	return found
}

func otherNames[T any, P words.Parser[T]](args []words.Named[T, P], but int) (all []resolve.Name) {
	for i, arg := range args {
		if i != but && arg.Name != "" {
			all = append(all, arg.Name)
		}
	}
	return all
}

// withoutStates takes out such as riflemen=2s, which would be the two of spades for a side.
func withoutStates[T any, P words.Parser[T]](s Setup, args []words.Named[T, P]) (Setup, []words.Named[T, P]) {
	var rest []words.Named[T, P]
	for i, arg := range args {
		var hurt words.Hurt
		fitsUnit := arg.Name != "" && hurt.UnmarshalText([]byte(arg.Word)) == nil && len(s.troopsCalled(arg.Name)) > 0
		if fitsUnit && !s.isSide(arg.Name, otherNames(args, i)) {
			s.states = append(slices.Clip(s.states), hurt)
			continue
		}
		if fitsUnit && strings.HasSuffix(arg.Word, "s") { // a next: line has its cards in capitals
			s.warnings = append(slices.Clip(s.warnings),
				fmt.Sprintf("%s is read as a side's card; for the unit, write %s",
					arg.Word, shell.Quote(hurt.String())))
		}
		rest = append(rest, arg)
	}
	return s, rest
}

// checkNoPlayer refuses Tracking under a player's name, since that is the side's roll.
func (s Setup) checkNoPlayer(args []words.Team) error {
	for i, arg := range args {
		others := otherNames(args, i)
		if arg.Name == "" || s.isSide(arg.Name, others) {
			continue
		}
		for _, troop := range s.troopsCalled(arg.Name) {
			if troop.Unit.Kind != fight.Player {
				continue
			}
			side, sides := string(troop.Side), s.roster.names
			if !s.roster.closed {
				sides = slices.Concat(sides, others)
			}
			if found := s.roster.glossary.Matches(troop.Side, sides); len(found) == 1 {
				side = s.roster.glossary.Shortest(sides, found[0])
			}
			return fmt.Errorf("%s: the round waits for %s, which goes under the side's name, as in %s",
				arg.Word, s.flags.Rules().Trait, shell.Quote(side+"="+arg.Value.String()))
		}
	}
	return nil
}
