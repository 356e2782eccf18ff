package text

import "strings"

// A Glossary has the Hebrew for the names in the built-in scenarios, by their English.
type Glossary map[string]HebrewName

// A HebrewName is a name, with what a sentence must know of it if it is a side's or a unit's.
type HebrewName struct {
	Bare       string
	Definite   string // with its article, if it takes one; empty for the name of a thing
	IsFeminine bool
	IsPlural   bool

	OneInEnglish string // one fighter of a group, such as "a rifleman"
}

// ParseGlossary reads lines such as "Ranger = סיירת; הסיירת; feminine". A name is
// masculine and singular unless the third part says otherwise. A group has a fourth.
func ParseGlossary(lines string) Glossary {
	glossary := Glossary{}
	for line := range strings.Lines(lines) {
		english, hebrew, ok := strings.Cut(strings.TrimSpace(line), " = ")
		if !ok {
			continue
		}
		bare, rest, _ := strings.Cut(hebrew, "; ")
		definite, rest, _ := strings.Cut(rest, "; ")
		grammar, one, _ := strings.Cut(rest, "; ")
		glossary[english] = HebrewName{
			Bare:       bare,
			Definite:   definite,
			IsFeminine: strings.Contains(grammar, "feminine"),
			IsPlural:   strings.Contains(grammar, "plural"),

			OneInEnglish: one,
		}
	}
	return glossary
}
