package scenario

import (
	"reflect"
	"strings"
	"testing"

	"skirmish/resolve"
)

// FuzzSides reads a word as each kind of argument. A side that is accepted
// must come back the same from the next line that it is written into.
func FuzzSides(f *testing.F) {
	for _, word := range []string{"French=d8,2e6,notice:d4-2", "d8", "a=b=c", "=d8", "-x=d8", "G=9C,d6", "9C 7", "x@2", "G=gives up", "צ=ק8", "A=KH,joker"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		text := []byte(word)
		for _, value := range []interface{ UnmarshalText([]byte) error }{new(Count), new(Hand), new(Attackers), new(Mod), new(Call), new(LostLead)} {
			if err := value.UnmarshalText(text); err != nil && err.Error() == "" {
				t.Errorf("%T refuses %q without a reason", value, word)
			}
		}
		var team Team
		if team.UnmarshalText(text) == nil {
			r, err := new(Scenario).WithTeams([]Team{team})
			if err != nil {
				t.Fatal(err)
			}
			side := r.Sides[0]
			printed := string(side.Name) + "=" + side.Team.String()
			if err := team.UnmarshalText([]byte(printed)); err != nil || team.name != side.Name || !reflect.DeepEqual(team.value, side.Team) {
				t.Errorf("%q prints as %q, which is %+v (%v)", word, printed, team, err)
			}
		}
		var draw Draw
		if draw.UnmarshalText(text) == nil && draw.value.hand != "" {
			r, err := new(Scenario).WithDraws([]Draw{draw})
			if err != nil {
				t.Fatal(err)
			}
			printed := drawOf(resolve.Resolve(r).Sides[0])
			if err := draw.UnmarshalText([]byte(printed)); err != nil || !strings.HasPrefix(r.Sides[0].Hand.String(), string(draw.value.hand)) {
				t.Errorf("%q prints as %q, which is %+v (%v)", word, printed, draw, err)
			}
		}
	})
}
