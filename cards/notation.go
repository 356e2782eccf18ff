package cards

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// suitSigns are the ways to write each suit: letter, sign and hollow sign.
var suitSigns = [...]string{Clubs: "C♣♧", Diamonds: "D♦♢", Hearts: "H♥♡", Spades: "S♠♤"}

// hebrewSigns pair each Hebrew rank and suit with its letter.
var hebrewSigns = [...]string{
	"זוג", "2", "נסיך", "J", "מלכה", "Q", "מלך", "K", "אס", "A",
	"תלתן", "C", "יהלום", "D", "לב", "H", "עלה", "S",
}

func (r Rank) String() string {
	if r < Jack || r > Joker {
		return strconv.Itoa(int(r))
	}
	return [...]string{"J", "Q", "K", "A", "Joker"}[r-Jack]
}

// String is the suit's sign, such as ♣.
func (s Suit) String() string {
	if s < Clubs || s > Spades {
		return ""
	}
	return string([]rune(suitSigns[s])[1])
}

// String is the card in ASCII: KH, 10C, RJ, BJ or none.
func (c Card) String() string {
	switch {
	case c.Suit() != NoSuit:
		return c.Rank().String() + suitSigns[c.Suit()][:1]
	case c == RedJoker:
		return "RJ"
	case c == BlackJoker:
		return "BJ"
	}
	return "none"
}

func (h Hand) String() string {
	if len(h) == 0 {
		return None.String()
	}
	names := make([]string, len(h))
	for i, card := range h {
		names[i] = card.String()
	}
	return strings.Join(names, ",")
}

// UnmarshalText reads a hand as [ParseHands] does.
func (h *Hand) UnmarshalText(text []byte) error {
	hands, err := ParseHands(string(text))
	if err == nil {
		*h = hands[0]
	}
	return err
}

// ParseHands reads hands that came from one deck, so no card may appear twice.
// A hand is "none", or cards in any letter case with commas or spaces between
// them: KH, K♥, 10C, TC, RJ, JK-R. A bare "joker" is the highest one that no
// hand names.
func ParseHands(texts ...string) ([]Hand, error) {
	hands := make([]Hand, len(texts))
	var seen [DeckSize + 1]bool
	var bareJokers []int
	for i, text := range texts {
		words, err := cardWords(text)
		if err != nil {
			return nil, err
		}
		for _, word := range words {
			if isBareJoker(word) {
				bareJokers = append(bareJokers, i)
				continue
			}
			card, err := parseCard(word)
			if err != nil {
				return nil, err
			}
			if seen[card] {
				return nil, fmt.Errorf("%q appears twice, and the deck has only one %s", word, card)
			}
			hands[i] = append(hands[i], card)
			seen[card] = true
		}
	}
	free := slices.DeleteFunc(Hand{RedJoker, BlackJoker}, func(c Card) bool { return seen[c] })
	if len(bareJokers) > len(free) {
		return nil, errors.New(`"joker" makes three, and the deck has only two Jokers`)
	}
	for n, i := range bareJokers {
		hands[i] = append(hands[i], free[n])
	}
	for _, hand := range hands {
		hand.sort()
	}
	return hands, nil
}

func cardWords(text string) ([]string, error) {
	if strings.EqualFold(text, None.String()) || text == "אין" || text == "אין קלף" {
		return nil, nil
	}
	var words []string
	for item := range strings.SplitSeq(text, ",") {
		// Brackets let a hand be pasted as it is printed: K♥ (7♣ 2♦).
		fields := strings.FieldsFunc(item, isSpaceOrBracket)
		if len(fields) == 0 {
			return nil, fmt.Errorf("%q is missing a card: write cards such as KH,7C, or none", text)
		}
		for i, field := range fields {
			if i > 0 && isOneCard(fields[i-1], field) {
				words[len(words)-1] += field
			} else {
				words = append(words, field)
			}
		}
	}
	return words, nil
}

func isSpaceOrBracket(r rune) bool { return r == '(' || r == ')' || unicode.IsSpace(r) }

// isOneCard reports whether two words name a single card, as "Red Joker" and "מלך לב" do.
func isOneCard(first, second string) bool {
	if card, _ := parseCard(first + second); card == None {
		return false
	}
	if isBareJoker(first) || isBareJoker(second) {
		return true
	}
	// Only a Hebrew word may stand apart. The list has single Latin letters too.
	return utf8.RuneCountInString(second) > 1 && slices.Contains(hebrewSigns[:], second)
}

func isBareJoker(word string) bool {
	return slices.Contains([]string{"JOKER", "JK", "ג'וקר", "ג׳וקר"}, strings.ToUpper(word))
}

func jokerOf(word string) Card {
	switch strings.ReplaceAll(strings.ToUpper(word), "׳", "'") {
	case "RJ", "JK-R", "JKR", "REDJOKER", "ג'וקראדום":
		return RedJoker
	case "BJ", "JK-B", "JKB", "BLACKJOKER", "ג'וקרשחור":
		return BlackJoker
	}
	return None
}

func parseCard(word string) (Card, error) {
	if joker := jokerOf(word); joker != None {
		return joker, nil
	}
	upper := strings.ToUpper(word)
	for i := 0; i < len(hebrewSigns); i += 2 {
		upper = strings.Replace(upper, hebrewSigns[i], hebrewSigns[i+1], 1)
	}
	sign, size := utf8.DecodeLastRuneInString(upper)
	rank := upper[:len(upper)-size]
	if rank == "T" {
		rank = "10"
	}
	for card := None + 1; card < BlackJoker; card++ {
		if rank == card.Rank().String() && strings.ContainsRune(suitSigns[card.Suit()], sign) {
			return card, nil
		}
	}
	return None, fmt.Errorf("%q is not a card: "+
		"write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), or RJ or BJ for a Joker", word)
}
