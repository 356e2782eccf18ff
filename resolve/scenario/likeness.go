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

// likenessToAUnit says how much a line of a stat block looks like a unit.
func likenessToAUnit(line text.Line, at place) likeness {
	content := contentOf(line)
	written := unit.ReadLine(content)
	hasFighterStat := fighterStat.MatchString(content)
	hasSign := written.HasCountOrKind() || hasFighterStat
	if isRemark(line) || !hasSign || toughnessLine.MatchString(content) {
		return unlike
	}
	u, err := unit.Parse(content)
	isSentence := strings.Count(string(u.Name), " ") >= maxNameWords
	switch {
	case err != nil && line.Kind == text.Item && written.HasCountOrKind() && written.HasStats():
		return counted // "- 4 wolves: Figthing d6" is read as a unit, so that its slip is reported.
	case err != nil: // - 2 axes (Str+d6, 3/6/12), in a sack
		return unlike
	case !written.HasStats() && (isSentence || isAboutTheBlock(u, line, at)): // 3 of them stand guard.
		return unlike
	case !written.HasCountOrKind() && u.Name == "":
		return unlike
	case !written.HasCountOrKind(): // Sniper: Shooting d8
		return skilled
	case hasFighterStat || u.Kind != fight.Extra: // "4 wolves: Fighting d6" or "Mira (player)"
		return sure
	default: // 4 wolves
		return counted
	}
}

// likestItem is the likeness of that item under a heading which looks most like a unit.
func likestItem(heading text.Line, body []text.Line) (likest likeness) {
	for _, line := range body {
		if line.Kind == text.Item {
			likest = max(likest, likenessToAUnit(line, place{heading: heading}))
		}
	}
	return likest
}

// isAboutTheBlock reports whether a line only says of the block's own unit that it is a Wild Card.
func isAboutTheBlock(u fight.Unit, line text.Line, at place) bool {
	switch {
	case u.Name == "" && !text.HasDigit(contentOf(line)): // Wild Card
		return true
	case u.Kind == fight.Extra: // 4 wolves
		return false
	case !at.afterNumbers && line.Kind != text.Item: // "Orc chief (Wild Card)" is the title that a book gave it.
		return true
	default: // "Grom (Wild Card)" under "### Grom"
		return strings.Contains(text.Keyword(at.heading.Content), text.Keyword(string(u.Name)))
	}
}
