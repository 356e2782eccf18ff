package cards

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestOrderOfTheDeck(t *testing.T) {
	var names []string
	for _, rank := range strings.Fields("2 3 4 5 6 7 8 9 10 J Q K A") {
		names = append(names, rank+"C", rank+"D", rank+"H", rank+"S")
	}
	for i, name := range append(names, "BJ", "RJ") {
		if card, err := parseCard(name); err != nil || card != Card(i+1) || card.String() != name {
			t.Errorf("%s is card %d (%s), want %d; error %v", name, card, card, i+1, err)
		}
	}
	if BlackJoker.Suit() != NoSuit || RedJoker.Suit() != NoSuit || BlackJoker.Rank() != Joker || RedJoker.Rank() != Joker {
		t.Error("a Joker has the rank Joker and no suit")
	}
}

// A slash stands between hands.
var (
	hands = map[string]string{
		"Tc": "10C", "10h": "10H", "K♥": "KH", "k♡": "KH", "jc": "JC", "JK-R/jk-b": "RJ/BJ", "NONE/2c": "none/2C",
		"7C KH, 2d": "KH,7C,2D", "K♥ (7♣ 2♦)": "KH,7C,2D", "Black Joker (8♥)": "BJ,8H",
		"joker": "RJ", "joker/JOKER": "RJ/BJ", "joker/RJ": "BJ/RJ", "joker,joker": "RJ,BJ",
	}
	badHands = map[string]string{
		"1H": "not a card", "K": "not a card", "11C": "not a card", "KX": "not a card", "KH7C": "not a card", "none,2C": "not a card",
		"KH,kh": "twice", "RJ/JK-R": "twice", "joker/RJ,BJ": "only two", "": "missing", "KH,": "missing",
	}
)

func reprint(text string) (string, error) {
	parsed, err := ParseHands(strings.Split(text, "/")...)
	var printed []string
	for _, hand := range parsed {
		printed = append(printed, hand.String())
	}
	return strings.Join(printed, "/"), err
}

func TestNotation(t *testing.T) {
	for text, want := range hands {
		if got, err := reprint(text); got != want {
			t.Errorf("%q reads as %s (%v), want %s", text, got, err, want)
		}
	}
	for text, want := range badHands {
		if _, err := reprint(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want one with %q", text, err, want)
		}
	}
}

func FuzzHands(f *testing.F) {
	for _, seeds := range []map[string]string{hands, badHands} {
		for text := range seeds {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if printed, err := reprint(text); err == nil {
			if again, err := reprint(printed); again != printed {
				t.Errorf("%q prints as %q, and that as %q (%v)", text, printed, again, err)
			}
		}
	})
}

func deal(t *testing.T, seed uint64, without Hand, counts ...int) []Hand {
	t.Helper()
	hands, err := Deal(rand.New(rand.NewPCG(seed, 0)), counts, without)
	if err != nil {
		t.Fatal(err)
	}
	return hands
}

func TestNoCardIsDealtTwice(t *testing.T) {
	src := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(1000) {
		without := deal(t, seed+5000, nil, src.IntN(5))[0]
		counts, left := make([]int, 1+src.IntN(6)), DeckSize-len(without)
		for i := range counts {
			counts[i] = src.IntN(left + 1)
			left -= counts[i]
		}
		seen := slices.Clone(without)
		for i, hand := range deal(t, seed, without, counts...) {
			if seen = append(seen, hand...); len(hand) != counts[i] || len(hand) > 0 && hand[0] != hand.Top() {
				t.Fatalf("counts %v: hand %d is %s", counts, i, hand)
			}
		}
		slices.Sort(seen)
		if len(slices.Compact(seen)) != DeckSize-left || slices.Contains(seen[:DeckSize-left], None) {
			t.Fatalf("counts %v without %s: a card is repeated or missing", counts, without)
		}
	}
}

func TestOneCountDoesNotChangeAnotherHand(t *testing.T) {
	for seed := range uint64(200) {
		before, after := deal(t, seed, nil, 1, 3, 2), deal(t, seed, nil, int(seed%40), 3, 2)
		if !slices.Equal(before[1], after[1]) || !slices.Equal(before[2], after[2]) {
			t.Fatalf("seed %d: %v became %v", seed, before, after)
		}
	}
}

func TestDealRefusesWhatTheDeckLacks(t *testing.T) {
	for _, counts := range [][]int{{27, 27}, {55}, {-1, 3}} {
		if hands, err := Deal(rand.New(rand.NewPCG(1, 1)), counts, Hand{RedJoker}); err == nil {
			t.Errorf("%v from 53 cards gave %v", counts, hands)
		}
	}
}
