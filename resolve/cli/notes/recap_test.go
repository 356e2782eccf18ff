package notes

import (
	"slices"
	"strings"
	"testing"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

var (
	atAda = Place{Side: 0}
	atMen = Place{Side: 1}
)

// result is one that finishes its round, and leaves Ada of A and the five men of B in these states.
func result(began Point, ada, men Unit, turns ...Turn) Mark {
	ada.Name, ada.Kind, ada.Count = "Ada", Player, 1
	men.Name, men.Count = "men", 5
	return Mark{
		Seed: "s", Began: began, Turns: turns, Finished: true,
		Sides:  []Side{{Name: "A", Units: []Unit{ada}}, {Name: "B", Units: []Unit{men}}},
		Wanted: Wanted{Trait: "tracking"},
		Next:   []string{"round"},
	}
}

func record(began Point, ada, men Unit) Mark {
	m := result(began, ada, men)
	m.Idle, m.Finished = true, false
	return m
}

func waiting(m Mark, turnsAfter int) Mark {
	m.Finished, m.Wanted.Need, m.TurnsAfter = false, Damage, turnsAfter
	return m
}

func out(fighters int) Unit { return Unit{Parts: Parts{Out: fighters}} }

func adaFells(men int) Turn {
	return Turn{Side: "A", Hits: []Hits{{Player: "Ada", On: atMen, Count: men, Out: men}}}
}

func TestTheStoryOfEachRound(t *testing.T) {
	first, second := Point{Round: 1}, Point{Round: 2}
	carried := Unit{Pending: Blow{Shaken: true, Wounds: 4}, PendingHits: []int{1, 3}}
	hit := carried
	hit.HitBy = []Attacker{{"B", "men"}, {"B", "gun"}}
	oldHit := Unit{Pending: Blow{Shaken: true, Wounds: 2}}

	for name, c := range map[string]struct {
		marks []Mark
		want  []string
	}{
		"hits that are pending": {
			[]Mark{result(first, hit, Unit{}), record(second, carried, Unit{})},
			[]string{"Ada takes 4 wounds from the men and gun, unless soaked.", "The round has yet to begin."},
		},
		"a Soak two lines later, with healing": {
			[]Mark{
				result(first, hit, Unit{}),
				record(second, carried, Unit{}),
				record(Point{Round: 2, Recorded: 1}, Unit{Parts: Parts{Wounds: 1}, Landed: []int{0, 2}}, Unit{}),
			},
			[]string{"Ada takes 2 wounds from gun.", "Ada is healed of 1 wound."},
		},
		"hits that stand": {
			[]Mark{result(first, hit, Unit{}), result(second, Unit{Parts: Parts{Out: 1, Wounds: 4}, Landed: []int{1, 3}}, Unit{})},
			[]string{"Ada falls to the men and gun.", "No casualties."},
		},
		"hits whose end the notes lack": {
			[]Mark{result(first, hit, Unit{}), result(Point{Round: 3}, out(1), out(3), adaFells(1))},
			[]string{
				"Ada takes 4 wounds from the men and gun, unless soaked.",
				"The notes lack this round. By then Ada and two of the men had fallen.",
				"One of the men falls to Ada; two are left.",
			},
		},
		"a hit in a mark of an earlier release": {
			[]Mark{
				result(first, oldHit, Unit{}, Turn{Side: "B", Attacked: true, Hits: []Hits{{By: "men", On: atAda, Count: 1, Wounds: 2}}}),
				result(second, Unit{Parts: Parts{Wounds: 1}}, Unit{}),
			},
			[]string{"Ada takes 1 wound from the men.", "No casualties."},
		},
		"losses by a word and by shots": {
			[]Mark{result(first, Unit{}, out(3), adaFells(2))},
			[]string{"Three of the men fall, two of them to Ada; two are left."},
		},
		"a return after a fall": {
			[]Mark{
				waiting(result(first, Unit{}, out(2), adaFells(2)), 2),
				result(Point{Round: 1, Step: 4, Turns: 2}, Unit{}, out(1)),
			},
			[]string{"Two of the men fall to Ada. One of the men is back in the fight; four are left."},
		},
		"a turn that is played again": {
			[]Mark{result(first, Unit{}, out(2), adaFells(2)), result(Point{Round: 1, Step: 4}, Unit{}, out(1), adaFells(1))},
			[]string{"One of the men falls to Ada; four are left."},
		},
		"a round without its middle": {
			[]Mark{waiting(result(first, Unit{}, Unit{}), 1), result(Point{Round: 1, Step: 4, Turns: 2}, Unit{}, out(1))},
			[]string{"The notes lack part of this round. One of the men falls; four are left."},
		},
		"a round without its end": {
			[]Mark{waiting(result(first, Unit{}, Unit{}), 1), result(second, Unit{}, out(1))},
			[]string{"The notes lack the rest of this round. By then one of the men had fallen.", "No casualties."},
		},
	} {
		recap := Recap(c.marks)
		var got []string
		for _, chapter := range recap.Story {
			got = append(got, report.Style{Lang: "en"}.Tell(recap, chapter))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyDamageToTheFightOrAfterItIsAnError(t *testing.T) {
	mark := func(seed resolve.Seed, round int) string { return markAt(seed, Point{Round: round}, "a").Comment() }
	renamed := strings.NewReplacer("Ada", "Eve").Replace
	typographic := strings.NewReplacer("--", "–", `"`, "”").Replace
	for _, c := range []struct {
		name, file string
		seed       resolve.Seed
		want       string // the start of the error
	}{
		{"an old fight", renamed(mark("old", 1)) + mark("s", 1), "", ""},
		{"an old fight with that seed", renamed(mark("s", 1)) + mark("s", 1), "s", ""},
		{"before a fight that lacks its start", typographic(mark("old", 1)) + mark("s", 2), "", ""},
		{"before the fight of --seed", renamed(mark("old", 1)) + mark("s", 1) + mark("new", 1), "s", ""},
		{"an old fight of a later version", "<!-- skirmish:2 x -->\n" + mark("s", 1), "", ""},
		{"its first mark", mark("old", 1) + renamed(mark("s", 1)) + mark("s", 2), "", "log.md:2:"},
		{"what may be its first mark", mark("old", 1) + "<!-- skirmish:1 \n" + mark("s", 2), "", "log.md:2:"},
		{"a later mark", mark("s", 1) + renamed(mark("s", 2)) + mark("s", 3), "", "log.md:2:"},
		{"all of a later fight", mark("s", 1) + typographic(mark("new", 1)), "", "log.md:2:"},
		{"all of the fight of --seed", renamed(mark("old", 1)) + mark("s", 1), "old", "log.md:1:"},
	} {
		_, err := read("log.md", strings.NewReader(c.file), c.seed)
		if (err != nil) != (c.want != "") || err != nil && !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("damage to %s gives %v, want %q", c.name, err, c.want)
		}
	}
}
