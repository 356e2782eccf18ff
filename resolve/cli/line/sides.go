package line

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/roll"
)

// declareSides lists the sides of the file and of --side. With an error it gives those that it has found.
func declareSides(in *input) (roster, error) {
	sides := roster{glossary: in.names, ofFile: in.file.Sides, declared: len(in.file.Sides)}
	for _, side := range in.file.Sides {
		sides.names = append(sides.names, side.Name)
	}
	var words []argument
	for _, side := range in.typed.Flags.Side {
		words = append(words, argument{Word: side.Word, team: side.Team})
	}
	if err := sides.placeAll(words); err != nil {
		return sides, fmt.Errorf("--side %w", err)
	}
	for _, word := range words {
		sides.giveTeam(word.side, word.team)
	}
	sides.close()
	sides.expected = max(usualSides, sides.declared)
	return sides, nil
}

// findSides gives each word of Tracking and of cards its side, which may be a new one.
func findSides(in *input, sides roster, args arguments) (_ roster, _ arguments, err error) {
	named := len(sides.names) + len(args.tracking) + len(args.cards) + len(in.troops)
	if named == 0 && in.typed.Command.BeginsRound() && in.typed.End == nil {
		return sides, args, errors.New("the sides are missing: " +
			"give each its dice, as in French=d8,d6 Germans=d6, or try --scenario ardennes")
	}
	if args.tracking, err = placeTracking(in, &sides, args.tracking); err != nil {
		return sides, args, err
	}
	args.cards, err = placeCards(in, &sides, args.cards)
	return sides, args, err
}

// placeTracking gives each side the dice or totals of its last word: f=9,5
// becomes the Team of the French.
func placeTracking(in *input, sides *roster, words []argument) (_ []argument, err error) {
	words = slices.Clone(words)
	for i, word := range words {
		words[i].team, err = word.asTeam()
		if err != nil {
			return nil, word.unreadable(err)
		}
	}
	if err := placeWords(in, sides, words); err != nil {
		return nil, err
	}
	for _, word := range words {
		sides.giveTeam(word.side, word.team)
	}
	return words, nil
}

// placeCards finds the sides of the hands, or of deal's numbers.
func placeCards(in *input, sides *roster, words []argument) ([]argument, error) {
	words = slices.Clone(words)
	if in.typed.Command == Round && len(words) > 0 {
		sides.close() // Its cards are for the sides that its dice have named.
	}
	known := len(sides.names)
	if err := placeWords(in, sides, words); err != nil {
		return nil, err
	}
	for _, word := range words {
		if word.side >= known {
			sides.teams[word.side] = teamOfHand(word.Value)
		}
	}
	return words, nil
}

// teamOfHand is the d6 of "9C,d6", which is all that is known of a new
// side's dice. It is nil without such a die.
func teamOfHand(value string) *roll.Team {
	held, _ := parseHolding(value) // A faulty hand is refused when the hands are taken.
	if held.attempt == nil || !held.attempt.HasDice() {
		return nil
	}
	return &roll.Team{Lead: *held.attempt}
}

// placeWords fills in the side of each word. It first turns the f of "French=d8 Germans=d6 f=9"
// into French, where it would otherwise begin a third side. Declared sides need
// no such help, since the roster finds them by a prefix.
//
// A side can be named in short only after the last word that has its name in full.
func placeWords(in *input, sides *roster, words []argument) error {
	var earlier []resolve.Name
	for i, word := range words {
		if isShortName(in, *sides, word, words[:i], earlier) {
			side, err := in.names.find("side", word.Name, earlier)
			if err != nil {
				return err
			}
			words[i].Name = earlier[side]
			continue
		}
		if !isNameOfAny(word.Name, words[i+1:]) && !slices.ContainsFunc(earlier, word.Name.Is) {
			earlier = append(earlier, word.Name)
		}
	}
	return sides.placeAll(words)
}

// isShortName says whether a word is for one of the earlier
// sides. The first case that fits decides.
func isShortName(in *input, sides roster, word argument, before []argument, earlier []resolve.Name) bool {
	troops := in.typed.Flags.Troops
	hasTroops := slices.ContainsFunc(troops, func(troop Troop) bool { return troop.Side.Is(word.Name) })
	switch {
	case !word.isNamed() || sides.closed: // The roster finds the side.
		return false
	case isNameOfAny(word.Name, before) || hasTroops: // It is a side's whole name.
		return false
	case followsSidesAndFlag(in, word, before): // French=d8 Germans=d6 --seed 14 f=d10
		return len(in.names.fitting(word.Name, earlier)) > 0
	case roleOf(in, sides, word) == asCards: // Red2=KH Red=5D
		return false
	case len(troops) > 0 && !in.namesSide(word.Name, sides, before):
		// A new side would have no troops, so any word of a name will do: 'Old
		// Guard=d8' ... guard=d6
		return len(in.names.fitting(word.Name, earlier)) > 0
	case len(troops) > 0: // The start of a name will do too, even with dice: French=d8 ... f=d6
		return in.names.beginsAny(word.Name, earlier)
	case !word.team.HasTotal(): // Dice begin a new side: Red2=d8 Red=d6
		return false
	case len(before) == 1 && before[0].team.HasTotal() && !before[0].team.Waits():
		// So does the second of Red2=9 Red=5
		return false
	}
	return in.names.beginsAny(word.Name, earlier) // French=d8 Germans=d6 f=9
}

// followsSidesAndFlag reports whether a word was added to a line that had its sides
// already. A next: line has all its sides before its first flag.
func followsSidesAndFlag(in *input, word argument, before []argument) bool {
	sides := map[string]bool{}
	for _, earlier := range before {
		sides[cmp.Or(earlier.Name.Key(), strconv.Itoa(earlier.at))] = true
		if len(sides) >= usualSides {
			isFlag := func(item argv.Item) bool { return item.Flag != "" }
			return slices.ContainsFunc(in.typed.Line.Items[earlier.at:word.at], isFlag)
		}
	}
	return false
}

func isNameOfAny(name resolve.Name, words []argument) bool {
	return slices.ContainsFunc(words, func(word argument) bool { return word.Name.Is(name) })
}
