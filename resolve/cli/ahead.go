package cli

import (
	"strings"

	"skirmish/resolve/internal/words"
	"skirmish/resolve/scenario"
	"skirmish/roll"
)

// loadAhead begins on the scenario that the words seem to name, since Kong takes as long
// over its model as twenty stat blocks take. Kong still decides: a wrong guess is dropped.
func loadAhead(typed []string) scenario.Ahead {
	source := guess[scenario.Source]("--scenario", typed)
	if source == nil {
		return scenario.Ahead{}
	}
	return source.LoadAhead(guess[roll.Edition]("--edition", typed))
}

// guess is the last value of a flag that is spelt just so, or nil.
func guess[T any, P words.Parser[T]](flag string, typed []string) *T {
	var value string
	for i, word := range typed {
		if rest, ok := strings.CutPrefix(word, flag+"="); ok {
			value = rest
		} else if i > 0 && typed[i-1] == flag {
			value = word
		}
	}
	var guessed T
	if value == "" || P(&guessed).UnmarshalText([]byte(value)) != nil {
		return nil
	}
	return &guessed
}
