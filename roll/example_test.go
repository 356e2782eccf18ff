package roll_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"skirmish/roll"
)

func Example() {
	shooting, err := roll.ParseTrait("d8+1")
	if err != nil {
		log.Fatal(err)
	}
	r := shooting.Roll(rand.New(rand.NewPCG(1, 2)), roll.Modifier{Value: -2, Reason: "darkness"})
	total, _ := r.Total()
	fmt.Println(r.Faces, "wild", r.Wild, "total", total, "successes", r.Successes(roll.Target))
	fmt.Printf("in daylight it fails %.2f%% of the time\n", 100*shooting.Chances()[0])
	// Output:
	// [1] wild [4] total 3 successes 0
	// in daylight it fails 8.33% of the time
}
