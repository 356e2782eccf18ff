package resolve

import (
	"fmt"
	"strconv"
	"testing"

	"skirmish/cards"
	"skirmish/roll"
)

// Seeds in people's notes must replay for ever. If this test fails, mend the
// code: never change these values.
func TestPinnedSeeds(t *testing.T) {
	for seed, want := range map[Seed]string{
		"k3x9w2ab": "[7] [1] [5] [5] [3] 6D,5D none [3] [5] [9] [[2] [8 5]] [2] " +
			"[RJ,BJ,AD,AC,KH,QS,QH,QC,JS,JH,10H,10C,9S,9D,9C,8H,8D,7S,7H,7D,6H,6D,6C,5D,4S,3H,3D,3C,2S,2D 10D,4H]",
		"ארדנים": "[8 6] [3] [3] [1] [6 3] AC,10C,4C 10D,6H [1] [1] [9] [[8 7] [5]] [1] " +
			"[RJ,BJ,AS,AH,AD,AC,KH,KD,KC,QS,JS,JD,10S,10H,10C,9S,9D,8H,8D,8C,7H,6C,5S,5C,4S,4H,4C,3H,2S,2H 10D,6H]",
	} {
		r := first(t, "d8,d6,notice:e6 d6")
		r.Number, r.Sides[1].Name = 3, "Les Français"
		r = play(t, r, seed)
		a, b := r.Sides[0], r.Sides[1]
		obstacle := Complicate(Resolve(holding(t, "9C")), seed.Stream).Sides[0].Obstacle
		damage := parsed[roll.Damage](t, "2d8")
		shots, _ := Attack(r, Volley{Attackers: attackers(t, "e4 d12+9"), Damage: &damage}, seed.Stream)
		deck, _ := cards.Deal(Chance(seed.Stream).InRound(r.Number, "deal"), []int{30, 2}, nil)
		got := fmt.Sprint(a.Tracking.Lead.Faces, a.Tracking.Lead.Wild, a.Tracking.Helpers[0].Faces, a.Tracking.Helpers[1].Faces,
			b.Tracking.Lead.Faces, a.Hand, b.Hand, obstacle.Faces, obstacle.Wild, shots[1].Roll.Faces, shots[1].Damage.Dice, shots[1].Damage.Raise, deck)
		if got != want {
			t.Errorf("seed %s gives\n%s, want\n%s", seed, got, want)
		}
	}
}

func TestRetypingASeedOrANameKeepsItsStream(t *testing.T) {
	draw := func(seed Seed, name Name) int { return seed.Stream(name.Key()).IntN(1 << 30) }
	want := draw("my-seed", "οδός-1")
	if draw("MY–Seed\u200e", "ΟΔΌΣ−1") != want {
		t.Error("letter case, dashes or marks changed the stream")
	}
	if draw("my-see", "dοδός-1") == want {
		t.Error("labels run together")
	}
}

// The limits are those that a fair die passes 999 times in 1000.
func TestFacesAndCardsAreUniform(t *testing.T) {
	uniform := func(what string, kinds int, limit float64, draw func(Seed) int) {
		const each = 300
		counts := make([]float64, kinds)
		for i := range kinds * each {
			counts[draw(Seed(strconv.Itoa(i)))-1]++
		}
		chiSquare := 0.0
		for _, count := range counts {
			chiSquare += (count - each) * (count - each) / each
		}
		if chiSquare > limit {
			t.Errorf("%s: chi-square %.1f is over %.1f", what, chiSquare, limit)
		}
	}
	for faces, limit := range map[int]float64{4: 16.27, 6: 20.52, 8: 24.32, 10: 27.88, 12: 31.26} {
		r := first(t, "d"+strconv.Itoa(faces))
		uniform("d"+strconv.Itoa(faces), faces, limit, func(s Seed) int { return play(t, r, s).Sides[0].Tracking.Lead.Faces[0] })
	}
	uniform("the Wild Die", 6, 20.52, func(s Seed) int { return play(t, first(t, "d8"), s).Sides[0].Tracking.Lead.Wild[0] })
	r := first(t, "4 4")
	for side := range r.Sides {
		uniform("cards", 54, 90.57, func(s Seed) int { return int(play(t, r, s).Sides[side].Hand.Top()) })
	}
}
