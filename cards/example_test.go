package cards_test

import (
	"fmt"
	"log"

	"skirmish/cards"
)

func Example() {
	hands, err := cards.ParseHands("7c K♥", "ks", "none")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hands)
	fmt.Println("the King of spades goes first:", hands[1].Top() > hands[0].Top())
	// Output:
	// [KH,7C KS none]
	// the King of spades goes first: true
}
