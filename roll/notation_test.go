package roll

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

var teams = map[string]string{
	"d8": "d8", "S8": "d8", "1D8": "d8", "d8!": "d8", "W8": "d8", "ק8": "d8", "1e6": "e6", "d8!+1": "d8+1",
	"d12+1-2": "d12-1", "d4+20": "d4+20", "08": "8", "-20": "-20", "99": "99", "CRIT": "crit", "Ask": "ask",
	"d8,e6,2e6,e4": "d8,3e6,e4", "d8,NOTICE:2e6-1": "d8,notice:2e6-1", "9,אבחנה:7,First Aid:d4": "9,notice:7,First Aid:d4",
}

var badTeams = map[string]string{
	"1D20": "lacks", "d1": "lacks", "d0": "lacks", "d7": "lacks", "d99999999999999999999": "lacks",
	"banana": "neither", "d": "neither", "d8+": "neither", "d8x": "neither", "d8 d6": "neither", "d8-d6": "neither",
	"2d8": "damage", "d8+d6": "commas", "0e6": "count", "d8,99999999999999999999e6": "count",
	"d8+21": "modifier", "d8+20+1": "modifier", "d8+21-5": "modifier", "d8--2": "neither",
	"100": "bounds", "-21": "bounds", "9-2": "one total or two", "+2": "modifier or a total",
	"": "missing", "d8,": "missing", "d8,5e6": "too many", "d8,d4,d4,d4,d4,d4": "too many",
	"3e6": "one character", "notice:d8": "only a helper", "d8,:d6": "skill", "pass": "obstacle",
}

var damages = map[string]string{"2D8": "2d8", "d6+d6+W8+1": "2d6+d8+1", "2ק6!-1": "2d6-1", "20d4": "20d4", "13": "13", "0": "0"}

var badDamages = map[string]string{"21d6": "too many", "15d6+6d8": "too many", "2e6": "trait", "d20": "lacks", "": "missing", "9,5": "one total for every hit"}

type notation[T any] interface {
	*T
	encoding.TextUnmarshaler
	fmt.Stringer
}

func checkNotation[T any, P notation[T]](t *testing.T, good, bad map[string]string) {
	for text, want := range good {
		if value := parsed[T, P](t, text); P(&value).String() != want {
			t.Errorf("%q reads as %s, want %s", text, P(&value), want)
		}
	}
	for text, want := range bad {
		if err := P(new(T)).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want one with %q", text, err, want)
		}
	}
}

func TestTeamNotation(t *testing.T)   { checkNotation[Team](t, teams, badTeams) }
func TestDamageNotation(t *testing.T) { checkNotation[Damage](t, damages, badDamages) }

func fuzzNotation[T any, P notation[T]](f *testing.F, seeds ...map[string]string) {
	for _, texts := range seeds {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		var value T
		if P(&value).UnmarshalText([]byte(text)) != nil {
			return
		}
		if again := parsed[T, P](t, P(&value).String()); !reflect.DeepEqual(value, again) {
			t.Errorf("%q is %#v, but prints back as %#v", text, value, again)
		}
	})
}

func FuzzTeam(f *testing.F)   { fuzzNotation[Team](f, teams, badTeams) }
func FuzzDamage(f *testing.F) { fuzzNotation[Damage](f, damages, badDamages) }
