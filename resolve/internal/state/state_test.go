package state

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
)

// everyFlag is in the form and the order that a next: line has.
const everyFlag = "--scenario=ardennes --side=French=d8,2e6 --side=Germans=ask --side=Belgians=d6 --troops=Germans=snipers(2) --troops=Belgians=3 --count=riflemen=12 --ally=French,Belgians --edition=swade --trait=Piloting --terrain=town --rounds=open --mod=-1 --mod=Germans=2@4 " +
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
	setup, err := Load(state, Options{Lang: "en"})
	if err != nil {
		t.Fatal(err)
	}
	game, err := setup.ForFire(nil)
	if err != nil {
		t.Fatal(err)
	}
	game.Step = resolve.Complicated
	if got := spell(game.Next(game.Fight, state.Seed).Flags); got != everyFlag {
		t.Errorf("the next line has\n%s, want\n%s", got, everyFlag)
	}
}
