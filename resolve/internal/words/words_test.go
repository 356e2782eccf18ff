package words

import (
	"fmt"
	"testing"
)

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
		{new(Cards), "A=010", "A=10"},
		{new(Mod), "g=+2", "g=2"},
		{new(End), "g=Gives Up", "g=gives-up"},
		{new(LostLead), "x@2@03", "x@2@3"},
		{new(Mod), "-2@04", "-2@4"},
		{new(Hurt), "x=3 OUT,1s,2w,1bennies,Fine", "x=3out,1shaken,2wounds,1benny,fine"},
		{new(Hurt), "סמל=הלום,שתי פציעות", "סמל=shaken,2wounds"},
		{new(Gone), "g=left", "g"},
		{new(Length), "OPEN", "open"},
		{new(Team), "a=b=c", `"a=b=c" has a second "=": give each side a word of its own`},
		{new(Cards), "55", `"55" is not a whole number from 0 to 54`},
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
			return []textValue{new(Team), new(Cards), new(Hand), new(Mod), new(End), new(Hurt), new(Gone), new(Troop)}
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

// FuzzReply checks that an argument of fire which is accepted says something.
func FuzzReply(f *testing.F) {
	for _, word := range []string{"f=12,7", "f=Leutnant:9ap2,miss", "g=9C,pass", "7", "f=Germans/riflemen:9"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		var arg Reply
		if r := &arg.Value; arg.UnmarshalText([]byte(word)) == nil && r.HasCards() == (r.IsDamage || r.Hand == "" && r.Attempt != nil) {
			t.Errorf("%q reads as %+v, which is not either cards or an answer", word, *r)
		}
	})
}
