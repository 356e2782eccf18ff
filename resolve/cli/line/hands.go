package line

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// takeCardCounts reads the arguments of deal.
func takeCardCounts(f *fight.Fight, sides roster, words []argument, without cards.Hand) error {
	f.Stage = fight.AfterTracking
	f.Without = without
	for _, word := range words {
		if err := text.ParseNumber(&f.Sides[word.side].Cards, word.Value, 0, cards.DeckSize); err != nil {
			return word.unreadable(err)
		}
	}
	if f.Decided() {
		return nil
	}
	return checkEverySideHas(f, sides, words, "a number of cards", "2")
}

// checkEverySideHas wants a word of cards for every side that is not gone.
func checkEverySideHas(f *fight.Fight, sides roster, words []argument, what, example string) error {
	if len(words) == 0 {
		return fmt.Errorf("each side needs %s: write SIDE=%s, or pipe in the step before", what, example)
	}
	for side, name := range sides.names {
		if f.Sides[side].Gone == "" && !hasWordFor(side, words) {
			return fmt.Errorf("%s needs %s too, as in %s", name, what, shell.Quote(string(name)+"="+example))
		}
	}
	return nil
}

func hasWordFor(side int, words []argument) bool {
	return slices.ContainsFunc(words, argument{side: side}.isOfSameSide)
}

// checkHandsHaveNoRolls is for resolve, which comes before the obstacle rolls.
func checkHandsHaveNoRolls(words []argument) error {
	for _, word := range words {
		if _, err := parseHand(word.Value); err != nil {
			return word.unreadable(err)
		}
	}
	return nil
}

// joinRollsToHands reads "2C 7" as "2C,7". Every other answer needs a name, and hands on its line.
func joinRollsToHands(in *input, args arguments) (arguments, error) {
	answers := args.answers
	args.answers = nil
	args.cards = slices.Clone(args.cards)
	for _, word := range answers {
		if word.isNamed() && len(args.cards) > 0 {
			args.answers = append(args.answers, word)
			continue
		}
		isPastObstacles := len(args.answers) > 0 || in.typed.Flags.Turn != ""
		if err := joinRollToHand(args.cards, word, in.typed.Command, isPastObstacles); err != nil {
			return args, err
		}
	}
	return args, nil
}

// joinRollToHand adds a roll to the nearest of the hands before it.
func joinRollToHand(hands []argument, word argument, command Command, isPastObstacles bool) error {
	answer, err := parseAnswer(word.Value, command)
	if err != nil {
		return word.unreadable(err)
	}
	var hand *argument
	for i := range hands {
		if hands[i].at < word.at {
			hand = &hands[i]
		}
	}
	isDamage := isPastObstacles || answer.roll == nil
	switch {
	case hand != nil && command == Fire && isDamage:
		return fmt.Errorf("%q needs its side, with commas between hits: write SIDE=12,7", word)
	case hand == nil || !isHand(hand.Value):
		return fmt.Errorf("%q has no card of its own: "+
			"put one before the roll, as in 9C,7, or name a side that has one", word)
	}
	hand.Value += "," + word.Value
	hand.rollAt = word.at
	return nil
}

// takeHands gives each side the hand of its last word, and lists the obstacle rolls in those words.
func takeHands(f *fight.Fight, words []argument) (rolls []obstacleRoll, err error) {
	held := make([]holding, len(words))
	last := slices.Repeat([]holding{{hand: cards.None.String()}}, len(f.Sides))
	for i, word := range words {
		if held[i], err = parseHolding(word.Value); err != nil {
			return nil, word.unreadable(err)
		}
		last[word.side] = held[i]
	}
	hands, err := parseHands(last)
	if err != nil {
		return nil, err
	}

	f.Stage = max(f.Stage, fight.AfterDeal)
	for side := range f.Sides {
		// Once the shooting has begun, a side that is gone keeps the card that the
		// others' verdicts rest on.
		keepsCard := f.Sides[side].Gone == "" || f.InMidFire()
		if hasWordFor(side, words) && keepsCard {
			f.Sides[side].Hand = hands[side]
			f.Sides[side].Attempt = last[side].attempt
		}
	}
	for i, word := range words {
		if held[i].attempt != nil && held[i].hand == last[word.side].hand {
			rolls = append(rolls, obstacleRoll{word: word, roll: *held[i].attempt, hand: held[i].hand})
		}
	}
	return rolls, nil
}

// parseHands reads the hands together, since they decide which Joker a bare "joker" is.
func parseHands(held []holding) ([]cards.Hand, error) {
	var texts []string
	for _, one := range held {
		texts = append(texts, one.hand)
	}
	return cards.ParseHands(texts...)
}

// mayLeaveOutSides reports whether the line is a complication that needs only the hands
// that it has. That takes a game with no troops, in which every side is still there.
func mayLeaveOutSides(f *fight.Fight, command Command, hands []argument) bool {
	switch {
	case command != Complication || len(hands) == 0:
		return false
	case f.HasTroops() || f.Decided():
		return false
	}
	return f.Present() == len(f.Sides)
}

// dropSidesWithoutCards narrows such a complication to the sides that have a hand, and gives all that it had.
func dropSidesWithoutCards(f *fight.Fight, command Command, hands []argument) (all []resolve.Side, _ error) {
	if !mayLeaveOutSides(f, command, hands) {
		return nil, nil
	}
	all, forces := f.Sides, f.Forces
	f.Sides, f.Forces = nil, nil
	for i, side := range all {
		switch {
		case hasWordFor(i, hands):
			f.Sides = append(f.Sides, side)
			f.Forces = append(f.Forces, forces[i])
		case side.Attempt != nil:
			example := fmt.Sprintf("%s=9C,%s", side.Name, side.Attempt)
			return nil, fmt.Errorf("%s has a roll but no card: write such as %s", side.Name, shell.Quote(example))
		}
	}
	return all, nil
}

// A holding is a hand as it was typed, and any roll for its obstacle.
type holding struct {
	hand    string
	attempt *roll.Trait
}

// parseHolding reads "KH,7C", "9C,d6" or "9C 7".
func parseHolding(value string) (holding, error) {
	_, handErr := parseHand(value)
	if handErr == nil {
		return holding{hand: value}, nil
	}
	cut := strings.LastIndexAny(value, ", ")
	last := value[cut+1:]
	if cut < 0 || isHand(last) { // It ends in no roll, so the hand itself is at fault.
		return holding{}, handErr
	}
	attempt, err := roll.ParseTrait(last)
	if err != nil {
		return holding{}, notCardOrRoll(last, err)
	}
	_, err = parseHand(value[:cut])
	return holding{hand: value[:cut], attempt: &attempt}, err
}

// notCardOrRoll is the error for a word that is neither. No card ends in a
// digit, so such a word was meant as a roll.
func notCardOrRoll(word string, asRoll error) error {
	if strings.TrimRightFunc(word, text.IsDigit) != word {
		return asRoll
	}
	return fmt.Errorf("%q is neither a card such as 9C nor a roll such as d6, 7, pass or fail", word)
}

func parseHand(value string) (hand cards.Hand, err error) {
	err = hand.UnmarshalText([]byte(value))
	return hand, err
}

func isHand(value string) bool {
	_, err := parseHand(value)
	return err == nil
}

func isNoCard(value string) bool {
	hand, err := parseHand(value)
	return err == nil && len(hand) == 0
}

func isRoll(value string) bool {
	_, err := roll.ParseTrait(value)
	return err == nil
}

// startsWithCards reports whether a value is meant as a hand, even if the rest of it is faulty.
func startsWithCards(value string) bool {
	if isRoll(value) {
		return false
	}
	first, _, _ := strings.Cut(value, ",")
	_, err := parseHolding(value)
	return isHand(first) || err == nil
}
