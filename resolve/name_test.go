package resolve_test

import (
	"testing"

	"skirmish/resolve"
)

func TestNamesAreTheSameExactlyWhenTheirKeysAre(t *testing.T) {
	pieces := []resolve.Name{"", "s", "S", "ſ", "é", "-", "–", "\u200f", "\ufe0f", "\xff"}
	var names []resolve.Name
	for _, a := range pieces {
		for _, b := range pieces {
			for _, c := range pieces[:4] {
				names = append(names, a+b+c)
			}
		}
	}
	for _, a := range names {
		for _, b := range names {
			if a.Is(b) != (a.Key() == b.Key()) {
				t.Fatalf("%q is %q: %v, with the keys %q and %q", a, b, a.Is(b), a.Key(), b.Key())
			}
		}
	}
}
