package resolve_test

import (
	"fmt"
	"log"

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
