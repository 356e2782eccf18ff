package resolve_test

import (
	"fmt"
	"log"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/roll"
)

func Example() {
	var french, germans roll.Team
	if french.UnmarshalText([]byte("d8,d6,notice:d6")) != nil || germans.UnmarshalText([]byte("d6")) != nil {
		log.Fatal("bad dice")
	}
	round := resolve.Round{
		Rules:  resolve.Rules{Trait: roll.Tracking, Rounds: 5},
		Number: 1,
		Sides:  []resolve.Side{{Name: "French", Team: french}, {Name: "Germans", Team: germans}},
	}
	round, err := resolve.Play(round, resolve.Seed("a").Stream)
	if err != nil {
		log.Fatal(err)
	}
	for _, side := range round.Order() {
		fmt.Println(side.Name, side.Hand, side.Verdict.Row.Range, side.Verdict.Status)
	}
	// Output:
	// Germans AD short ready
	// French JC,9S medium ready
}

// Play can begin at any step. Here the French hold real cards, and the Germans' is dealt.
func Example_steps() {
	var dice roll.Team
	if dice.UnmarshalText([]byte("d8")) != nil {
		log.Fatal("bad dice")
	}
	sides := []resolve.Side{{Name: "French", Team: dice}, {Name: "Germans", Team: dice}}
	round := resolve.Round{Number: 1, Sides: sides}
	chance := resolve.Seed("a").Stream

	round, err := resolve.Track(round, chance)
	if err != nil {
		log.Fatal(err)
	}
	hands, err := cards.ParseHands("9C")
	if err != nil {
		log.Fatal(err)
	}
	round.Sides[0].Cards = 0
	round, err = resolve.Deal(round, hands[0], chance)
	if err != nil {
		log.Fatal(err)
	}
	round.Sides[0].Hand = hands[0]

	round = resolve.Resolve(round)
	fmt.Println("before the obstacle roll:", round.Sides[0].Verdict.Status)
	round = resolve.Complicate(round, chance)
	fmt.Println("after it:", round.Sides[0].Verdict.Status)
	// Output:
	// before the obstacle roll: pending
	// after it: ready
}
