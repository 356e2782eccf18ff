package line

import (
	"cmp"
	"errors"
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
func (g *Game) takeCardCounts(words []Word) error {
	g.Given, g.Without = resolve.Tracked, g.typed.Without
	for _, word := range words {
		if err := text.ParseNumber(&g.Sides[word.side].Cards, word.Value, 0, cards.DeckSize); err != nil {
			return word.unreadable(err)
		}
	}
	if g.Decided() {
		return nil
	}
	return g.checkAllGiven(words, "a number of cards", "2")
}

// checkAllGiven wants a word for every side that is not gone.
func (g *Game) checkAllGiven(words []Word, what, example string) error {
	if len(words) == 0 {
		return fmt.Errorf("each side needs %s: write SIDE=%s, or pipe in the step before", what, example)
	}
	for side, name := range g.roster.names {
		if g.Sides[side].Gone == "" && !slices.ContainsFunc(words, Word{side: side}.sameSide) {
			return fmt.Errorf("%s needs %s too, as in %s", name, what, shell.Quote(string(name)+"="+example))
		}
	}
	return nil
}

// joinRollsToCards reads "2C 7" as "2C,7". Every other answer needs a name, and cards on the line.
func (g *Game) joinRollsToCards(told *arguments) error {
	var named []Word
	for _, word := range told.answers {
		if word.Name != "" && len(told.dealt) > 0 {
			named = append(named, word)
			continue
		}
		answer, err := parseAnswer(word.Value, g.typed.Command)
		if err != nil {
			return word.unreadable(err)
		}
		before := len(told.dealt) - 1
		for before >= 0 && told.dealt[before].at > word.at {
			before--
		}
		if last := len(named) - 1; last >= 0 && named[last].at == word.at-1 {
			return g.slip(edits{named[last].at: becomes(named[last].String() + "," + word.Value), word.at: nil},
				"%s needs a name: an obstacle takes one roll, and hits have commas between them", word)
		}
		isDamage := len(named) > 0 || g.typed.Flags.Turn != "" || answer.roll == nil
		if g.typed.Command == Fire && before >= 0 && isDamage {
			return fmt.Errorf("%q needs its side, with commas between hits: write SIDE=12,7", word)
		}
		if before < 0 || !isHand(told.dealt[before].Value) {
			return fmt.Errorf("%q has no card of its own: "+
				"put one before the roll, as in 9C,7, or name a side that has one", word)
		}
		told.dealt[before].Value += "," + word.Value
		told.dealt[before].roll = word.at
	}
	told.answers = named
	return nil
}

// takeCards gives the sides their hands, and then has the fight hear the answers.
func (g *Game) takeCards(dealt, answers []Word) error {
	command := g.typed.Command
	if len(dealt) == 0 && g.Decided() { // an ending needs no cards
		return nil
	}
	// The hands are read together, since they decide which Joker a bare "joker" is.
	first, last := make([]*holding, len(g.Sides)), make([]*holding, len(g.Sides))
	texts := slices.Repeat([]string{cards.None.String()}, len(g.Sides))
	for _, word := range dealt {
		held, err := parseHolding(word.Value)
		if command == Resolve {
			held, err = holding{hand: word.Value}, new(cards.Hand).UnmarshalText([]byte(word.Value))
		}
		if err != nil {
			return word.unreadable(err)
		}
		first[word.side], last[word.side], texts[word.side] = cmp.Or(first[word.side], &held), &held, held.hand
	}
	hands, err := cards.ParseHands(texts...)
	if err != nil {
		return err
	}
	g.Given = resolve.Dealt
	for i, held := range last {
		// Once the shooting has begun, a side that is gone keeps the card that the others' verdicts rest on.
		if held != nil && (g.Sides[i].Gone == "" || g.InMidFire()) {
			g.Sides[i].Hand, g.Sides[i].Attempt = hands[i], held.attempt
		}
	}
	if err := cmp.Or(g.checkNoneForMiss(dealt), g.checkTurns(first)); err != nil {
		return err
	}

	takesSomeSides := command == Complication && len(dealt) > 0 && g.Present() == len(g.Sides) && !g.Decided()
	if !(takesSomeSides && !g.HasTroops()) && (command == Resolve || !g.Decided()) {
		if err := g.checkAllGiven(dealt, "a hand (or none)", "KH,7C"); err != nil {
			return err
		}
	}
	if command.TakesAnswers() {
		g.open = g.OpenObstacles()
	}
	for _, word := range dealt {
		held, _ := parseHolding(word.Value)
		without := edits{word.at: becomes(Word{Name: word.Name, Value: held.hand}.String())}
		if word.roll > 0 {
			without[word.roll] = nil
		}
		if held.hand != texts[word.side] { // a later word has changed the card
			continue
		}
		if err := g.checkRollIsDue(word.side, held.attempt, without); err != nil {
			return err
		}
	}
	if err := g.takeAnswers(answers); err != nil {
		return err
	}
	if takesSomeSides {
		return g.keepSidesWith(last)
	}
	return nil
}

// checkTurns refuses a card that replaces a side's first in mid-round, if a side would then fire twice or not at all.
func (g *Game) checkTurns(first []*holding) error {
	if g.Turn == "" || g.Decided() {
		return nil
	}
	played := g.Fight
	played.Sides = slices.Clone(g.Sides)
	for side, held := range first {
		if held != nil {
			_ = played.Sides[side].Hand.UnmarshalText([]byte(held.hand)) // it has been read once
		}
	}
	if slices.Equal(slices.Sorted(slices.Values(played.HadTurns())), slices.Sorted(slices.Values(g.HadTurns()))) {
		return nil
	}
	return errors.New("with that card, other sides would have had their turns already\n" +
		"go back a line, to the one that began this round's fire, and change the card there")
}

// keepSidesWith narrows a complication to the sides whose cards it was told.
func (g *Game) keepSidesWith(holdings []*holding) error {
	forces := g.Forces
	g.allSides, g.Sides, g.Forces = g.Sides, nil, nil
	for i, side := range g.allSides {
		if holdings[i] != nil {
			g.Sides, g.Forces = append(g.Sides, side), append(g.Forces, forces[i])
		} else if side.Attempt != nil {
			example := fmt.Sprintf("%s=9C,%s", side.Name, side.Attempt)
			return fmt.Errorf("%s has a roll but no card: write such as %s", side.Name, shell.Quote(example))
		}
	}
	return nil
}

// A holding is a hand, and maybe the roll for its obstacle.
type holding struct {
	hand    string
	attempt *roll.Trait
}

// parseHolding reads "KH,7C", "9C,d6" or "9C 7".
func parseHolding(value string) (holding, error) {
	if isHand(value) {
		return holding{hand: value}, nil
	}
	cut := strings.LastIndexAny(value, ", ")
	last := value[cut+1:]
	attempt, err := roll.ParseTrait(last)
	switch {
	case cut < 0 || isHand(last):
		return holding{}, new(cards.Hand).UnmarshalText([]byte(value))
	case err == nil:
		return holding{value[:cut], &attempt}, new(cards.Hand).UnmarshalText([]byte(value[:cut]))
	}
	return holding{}, notCardOrRoll(last, err)
}

func notCardOrRoll(word string, asRoll error) error {
	if strings.TrimRight(word, "0123456789") != word { // no card ends in a digit
		return asRoll
	}
	return fmt.Errorf("%q is neither a card such as 9C nor a roll such as d6, 7, pass or fail", word)
}

func isHand(value string) bool { return new(cards.Hand).UnmarshalText([]byte(value)) == nil }

func isRoll(value string) bool {
	_, err := roll.ParseTrait(value)
	return err == nil
}

// startsWithCards reports whether a value is meant as a hand, even if the rest of it is faulty.
func startsWithCards(value string) bool {
	first, _, _ := strings.Cut(value, ",")
	_, err := parseHolding(value)
	return !isRoll(value) && (isHand(first) || err == nil)
}
