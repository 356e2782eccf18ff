package terrain

import (
	"regexp"
	"strings"

	"skirmish/resolve/internal/text"
)

// A pair is a line such as "DC: -2" or "Hard - roll at -2", in small letters.
type pair struct{ label, value string }

// pairPattern finds a label before a colon, a dash or an equals sign.
var pairPattern = regexp.MustCompile(`^([^:]{1,40}?)(?: ?:| [-–=] |—) ?(.*)$`)

// pairOf gives an empty pair for a line that has no label.
func pairOf(sentence string) pair {
	found := pairPattern.FindStringSubmatch(strings.ToLower(sentence))
	if found == nil {
		return pair{}
	}
	return pair{label: strings.TrimSpace(found[1]), value: found[2]}
}

// detailLabels are those of the rules that go with an obstacle.
var detailLabels = text.OnDemand(`^(dc|tn|cr|xp|ac|hp|קושי|נזק|` +
	`difficulty|target number|challenge rating|modifier|mod|penalty|penalties|bonus|` +
	`(\w+ )?(check|save|saving throw|dc)|(skill |trait )?(roll|test)|skill|trait|attribute|` +
	`(on )?(an? )?(critical )?(success|raise)|(on )?(a )?(critical failure|fumble)|` +
	`damage|effect|special|trigger|duration|range|` +
	`detect|detection|disarm|disable|countermeasure|overcome|` +
	`avoid|escape|fatigue|time( lost)?|cost|` +
	`type|level|severity|frequency|rarity|weight|terrain|description)s?$`)

// remarkLabels are those of a line that speaks to the GM.
var remarkLabels = regexp.MustCompile(
	`^((gm|dm)('s)? )?(note|tip|source|page|tag|credit|author)s?$`)

var linkWithinPage = regexp.MustCompile(`^(\[[^\]]*\]\(#[^)]*\)|\[\[#[^\]]*\]\])$`)

// A modifier is a signed number or a difficulty, with at most a few words to say what it is for.
const (
	amount    = `(?:[-+−–]\d+|±?0|(?:dc|tn) ?\d+)`
	someWords = `(?:[\pL/']+ ){0,3}`
	forWhat   = `(?: [\pL/']+){0,5}(?:[,;] .*| \(.*\))?`
)

// trait matches what is commonly rolled to pass an obstacle.
const trait = `(?:agility|strength|vigor|spirit|smarts|dexterity|constitution|wisdom|pace|` +
	`athletics|acrobatics|climb|climbing|swim|swimming|riding|driving|boating|piloting|` +
	`notice|perception|survival|stealth|tracking)`

var (
	// modifier matches such as "-2", "roll at -2", "+1 to Pace" and "no penalty".
	modifier = text.OnDemand(`^(?:` + someWords + `\(?` + amount + `\)?` + forWhat +
		`|(?:roll )?(?:at |with )?(?:no (?:penalty|modifier|change|bonus)|(?:dis)?advantage)` +
		`|none|unmodified|roll normally)\.?$`)

	// bareRule matches a rule that has no label.
	bareRule = text.OnDemand(`(?i)^(?:(?:roll |make an? )?` + trait + ` )?(?:` +
		`(?:roll )?(?:at )?\(?` + amount + // "-2 to Pace", "Agility -2" or "Climb DC 15"
		`|(?:check|save|saving throw|roll|test)(?: to| at| or|$)` + // Strength check to escape
		`|\d*d\d+(?:\+\d+)? (?:\w+ )?damage)\b`) // 2d6 fire damage
)

func (p pair) isModifier() bool { return modifier().MatchString(p.value) }

// markDetails finds the lines that give the rules of an obstacle, and are none themselves.
func markDetails(entries []entry) {
	timesUsed := map[string]int{}
	for _, e := range entries {
		timesUsed[pairOf(e.sentence).label]++
	}
	var outer []entry // the lines that the current one is nested in, the nearest last
	for i := range entries {
		e := &entries[i]
		for len(outer) > 0 && outer[len(outer)-1].indent >= e.indent {
			outer = outer[:len(outer)-1]
		}
		var at surroundings
		if i > 0 {
			at.above = entries[i-1]
		}
		if len(outer) > 0 {
			at.parent = outer[len(outer)-1]
		}
		at.labelRecurs = timesUsed[pairOf(e.sentence).label] > 1
		e.isListed = e.isListed || isDetail(*e, at)
		outer = append(outer, *e)
	}
	// "- Mud:" introduces no obstacles if only its rules are nested in it, so it loses its colon.
	for i, e := range entries {
		if strings.HasSuffix(e.sentence, ":") && hasOnlyRulesNested(entries[i:]) {
			entries[i].sentence = strings.TrimSuffix(e.sentence, ":")
		}
	}
}

// hasOnlyRulesNested reports whether lines are nested in the first entry, and each is a detail or
// a disaster.
func hasOnlyRulesNested(entries []entry) bool {
	end := 1
	for end < len(entries) && entries[end].indent > entries[0].indent {
		if entries[end].isText() {
			return false
		}
		end++
	}
	return end > 1
}

// The surroundings of a line are what tells a detail from an obstacle that looks like one.
type surroundings struct {
	above       entry // the entry before it, if there is one
	parent      entry // the entry that it is nested in, if there is one
	labelRecurs bool  // another line has the same label
}

// isDetail says whether a line is a detail. In doubt it stays an obstacle.
func isDetail(e entry, at surroundings) bool {
	p := pairOf(e.sentence)
	switch {
	case e.isFailure(): // "Failure: -2" is played, as a disaster.
		return false
	case e.mayBeWrapped(): // "to all rolls" is whatever the line above it is.
		return at.above.isListed
	case at.parent.isListed: // "  - Easy: +0" under "- Difficulty:"
		return true
	case linkWithinPage.MatchString(e.Content): // "- [Forest](#forest)", in a table of contents
		return true
	case e.hasRoll(): // 3. Damage: the bridge is down.
		return false
	case remarkLabels.MatchString(p.label): // Note: reroll at night.
		return true
	case detailLabels().MatchString(p.label) && at.parent.marked: // "  - Effect: slow" under "- Mud"
		return true
	case detailLabels().MatchString(p.label): // "DC: 12" is one, and so is a label that recurs.
		return text.HasDigit(p.value) || at.labelRecurs
	case grades.MatchString(p.label) && p.isModifier(): // - Hard: roll at -2
		return true
	case !at.parent.marked || at.parent.namesGroup(): // "- Mud: -2", alone or under "- Hazards:"
		return false
	case p.isModifier() || bareRule().MatchString(p.value): // "  - Riders: -2" under "- Mud"
		return true
	default: // "  - DC 15 to climb" under "- A wall"
		return e.marked && bareRule().MatchString(e.sentence)
	}
}

// withoutListed leaves out the lines that are only to be listed, unless that would be all of them.
func withoutListed(entries []entry) []entry {
	var played []entry
	afterGap := false
	for _, e := range entries {
		e.afterGap = e.afterGap || afterGap
		afterGap = e.isListed && e.afterGap
		if !e.isListed {
			played = append(played, e)
		}
	}
	if len(played) == 0 {
		return entries
	}
	return played
}
