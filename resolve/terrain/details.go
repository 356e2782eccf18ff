package terrain

import (
	"regexp"
	"slices"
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

// ruleLabels are terms of the game. None may name a place or an event, as Escape or Range can.
var ruleLabels = text.OnDemand(`^(tn|cr|xp|ac|hp|קושי|(\w+ )?dc|difficulty|target number|` +
	`challenge rating|modifier|mod|saving throw|(skill|trait)( check| roll| test)?|attribute|` +
	`(on )?(an? )?((critical )?success|critical failure)|on (a )?raise|` +
	`effect|trigger|countermeasure|duration|severity|frequency|rarity|type|description)s?$`)

// measureLabels make a rule only of a bare measure: "Damage: 2d6", but not "Damage: 3 planks go".
var measureLabels = text.OnDemand(`^(damage|נזק|check|save|roll|test|penalty|bonus|` +
	`(very )?(easy|normal|average|medium|moderate|hard|difficult|extreme|deadly))$`)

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
		`|none|unmodified|roll normally|roll twice)\.?$`)

	// diceOrTrait matches such as "2d6 fire" and "Agility or Riding".
	diceOrTrait = text.OnDemand(`^(?:\d*d\d+(?:\+\d+)?(?: \w+)?\.?$|` + trait + `\b)`)

	// bareRule matches a rule that has no label.
	bareRule = text.OnDemand(`(?i)^(?:(?:roll |make an? )?` + trait + ` )?(?:` +
		`(?:roll )?(?:at )?\(?` + amount + // "-2 to Pace", "Agility -2" or "Climb DC 15"
		`|(?:check|save|saving throw|roll|test)(?: to| at| or|$)` + // Strength check to escape
		`|\d*d\d+(?:\+\d+)? (?:\w+ )?damage)\b`) // 2d6 fire damage
)

func (p pair) isModifier() bool { return modifier().MatchString(p.value) }

func (p pair) isMeasure() bool {
	return measureLabels().MatchString(p.label) && (p.isModifier() || diceOrTrait().MatchString(p.value))
}

func (p pair) isRule() bool { return ruleLabels().MatchString(p.label) || p.isMeasure() }

// markDetails finds the lines that give the rules of an obstacle, and are none themselves.
func markDetails(entries []entry) {
	timesUsed := map[string]int{}
	for _, e := range entries {
		timesUsed[e.label]++
	}
	recurs := func(e entry) bool { return e.label != "" && timesUsed[e.label] > 1 }
	markRecords(entries, recurs)
	parents := make([]entry, len(entries)) // the line that each is nested in, if there is one
	var above entry
	for i, e := range entries {
		entries[i].isListed = e.isListed || isDetail(e, above, parents[i], recurs(e))
		above = entries[i]
		for j := range nestedIn(entries[i:]) {
			parents[i+1+j] = above
		}
	}
	markLoneDetails(entries)
	// "- Mud:" introduces no obstacles if only its rules are nested in it, so it loses its colon.
	for i, e := range entries {
		if nested := nestedIn(entries[i:]); len(nested) > 0 && count(nested, entry.isText) == 0 {
			entries[i].sentence = strings.TrimSuffix(e.sentence, ":")
		}
	}
}

// markRecords finds the runs of labelled lines that describe one obstacle, such as "DC: 12" and
// "Escape: by rope". Their shape shows it, so their labels need not be known.
func markRecords(entries []entry, recurs func(entry) bool) {
	isSetApart := func(above, e entry) bool {
		isAlike := e.heading == above.heading && e.indent == above.indent && e.marked == above.marked
		return !isAlike || e.hasRoll() || !e.marked && (above.label == "" || e.label == "")
	}
	isRule := func(e entry) bool { return e.isRule() || e.isFailure() }
	var above entry
	runs := cutBefore(entries, isSetApart)
	for n, run := range runs {
		isNested := above.marked && above.indent < run[0].indent
		followsText := above.heading == run[0].heading && !above.marked && !above.namesGroup()
		hasNoNested := n == len(runs)-1 || runs[n+1][0].indent <= run[0].indent
		isLoneBullet := followsText && hasNoNested && len(run) == 1 && run[0].marked
		if hasOwnLabels(run) && (isLoneBullet || slices.ContainsFunc(run, isRule)) {
			for i, e := range run {
				run[i].isListed = e.isListed || !e.isFailure() && (isNested || recurs(e))
			}
		}
		above = run[len(run)-1]
	}
}

// hasOwnLabels reports whether each line has a label that no other has, and none such as "Hazard".
func hasOwnLabels(run []entry) bool {
	seen := map[string]bool{}
	for _, e := range run {
		isObstacle := e.hasRoll() || namesObstacles(e.label) || isNameHeading(e.label)
		if e.label == "" || seen[e.label] || isObstacle || e.mayBeWrapped() {
			return false
		}
		seen[e.label] = true
	}
	return true
}

// markLoneDetails finds each labelled line that is all there is under an item, unless other items
// have several obstacles under them.
func markLoneDetails(entries []entry) {
	var lone []*entry
	for i, e := range entries {
		nested := nestedIn(entries[i:])
		switch {
		case !e.marked:
		case count(nested, entry.isMarkedObstacle) > 1: // "- Forest" above its "- Log" and "- Mud"
			return
		case len(nested) == 1 && nested[0].isText() && !e.namesGroup():
			lone = append(lone, &nested[0])
		}
	}
	for _, e := range lone {
		e.isListed = isBulleted(e.Line) && e.label != ""
	}
}

// nestedIn gives the entries that are nested in the first one.
func nestedIn(entries []entry) []entry {
	end := 1
	for end < len(entries) && entries[end].indent > entries[0].indent {
		end++
	}
	return entries[1:end]
}

// isDetail says whether a line is a detail. In doubt it stays an obstacle.
func isDetail(e, above, parent entry, labelRecurs bool) bool {
	switch {
	case e.isFailure(): // "Failure: -2" is played, as a disaster.
		return false
	case e.mayBeWrapped(): // "to all rolls" is whatever the line above it is.
		return above.isListed
	case parent.isListed: // "  - Easy: +0" under "- Difficulty:"
		return true
	case linkWithinPage.MatchString(e.Content): // "- [Forest](#forest)", in a table of contents
		return true
	case e.hasRoll(): // 3. Effect: it rains.
		return false
	case isLegendLabel(e.label) || e.isMeasure(): // "Note: reroll at night." or "Damage: 2d6"
		return true
	case e.isRule(): // "DC: 12" is one, and so is a rule that is nested or recurs.
		return text.HasDigit(e.value) || parent.marked || labelRecurs
	case !parent.marked || parent.namesGroup(): // "- Mud: -2", alone or under "- Hazards:"
		return false
	case e.isModifier() || bareRule().MatchString(e.value): // "  - Riders: -2" under "- Mud"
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
