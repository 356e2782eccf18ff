package scenario

import (
	"regexp"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
)

// A likeness is how much a line of a stat block looks like a unit, from least to most.
type likeness int

const (
	unlike  likeness = iota // "Pace: 6"
	faint                   // "3 of them guard the gate."
	skilled                 // "Sniper: Shooting d8", which would do as a unit, but has no count
	counted                 // "4 wolves", but "20 arrows" too
	sure                    // "4 wolves: Fighting d6" or "Mira (player)"
)

// fighterStat finds a stat that no weapon or piece of gear has.
var fighterStat = regexp.MustCompile(
	`(?i)(shooting|fighting|ירי|לחימה)\W*[dק]\d|: (toughness|cover|arrives) \d`)

// toughnessLine finds "Toughness - 7 (2)", whose armour would pass for the count of "wolves (2)".
var toughnessLine = regexp.MustCompile(`(?i)^(toughness|קשיחות)\W+\d`)

// maxNameWords is the most words that are taken for a name, and not for a sentence.
const maxNameWords = 4

// A candidate is a line of a stat block, with the signs that it may be a unit.
type candidate struct {
	content        string
	isItem         bool
	hasCountOrKind bool // it says "4 wolves" or "Mira (player)"
	hasNumber      bool // it is an item that begins with a number, even one too large for a count
	hasStats       bool // it has stats of any kind
	hasFighterStat bool
}

func candidateOf(line text.Line) candidate {
	content := contentOf(line)
	written := unit.ReadLine(content)
	firstWord, _, _ := strings.Cut(content, " ")
	return candidate{
		content:        content,
		isItem:         line.Kind == text.Item,
		hasCountOrKind: written.HasCountOrKind(),
		hasNumber:      line.Kind == text.Item && text.IsDigits(firstWord),
		hasStats:       written.HasStats(),
		hasFighterStat: fighterStat.MatchString(content),
	}
}

// likenessToAUnit says how much a line of a stat block looks like a unit.
func likenessToAUnit(line text.Line, at place) likeness {
	c := candidateOf(line)
	hasSign := c.hasCountOrKind || c.hasNumber || c.hasFighterStat
	if isRemark(line) || !hasSign || toughnessLine.MatchString(c.content) {
		return unlike
	}
	u, err := unit.Parse(c.content)
	if err != nil {
		return c.likenessIfUnreadable()
	}
	isSentence := strings.Count(string(u.Name), " ") >= maxNameWords
	switch {
	case !c.hasStats && c.isAboutTheBlock(u, at): // Wild Card
		return unlike
	case !c.hasCountOrKind && c.hasFighterStat && u.Name != "": // Sniper: Shooting d8
		return skilled
	case !c.hasCountOrKind: // It has a number or a stat, but neither makes a unit of it.
		return faint
	case !c.hasStats && isSentence: // 3 of them guard the gate.
		return faint
	case c.hasFighterStat || u.Kind != fight.Extra: // "4 wolves: Fighting d6" or "Mira (player)"
		return sure
	default: // 4 wolves
		return counted
	}
}

// likenessIfUnreadable is for a line that has a sign of a unit, but would be refused as one.
func (c candidate) likenessIfUnreadable() likeness {
	switch {
	case c.isItem && c.hasCountOrKind && c.hasStats:
		// "- 4 wolves: Figthing d6" is read as a unit, so that its misspelt stat is reported.
		return counted
	case c.hasCountOrKind && c.hasFighterStat: // 4 wolves: Fighting d6, and hungry
		return faint
	case c.hasNumber && !strings.Contains(c.content, "("): // - 200 wolves
		return faint
	default: // - 2 axes (Str+d6, 3/6/12), in a sack
		return unlike
	}
}

// isAboutTheBlock reports whether a line only says of the block's own unit that it is a Wild Card.
func (c candidate) isAboutTheBlock(u fight.Unit, at place) bool {
	switch {
	case u.Name == "" && !c.hasNumber: // Wild Card
		return true
	case u.Kind == fight.Extra: // 4 wolves
		return false
	case !at.afterNumbers && !c.isItem: // "Orc chief (Wild Card)" is the title that a book gave it.
		return true
	default: // "Grom (Wild Card)" under "### Grom"
		return strings.Contains(text.Keyword(at.heading.Content), text.Keyword(string(u.Name)))
	}
}
