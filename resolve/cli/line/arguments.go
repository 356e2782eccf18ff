package line

import (
	"cmp"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// An argument is a word in its place on the line, with what the steps have found out about it.
type argument struct {
	Word
	place
	side int // the side that it is about

	team   roll.Team // of a word of Tracking
	rollAt int       // of a hand: the index of a roll that was joined to it, as in "2C 7", or 0
	byName bool      // of damage: whether it is one attacker's, and not a side's
}

func (a argument) isOfSameSide(other argument) bool { return a.side == other.side }

// arguments are those of a line, by their role.
type arguments struct {
	states   []given[State] // with those of --hurt, in the order of the line
	tracking []argument
	cards    []argument
	answers  []argument
}

// A role is what an argument says.
type role int

const (
	asState    role = iota // the condition of a unit: riflemen=3out
	asTracking             // a side's dice, or the totals that were rolled for it: f=d8,d6 or f=9,5
	asCards                // a side's hand, or on deal its number of cards: f=KH,7C or f=2
	asAnswer               // an obstacle roll or damage, of a side or a player: f=7 or scout=12
)

// roleOf says what an argument is. The first case that fits decides.
func roleOf(in *input, sides roster, arg argument) role {
	command := in.typed.Command
	namesUnit := in.namesUnit(arg, sides)
	isHand := command.takesHands() && startsWithCards(arg.Value)
	switch {
	case arg.IsState() && namesUnit: // riflemen=2s is two Shaken.
		return asState
	case isHand: // French=2s is the two of spades.
		return asCards
	case arg.IsState(): // nobody=3out is refused later, for naming no unit.
		return asState
	case namesUnit && isMereWord(arg.Value): // scout=sleepy is refused later, as no state.
		return asState
	case command == Deal || command == Resolve:
		return asCards
	case command.TakesAnswers():
		return asAnswer
	}
	return asTracking
}

// isMereWord reports whether a value can be neither a number, a roll, a miss nor done.
func isMereWord(value string) bool {
	return !text.HasDigit(value) && !isRoll(value) && !isMiss(value) && !isDone(value)
}

// sortArguments puts each argument on the list of its role.
func sortArguments(in *input, sides roster) (args arguments, _ error) {
	args.states = slices.Clone(in.hurt)
	for _, arg := range in.words {
		switch roleOf(in, sides, arg) {
		case asState:
			changes, err := parseState(arg.Value)
			if err != nil {
				return args, arg.blame(err)
			}
			arg.origin = added // No next: line has a state without its --hurt.
			args.states = append(args.states, given[State]{State{arg.Name, changes}, arg.place})
		case asTracking:
			args.tracking = append(args.tracking, arg)
		case asCards:
			args.cards = append(args.cards, arg)
		case asAnswer:
			args.answers = append(args.answers, arg)
		}
	}
	slices.SortStableFunc(args.states, func(a, b given[State]) int { return a.at - b.at })
	return args, nil
}

// mayMeanHelpers reports whether the line has more sides than usual, and names none.
func (args arguments) mayMeanHelpers(sides roster) bool {
	isNameless := !slices.ContainsFunc(args.tracking, argument.isNamed) && sides.expected == usualSides
	return isNameless && len(args.tracking) > usualSides
}

// namesUnit reports whether an argument's name fits a unit. A side is looked for first.
func (in *input) namesUnit(arg argument, sides roster) bool {
	return len(in.troopsCalled(arg.Name)) > 0 && !in.namesSide(arg.Name, sides, allBut(in.words, arg))
}

func allBut(args []argument, one argument) []argument {
	return slices.DeleteFunc(slices.Clone(args), func(arg argument) bool { return arg.at == one.at })
}

// troopsCalled lists the units of the file and of --troops that a name
// fits, before there is a fight to look in.
func (in *input) troopsCalled(name resolve.Name) []Troop {
	if name == "" {
		return nil
	}
	var troops []Troop
	for _, side := range in.file.Sides {
		for _, unit := range side.Units {
			troops = append(troops, Troop{Side: side.Name, Unit: unit})
		}
	}
	troops = append(troops, in.typed.Flags.Troops...)
	return slices.DeleteFunc(troops, func(troop Troop) bool {
		unit := cmp.Or(troop.Unit.Name, troop.Side) // A unit without a name has its side's.
		return len(in.names.fitting(name, []resolve.Name{unit})) == 0
	})
}

// namesSide reports whether a name is that of a side or its start, before
// all the sides are known. It looks at the declared sides and, while more
// can join, at those that other arguments and --troops name.
func (in *input) namesSide(name resolve.Name, known roster, others []argument) bool {
	sides := slices.Clone(known.names)
	if known.closed {
		return in.names.beginsAny(name, sides)
	}
	for _, other := range others {
		sides = append(sides, other.Name)
	}
	if in.names.beginsAny(name, sides) {
		return true
	}
	for _, troop := range in.typed.Flags.Troops {
		switch {
		case troop.Side.HasPrefix(name): // g=d6 --troops Germans=9
			return true
		case name.HasPrefix(troop.Side) && !in.names.beginsAny(troop.Side, sides):
			// Germans=d6 --troops g=9
			return true
		}
	}
	return false
}
