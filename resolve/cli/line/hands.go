package line

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// takeCardCounts reads the arguments of deal.
func (r *reader) takeCardCounts() error {
	r.Given = resolve.Tracked
	r.Without = r.typed.Without
	for _, word := range r.args.cards {
		if err := text.ParseNumber(&r.Sides[word.side].Cards, word.Value, 0, cards.DeckSize); err != nil {
			return word.unreadable(err)
		}
	}
	if r.Decided() {
		return nil
	}
	return r.checkEverySideHas("a number of cards", "2")
}

// checkHandsForPlay wants a hand for every side, unless the skirmish is
// over and none will be played.
func (r *reader) checkHandsForPlay() error {
	if r.Decided() {
		return nil
	}
	return r.checkEverySideHasAHand()
}

func (r *reader) checkEverySideHasAHand() error {
	return r.checkEverySideHas("a hand (or none)", "KH,7C")
}

// checkEverySideHas wants a word of cards for every side that is not gone.
func (r *reader) checkEverySideHas(what, example string) error {
	if len(r.args.cards) == 0 {
		return fmt.Errorf("each side needs %s: write SIDE=%s, or pipe in the step before", what, example)
	}
	for side, name := range r.roster.names {
		if r.Sides[side].Gone == "" && !r.hasCards(side) {
			return fmt.Errorf("%s needs %s too, as in %s", name, what, shell.Quote(string(name)+"="+example))
		}
	}
	return nil
}

func (r *reader) hasCards(side int) bool {
	return slices.ContainsFunc(r.args.cards, func(word argument) bool { return word.side == side })
}

// checkHandsHaveNoRolls is for resolve, which comes before the obstacle rolls.
func (r *reader) checkHandsHaveNoRolls() error {
	for _, word := range r.args.cards {
		if _, err := parseHand(word.Value); err != nil {
			return word.unreadable(err)
		}
	}
	return nil
}

// joinRollsToHands reads "2C 7" as "2C,7". Every other answer needs a name, and hands on its line.
func (r *reader) joinRollsToHands() error {
	var named []argument
	for _, word := range r.args.answers {
		if word.isNamed() && len(r.args.cards) > 0 {
			named = append(named, word)
			continue
		}
		if err := r.joinRollToHand(word, len(named) > 0); err != nil {
			return err
		}
	}
	r.args.answers = named
	return nil
}

// joinRollToHand adds a roll to the nearest hand before it.
func (r *reader) joinRollToHand(word argument, followsAnswers bool) error {
	answer, err := parseAnswer(word.Value, r.typed.Command)
	if err != nil {
		return word.unreadable(err)
	}
	var hand *argument
	for i := range r.args.cards {
		if r.args.cards[i].at < word.at {
			hand = &r.args.cards[i]
		}
	}
	isPastObstacles := followsAnswers || r.typed.Flags.Turn != ""
	isDamage := isPastObstacles || answer.roll == nil
	switch {
	case hand != nil && r.typed.Command == Fire && isDamage:
		return fmt.Errorf("%q needs its side, with commas between hits: write SIDE=12,7", word)
	case hand == nil || !isHand(hand.Value):
		return fmt.Errorf("%q has no card of its own: "+
			"put one before the roll, as in 9C,7, or name a side that has one", word)
	}
	hand.Value += "," + word.Value
	hand.rollAt = word.at
	return nil
}

// takeHands gives each side the hand of its last word, with any obstacle roll in that word.
func (r *reader) takeHands() error {
	held := make([]holding, len(r.args.cards))
	last := slices.Repeat([]holding{{hand: cards.None.String()}}, len(r.Sides))
	for i, word := range r.args.cards {
		var err error
		if held[i], err = parseHolding(word.Value); err != nil {
			return word.unreadable(err)
		}
		last[word.side] = held[i]
	}
	hands, err := parseHands(last)
	if err != nil {
		return err
	}

	r.Given = resolve.Dealt
	for side := range r.Sides {
		// Once the shooting has begun, a side that is gone keeps the card that the
		// others' verdicts rest on.
		keepsCard := r.Sides[side].Gone == "" || r.InMidFire()
		if r.hasCards(side) && keepsCard {
			r.Sides[side].Hand = hands[side]
			r.Sides[side].Attempt = last[side].attempt
		}
	}
	for i, word := range r.args.cards {
		if held[i].attempt != nil && held[i].hand == last[word.side].hand {
			r.rolls = append(r.rolls, obstacleRoll{word: word, roll: *held[i].attempt, hand: held[i].hand})
		}
	}
	return nil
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
func (r *reader) mayLeaveOutSides() bool {
	switch {
	case r.typed.Command != Complication || len(r.args.cards) == 0:
		return false
	case r.HasTroops() || r.Decided():
		return false
	}
	return r.Present() == len(r.Sides)
}

// dropSidesWithoutCards narrows such a complication to the sides that have a hand.
func (r *reader) dropSidesWithoutCards() error {
	if !r.mayLeaveOutSides() {
		return nil
	}
	r.allSides = r.Sides
	forces := r.Forces
	r.Sides, r.Forces = nil, nil
	for i, side := range r.allSides {
		switch {
		case r.hasCards(i):
			r.Sides = append(r.Sides, side)
			r.Forces = append(r.Forces, forces[i])
		case side.Attempt != nil:
			example := fmt.Sprintf("%s=9C,%s", side.Name, side.Attempt)
			return fmt.Errorf("%s has a roll but no card: write such as %s", side.Name, shell.Quote(example))
		}
	}
	return nil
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
