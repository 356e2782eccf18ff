package state

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"skirmish/resolve"
	"skirmish/resolve/internal/argv"
)

// everyFlag is in the form and the order that a next: line has.
const everyFlag = "--scenario=ardennes --side=French=d8,2e6 --side=Germans=ask --troops=Germans=snipers(2) --trait=Piloting --terrain=town --rounds=open --mod=-1 --mod=Germans=2@4 " +
	"--no-ambush --advantage --no-morale --seed=x --notes=log.md --round=3 --lost-lead=French@3 " +
	"--hurt=Scout=shaken,2wounds,1benny --hurt=riflemen=3out,1shaken --gone=Germans=retreats --hold=French --turn=French --closing"

func decode(t *testing.T, flags string) (s State) {
	t.Helper()
	if _, err := kong.Must(&s).Parse(strings.Fields(flags)); err != nil {
		t.Fatal(err)
	}
	return s
}

func spell(flags []argv.Flag) string { return strings.Trim(fmt.Sprint(flags), "[]") }

func TestEveryFieldIsCarried(t *testing.T) {
	state := decode(t, everyFlag)
	for _, field := range reflect.VisibleFields(reflect.TypeFor[State]()) {
		if reflect.ValueOf(state).FieldByIndex(field.Index).IsZero() {
			t.Errorf("add %s to everyFlag", field.Name)
		}
	}
	if got := spell(argv.Encode(state)); got != everyFlag {
		t.Errorf("the state encodes as\n%s, want\n%s", got, everyFlag)
	}
	scenario, err := Load(state, Setting{Lang: "en"})
	if err != nil {
		t.Fatal(err)
	}
	game, err := scenario.ForFire(nil)
	if err != nil {
		t.Fatal(err)
	}
	game.Step = resolve.Complicated
	if got := spell(game.Next(game.Fight, state.Seed).Flags); got != everyFlag {
		t.Errorf("the next line has\n%s, want\n%s", got, everyFlag)
	}
}

// A textValue is a word that a next: line may hold.
type textValue interface {
	UnmarshalText([]byte) error
	fmt.Stringer
}

func TestWordsHaveOneSpelling(t *testing.T) {
	for _, c := range []struct {
		value       textValue
		typed, want string
	}{
		{new(Team), "French=1D8,e6,E6", "French=d8,2e6"},
		{new(Count), "A=010", "A=10"},
		{new(Mod), "g=+2", "g=2"},
		{new(End), "g=Gives Up", "g=gives-up"},
		{new(LostLead), "x@2@03", "x@2@3"},
		{new(Mod), "-2@04", "-2@4"},
		{new(Hurt), "x=3 OUT,1s,2w,1bennies,Fine", "x=3out,1shaken,2wounds,1benny,fine"},
		{new(Hurt), "סמל=הלום,שתי פציעות", "סמל=shaken,2wounds"},
		{new(Gone), "g=left", "g"},
		{new(Length), "OPEN", "open"},
		{new(Team), "a=b=c", `"a=b=c" has a second "=": give each side a word of its own`},
		{new(Count), "55", `"55" is not a whole number from 0 to 54`},
	} {
		got := fmt.Sprint(c.value.UnmarshalText([]byte(c.typed)))
		if got == "<nil>" {
			got = c.value.String()
		}
		if got != c.want {
			t.Errorf("%s: %s, want %s", c.typed, got, c.want)
		}
	}
}

// FuzzWords checks that a word which is accepted prints as one that means the same.
func FuzzWords(f *testing.F) {
	for _, word := range []string{"French=d8,2e6,notice:d4-2", "d8", "a=b=c", "=d8", "-x=d8", "x@2", "G=gives up", "צ=ק8", "A=KH,joker", "g=-2@4", "x=3out,1s", "g=9 men: AP 2"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		fresh := func() []textValue {
			return []textValue{new(Team), new(Count), new(Hand), new(Mod), new(End), new(Hurt), new(Gone), new(Troop)}
		}
		for i, value := range fresh() {
			if value.UnmarshalText([]byte(word)) != nil {
				continue
			}
			if again := fresh()[i]; again.UnmarshalText([]byte(value.String())) != nil || again.String() != value.String() {
				t.Errorf("%T: %q prints as %q, which reads as %q", value, word, value, again)
			}
		}
	})
}

// FuzzReport checks that an argument of fire which is accepted says something.
func FuzzReport(f *testing.F) {
	for _, word := range []string{"f=12,7", "f=Leutnant:9ap2,miss", "g=9C,pass", "7", "f=Germans/riflemen:9"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		var arg Report
		if r := &arg.value; arg.UnmarshalText([]byte(word)) == nil && r.hasCards() == (r.shots || r.draw.hand == "" && r.draw.attempt != nil) {
			t.Errorf("%q reads as %+v, which is not either cards or an answer", word, *r)
		}
	})
}
