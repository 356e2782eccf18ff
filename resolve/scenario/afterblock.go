package scenario

import (
	"fmt"
	"regexp"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
)

// takeStrays parts a stat block from the units and settings that are written in or after it, since
// nothing marks its end. What may be either is left in the block, and listed as not played.
func (r *reader) takeStrays(heading text.Line, body []text.Line) (block, units []text.Line, err error) {
	var items list
	onlySettings := false // the paragraph has nothing but settings and remarks
	hasBegun := false     // the block has had a number, so its title and its lore are over
	above := heading
	for i, line := range body {
		content := text.StripBold(line.Content)
		if i == 0 || hasGap(above, line) || above.Kind == text.Rule {
			onlySettings = isAllSettings(body[i:])
		}
		items.follow(above, line)
		key, value, _ := strings.Cut(content, ":")
		setting, likeness := settingCalled(key), likenessToAUnit(line, heading, hasBegun)
		isLooseItem := line.Kind == text.Item && !items.introduced
		switch {
		case strings.Contains(line.Text, "\x1b"):
			return nil, nil, text.ErrorAt(line.Number, "this line has a terminal's colour codes: paste it as plain text")
		case setting == "mod" && value != "" || r.isSideDice(above, line):
			return nil, nil, text.ErrorAt(line.Number, "%.40q is the side's, but inside a stat block: "+
				"move it above the side's first ### heading, or begin a new side with ##", content)
		case onlySettings && !isRemark(line):
			r.lateSettings = append(r.lateSettings, line)
		case likeness >= counted && isLooseItem:
			units = append(units, line)
		case likeness == sure:
			return nil, nil, text.ErrorAt(line.Number,
				"%.40q is a unit inside a stat block: move it above the side's first ### heading, after a -", key)
		case likeness == skilled && isLooseItem && hasBegun:
			r.passOver(line) // and kept from the block, which would take its stats for a weapon
		default:
			looksSet := setting != "" && (isSetting(line) || len(strings.Fields(value)) == 1)
			isWeapon := likeness == skilled && items.introduced // which the block plays or lists
			if likeness != unlike && !isWeapon || looksSet || line.Level == 1 && hasBegun {
				r.passOver(line)
			}
			block, hasBegun = append(block, line), hasBegun || text.HasDigit(content)
		}
		above = line
	}
	return block, units, nil
}

func hasGap(above, line text.Line) bool { return line.Number > above.Number+1 }

// passOver lists a line as not played.
func (r *reader) passOver(line text.Line) {
	if text.Printable(line.Content) {
		r.Unplayed = append(r.Unplayed, fmt.Sprintf("%s (line %d)", text.StripBold(line.Content), line.Number))
	}
}

// A list is the one that a line of a block is in.
type list struct {
	introduced, introducesNext bool      // by a label or a heading: for this line, and for the next item
	last                       text.Line // its latest item that is not nested
	loose                      bool      // a blank line stands before that item
}

// follow moves on to a line. An item begins a new list if its bullet or its spacing breaks with the old one.
func (l *list) follow(above, line text.Line) {
	gap, isOpen := hasGap(above, line), l.last.Kind == text.Item
	isLabel := strings.HasSuffix(strings.TrimRight(line.Text, "*_'"), ":") || strings.HasSuffix(line.Text, ",")
	switch {
	case isOpen && line.Indent() > l.last.Indent():
		l.introduced = true
	case line.Kind == text.Item:
		sameBullet := !isOpen || line.Text[0] == l.last.Text[0] || text.HasDigit(line.Text[:1])
		l.introduced = l.introducesNext && sameBullet && (!isOpen || !gap || l.loose)
		l.last, l.loose, l.introducesNext = line, gap, l.introduced || isLabel
	case !isOpen || gap || isLabel || line.Kind != text.Prose || strings.Contains(line.Text, ":"): // not a wrapped item
		isBareLabel := line.Kind == text.Prose && len(strings.Fields(line.Text)) <= 3 &&
			!strings.ContainsAny(line.Text, ":.0123456789")
		*l = list{introducesNext: isLabel || isBareLabel || line.Kind == text.Heading}
	}
}

// A likeness is how much a line of a block looks like a unit.
type likeness int

const (
	unlike  likeness = iota
	faint            // "3 of them guard the gate."
	skilled          // "Sniper: Shooting d8", which would do as a unit, though it has no count
	counted          // "4 wolves", but "20 arrows" too
	sure             // "4 wolves: Fighting d6" or "Mira (player)"
)

// fighterStat finds one that no weapon or piece of gear has.
var fighterStat = regexp.MustCompile(`(?i)(shooting|fighting|ירי|לחימה)\W*[dק]\d|: (toughness|cover|arrives) \d`)

func likenessToAUnit(line, heading text.Line, hasBegun bool) likeness {
	content := text.StripBold(line.Content)
	first, _, _ := strings.Cut(content, " ")
	hasStats, isItem := fighterStat.MatchString(content), line.Kind == text.Item
	written, isCounted := unit.ReadLine(content), isItem && text.IsDigits(first)
	if isRemark(line) || !written.HasCountOrKind() && !isCounted && !hasStats {
		return unlike
	}
	u, err := unit.Parse(content)
	// The block may say "Wild Card" of itself: alone, in a title of its own, or with the name in its heading.
	isTitle := !hasBegun && !isItem
	isInHeading := strings.Contains(text.Keyword(heading.Content), text.Keyword(string(u.Name)))
	isOwnName := u.Name == "" && !isCounted || u.Kind != fight.Extra && (isTitle || isInHeading)
	switch {
	case err != nil && isItem && written.HasCountOrKind() && written.HasStats():
		return counted // so that it is read, and its misspelt stat is reported
	case err != nil && (hasStats && written.HasCountOrKind() || isCounted && !strings.Contains(content, "(")):
		return faint
	case err != nil || isOwnName && !written.HasStats():
		return unlike
	case !written.HasCountOrKind() && hasStats && u.Name != "":
		return skilled
	case !written.HasCountOrKind() || !written.HasStats() && strings.Count(string(u.Name), " ") > 3: // a sentence
		return faint
	case hasStats || u.Kind != fight.Extra:
		return sure
	}
	return counted
}

// After a line that ends in one of these ways, "Tracking: d8" is or may be one more skill of the block.
var (
	listGoesOn = regexp.MustCompile(`(?i)([,;:]|skills|מיומנויות)[*_ ]*$`)
	endsInDie  = regexp.MustCompile(`(?i)[ :][dק]\d+([+-]\d)?[*_ ]*$`)
)

// isSideDice reports whether a line such as "Tracking: d8" gives the dice of a side.
func (r *reader) isSideDice(above, line text.Line) bool {
	dice, ok := r.cutTrait(text.StripBold(line.Content))
	if !ok {
		return false
	}
	team, err := parseTeam(dice)
	if err != nil || listGoesOn.MatchString(above.Text) {
		return false
	}
	standsApart := hasGap(above, line) && strings.Contains(above.Text, ",")
	return len(team.Helpers) > 0 || standsApart || !endsInDie.MatchString(above.Text)
}

// beginsSide reports whether the first line is a heading that has a side's dice under it.
func (r *reader) beginsSide(lines []text.Line) bool {
	if lines[0].Kind != text.Heading {
		return false
	}
	for i, line := range lines[1:] {
		if r.isSideDice(lines[i], line) {
			return true
		}
		isUnit := line.Kind == text.Item && unit.ReadLine(text.StripBold(line.Content)).HasCountOrKind()
		if !isUnit && !isRemark(line) && !isSetting(line) || line.Kind == text.Heading {
			break
		}
	}
	return false
}
