package resolve

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"skirmish/roll"
)

func TestEveryCardAgainstTheTable(t *testing.T) {
	checked := 0
	for _, row := range []struct{ ranks, other, club string }{
		{"2", "out 0 none out-of-range", "out 0 obstacle pending at -4"},
		{"3 4 5 6 7 8 9 10", "long -4 none ready", "long -4 obstacle pending at -2"},
		{"J Q", "medium -2 none ready", "medium -2 obstacle pending at 0"},
		{"K A", "short 0 none ready", "short 0 blocked blocked"},
	} {
		for rank := range strings.FieldsSeq(row.ranks) {
			for suit, want := range map[string]string{"C": row.club, "D": row.other, "H": row.other, "S": row.other} {
				checked += checkCard(t, rank+suit, want)
			}
		}
	}
	checked += checkCard(t, "RJ", "short 0 none ready +2") + checkCard(t, "BJ", "short 0 none ready +2")
	if checked != 54 {
		t.Errorf("checked %d cards", checked)
	}
	checkCard(t, "none", "none 0 none no-card")
	checkCard(t, "9D,8C,2C", "long -4 none ready")
}

func checkCard(t *testing.T, hand, want string) int {
	v := Resolve(holding(t, hand)).Sides[0].Verdict
	got := fmt.Sprint(v.Row.Range, v.Row.Penalty, v.Complication, v.Status)
	if v.Status == Pending {
		got += fmt.Sprint(" at ", v.Row.Obstacle)
	}
	if v.JokerBonus != 0 {
		got += fmt.Sprintf(" %+d", v.JokerBonus)
	}
	if got != want {
		t.Errorf("%s: %s, want %s", hand, got, want)
	}
	return 1
}

func TestOptionalRules(t *testing.T) {
	ambush, advantage := Rules{Ambush: true}, Rules{Advantage: true}
	for _, c := range []struct {
		rules                      Rules
		hands, order, statuses, by string
	}{
		{Rules{}, "9H none 9S BJ RJ", "EDCA", "ready no-card ready ready ready", ""},
		{ambush, "9C BJ none", "BA", "ambushed ready ambushed", "B"},
		{ambush, "RJ,BJ KC", "AB", "ready ambushed", "A"},
		{ambush, "RJ BJ 9C", "ABC", "ready ready pending", ""},
		{advantage, "9H 9S", "BA", "no-advantage ready", ""},
		{advantage, "5H KH 9S", "BCA", "no-advantage ready ready", ""},
		{advantage, "3H KH none", "BA", "ready ready no-card", ""},
		{advantage, "2H KC", "BA", "out-of-range blocked", ""},
	} {
		r := holding(t, c.hands)
		r.Rules = c.rules
		r = Resolve(r)
		var order, by Name
		var statuses []string
		for _, side := range r.Order() {
			order += side.Name
		}
		for _, side := range r.Sides {
			statuses = append(statuses, side.Verdict.Status.String())
		}
		if r.End != nil && r.End.Reason == Ambush {
			by = r.End.Side
		}
		if string(order) != c.order || strings.Join(statuses, " ") != c.statuses || string(by) != c.by {
			t.Errorf("%s: order %s, %v, ambush by %q", c.hands, order, statuses, by)
		}
	}
}

func TestTrackingThresholds(t *testing.T) {
	for total, cards := range map[int]int{3: 0, 4: 1, 7: 1, 8: 2, 11: 2} {
		checkTracking(t, script{total, 1}, cards)
	}
	checkTracking(t, script{2, 6, 6, 1}, 3)
	checkTracking(t, script{5, 6, 5}, 2)
	r, _ := Track(first(t, "d8"), (&script{8, 4, 1}).stream)
	if r.Sides[0].Cards != 3 {
		t.Errorf("12 earns %d cards", r.Sides[0].Cards)
	}
}

func checkTracking(t *testing.T, faces script, cards int) {
	shown := slices.Clone(faces)
	if r, err := Track(first(t, "d12"), faces.stream); err != nil || r.Sides[0].Cards != cards {
		t.Errorf("%v: %+v (%v), want %d cards", shown, r.Sides, err, cards)
	}
}

func TestObstacles(t *testing.T) {
	for _, c := range []struct {
		card   string
		faces  script
		status Status
		behind int
	}{
		{"QC", script{3, 3}, Disaster, 0},
		{"QC", script{1, 4}, Ready, 0},
		{"9C", script{5, 1}, Disaster, 0},
		{"9C", script{6, 1, 1}, Ready, 0},
		{"2C", script{6, 1, 1}, Disaster, 2},
		{"2C", script{1, 6, 2}, OutOfRange, 0},
		{"KC", nil, Blocked, 0},
	} {
		r := Complicate(Resolve(holding(t, c.card)), c.faces.stream)
		if status, behind := r.Sides[0].Verdict.Status, next(r).Sides[0].Behind; status != c.status || behind != c.behind || len(c.faces) > 0 {
			t.Errorf("%s: %s and behind in %d, want %s and %d", c.card, status, behind, c.status, c.behind)
		}
	}
}

func TestTwoLosesLeadWhateverIsRolled(t *testing.T) {
	for _, c := range []struct {
		name, hands string
		faces       script
		status      Status
		lostLead    bool
	}{
		{"a failure", "2C", script{6, 1, 1}, Disaster, true},
		{"a success", "2C", script{1, 6, 2}, OutOfRange, true},
		{"another club", "3C", script{5, 1}, Disaster, false},
		{"another two", "2D", nil, OutOfRange, false},
		{"an ambush", "2C RJ", nil, Ambushed, false},
	} {
		r := holding(t, c.hands)
		r.Rules.TwoLosesLead = true
		r.Rules.Ambush = true
		r = Resolve(r)
		if got := r.Sides[0].Verdict.LostLead; got != c.lostLead {
			t.Errorf("%s: before any roll the lead is lost: %v, want %v", c.name, got, c.lostLead)
		}
		got := Complicate(r, c.faces.stream).Sides[0].Verdict
		if got.Status != c.status || got.LostLead != c.lostLead {
			t.Errorf("%s: %s and lead lost: %v, want %s and %v", c.name, got.Status, got.LostLead, c.status, c.lostLead)
		}
	}
}

func TestLostLeadCostsTheTrackerForOneRound(t *testing.T) {
	r := first(t, "9,4")
	r.Sides[0].Behind, r.Sides[0].Hand = 2, holding(t, "QC").Sides[0].Hand
	for number, want := range map[int]int{1: 0, 2: -2, 3: 0} {
		r.Number = number
		tracked, _ := Track(r, Seed("x").Stream)
		tracking := tracked.Sides[0].Tracking
		obstacle := r.ObstacleModifiers(Resolve(r).Sides[0]).Sum()
		if tracking.Lead.Modifiers.Sum() != 1+want || tracking.Helpers[0].Modifiers.Sum() != 0 || obstacle != want {
			t.Errorf("round %d: %+v, obstacle %d", number, tracking, obstacle)
		}
	}
}

func TestTheNextRoundKeepsDiceAndAsksForTotals(t *testing.T) {
	for team, want := range map[string]string{"d8,d6": "d8,d6", "d8,5": "d8,ask", "9,d6": "ask,d6", "9,5": "ask"} {
		if got := next(first(t, team)).Sides[0].Team.String(); got != want {
			t.Errorf("%s goes on as %s, want %s", team, got, want)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		number, rounds int
		hand           string
		over           bool
	}{
		{4, 5, "9H", false}, {5, 5, "9H", true}, {5, 10, "9H", false}, {10, 10, "none", true}, {1, 1, "KC", true},
		{5, 5, "9C", false}, {99, Open, "9H", false}, {100, Open, "9H", true},
	} {
		r := holding(t, c.hand)
		r.Number, r.Rules.Rounds = c.number, c.rounds
		if end := Resolve(r).End; (end != nil) != c.over || c.over && *end != (End{Reason: NoDecision}) {
			t.Errorf("%+v: ended with %v", c, end)
		}
	}
}

func TestStepsLeaveTheirInputAlone(t *testing.T) {
	r := first(t, "d8,d6 d6")
	play(t, r, "x")
	if !reflect.DeepEqual(r, first(t, "d8,d6 d6")) {
		t.Errorf("playing changed it to %+v", r)
	}
}

func TestTheWildDieAcesOnEveryPath(t *testing.T) {
	aced := map[string]int{}
	check := func(path string, r roll.Result) {
		last := len(r.Wild) - 1
		if last < 0 || r.Wild[last] == 6 || slices.ContainsFunc(r.Wild[:last], func(face int) bool { return face != 6 }) {
			t.Fatalf("%s: the Wild Die showed %v", path, r.Wild)
		}
		aced[path] += last
	}
	for i := range 500 {
		seed := Seed(strconv.Itoa(i))
		r := play(t, first(t, "d8,d4,notice:d4"), seed)
		side := r.Sides[0]
		check("tracker", side.Tracking.Lead)
		check("helper", side.Tracking.Helpers[0].Result)
		check("other skill", side.Tracking.Helpers[1].Result)
		if side.Obstacle != nil {
			check("obstacle", *side.Obstacle)
		}
		shots, _ := Attack(r, Volley{Attackers: []Attacker{{Trait: side.Team.Lead}}}, seed.Stream)
		check("attack", shots[0].Roll)
	}
	for _, path := range []string{"tracker", "helper", "other skill", "obstacle", "attack"} {
		if aced[path] == 0 {
			t.Errorf("%s: the Wild Die never aced", path)
		}
	}
}

func TestModifiersAndJokersStayWithTheirSide(t *testing.T) {
	jokers := 0
	for i := range 500 {
		seed, hampered := Seed(strconv.Itoa(i)), first(t, "d8,d6 d8,d6")
		hampered.Sides[0].Mod, hampered.Sides[0].Behind = -1, 1
		before, after := play(t, first(t, "d8,d6 d8,d6"), seed), play(t, hampered, seed)
		before.Sides[1].Verdict.First = after.Sides[1].Verdict.First // it depends on both hands
		if !reflect.DeepEqual(before.Sides[1], after.Sides[1]) {
			t.Fatalf("seed %s: B went from %+v to %+v", seed, before.Sides[1], after.Sides[1])
		}
		if a := after.Sides[0].Tracking; a.Lead.Modifiers.Sum() != a.Help-3 || a.Helpers[0].Modifiers.Sum() != -1 {
			t.Fatalf("seed %s: A rolled %+v", seed, a)
		}
		for _, side := range after.Sides {
			holds := strings.HasSuffix(side.Hand.Top().String(), "J")
			if holds != (side.Verdict.JokerBonus == 2) {
				t.Fatalf("seed %s: %s has a bonus of %d", seed, side.Hand, side.Verdict.JokerBonus)
			}
			jokers += side.Verdict.JokerBonus
		}
	}
	if jokers == 0 {
		t.Error("no Joker was dealt")
	}
}

func TestZeroValuesFollowTheRules(t *testing.T) {
	r, alike := first(t, "d12 d12"), 0
	r.Number, r.Sides[0].Name, r.Sides[1].Name = 0, "", ""
	for seed := range 20 {
		sides := play(t, r, Seed(strconv.Itoa(seed))).Sides
		if len(sides[0].Tracking.Lead.Modifiers) > 0 {
			t.Fatalf("round 0 has %v", sides[0].Tracking.Lead.Modifiers)
		}
		if reflect.DeepEqual(sides[0].Tracking, sides[1].Tracking) {
			alike++
		}
	}
	if alike > 3 {
		t.Errorf("two unnamed sides rolled alike %d times in 20", alike)
	}
	if v := Complicate(holding(t, "9C"), (&script{1, 2}).stream).Sides[0].Verdict; v.Status != Disaster {
		t.Errorf("an unresolved hand is %q", v.Status)
	}
}

func TestScenesVary(t *testing.T) {
	scenes := func(n int) (all Scenes) {
		for i := range n {
			all = append(all, Scene{Text: strconv.Itoa(i)})
		}
		return all
	}
	scene := func(count, round int, card string) string {
		r := holding(t, card)
		r.Number, r.Rules.Terrain = round, Terrain{Obstacles: scenes(count), Blocks: scenes(count)}
		return Resolve(r).Sides[0].Scene.Text
	}
	for count, most := range map[int]int{2: 3, 3: 3, 4: 0, 9: 0} {
		for _, pair := range [][2]string{{"AC", "KC"}, {"KC", "AC"}, {"KC", "KC"}} {
			repeats := 0
			for round := 1; round < 5; round++ {
				if scene(count, round, pair[0]) == scene(count, round+1, pair[1]) {
					repeats++
				}
			}
			if repeats > most {
				t.Errorf("with %d blocks, %v repeat a sentence %d times in 4", count, pair, repeats)
			}
		}
	}
	for _, count := range []int{11, 15, 16, 30, 55, 100} {
		seen := map[string]bool{}
		for round := 1; round <= 5; round++ {
			for rank := range strings.FieldsSeq("2 3 4 5 6 7 8 9 10 J Q") {
				seen[scene(count, round, rank+"C")] = true
			}
		}
		if len(seen) != min(count, 55) {
			t.Errorf("%d of %d obstacles come up in five rounds", len(seen), count)
		}
	}
}
