package line

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/scenario"
)

// everyFlag is in the form and the order that a next: line has.
const everyFlag = "--scenario=ardennes --side=French=d8,2e6 --side=Germans=ask --side=Belgians=d6 " +
	"--troops=Germans=snipers(2) --troops=Belgians=3 --count=riflemen=12 --ally=French,Belgians --edition=swade " +
	"--trait=Piloting --terrain=town --rounds=open --mod=-1 --mod=Germans=2@4 --mod=Maxim=-2@4 --no-ambush --advantage --no-morale " +
	"--two-loses-lead " +
	"--seed=x --notes=log.md --round=3 --lost-lead=French@3 --aim=Belgians/Belgians=Maxim --hurt=Scout=shaken,2wounds,1benny,1fatigue " +
	"--hurt=riflemen=3out,1shaken --gone=Germans=retreats --hold=French --recorded=2 --turn=French --closing"

func spell(items []argv.Item) string { return strings.Trim(fmt.Sprint(items), "[]") }

func TestEveryFlagIsCarried(t *testing.T) {
	var flags Flags
	if _, err := kong.Must(&flags).Parse(strings.Fields(everyFlag)); err != nil {
		t.Fatal(err)
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Flags]()) {
		if reflect.ValueOf(flags).FieldByIndex(field.Index).IsZero() {
			t.Errorf("add %s to everyFlag", field.Name)
		}
	}
	file, err := flags.Scenario.Load(flags.Edition)
	if err != nil {
		t.Fatal(err)
	}
	game, err := Read(file, Typed{Command: Fire, Flags: flags, Line: argv.CommandLine{Items: argv.Encode(flags)}, Lang: "en"})
	if err != nil {
		t.Fatal(err)
	}
	game.Step = resolve.Complicated
	want := "French=none Germans=none Belgians=none " + everyFlag
	if got := spell(game.Next(game.Fight).Items); got != want {
		t.Errorf("the next line has\n%s, want\n%s", got, want)
	}
}

// A carried value is one that a next: line may hold.
type carriedValue interface {
	UnmarshalText([]byte) error
	fmt.Stringer
}

func TestValuesHaveOneSpelling(t *testing.T) {
	for _, c := range []struct {
		value       carriedValue
		typed, want string
	}{
		{new(SideDice), "French=1D8,e6,E6", "French=d8,2e6"},
		{new(LostLead), "x@2@03", "x@2@3"},
		{new(State), "x=3 OUT,1s,2w,1bennies,Fine", "x=3out,1shaken,2wounds,1benny,fine"},
		{new(State), "x=+1w,-1w,-2o,+out,so,soak 2,rec", "x=+1wound,-1wound,-2out,+out,soaked,2soaked,recovers"},
		{new(State), "סמל=הלום,שתי פציעות", "סמל=shaken,2wounds"},
		{new(Gone), "g=left", "g"},
		{new(Count), "men=6-8", "men=6..8"},
		{new(SideDice), "a=b=c", `"a=b=c" has a second "=": give each side a word of its own`},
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

// FuzzValues checks that a value which is accepted prints as one that means the same.
func FuzzValues(f *testing.F) {
	for _, word := range []string{
		"French=d8,2e6,notice:d4-2", "d8", "a=b=c", "=d8", "-x=d8", "x@2", "צ=ק8", "g=-2@4", "x=3out,-1w", "g=9 men: AP 2",
	} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		fresh := func() []carriedValue {
			return []carriedValue{new(SideDice), new(scenario.Mod), new(Count), new(State), new(Gone), new(Troop)}
		}
		for i, value := range fresh() {
			if value.UnmarshalText([]byte(word)) != nil {
				continue
			}
			again := fresh()[i]
			if again.UnmarshalText([]byte(value.String())) != nil || again.String() != value.String() {
				t.Errorf("%T: %q prints as %q, which reads as %q", value, word, value, again)
			}
		}
	})
}
