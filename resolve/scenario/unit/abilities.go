package unit

import (
	"slices"
	"strings"

	"skirmish/resolve/fight/ability"
)

const boltDamage = "2d6"

// readEntries reads Edges, special abilities or powers.
func (r *blockReader) readEntries(ts tokens, in section) {
	followsPowersLabel := false // "Arcane Powers:" may head a list among the special abilities.
	for e := range entriesIn(ts, in) {
		if followsPowersLabel && e.mayBePower() {
			e.in = powers
		}
		if e.headsPowers() {
			followsPowersLabel = true
		}
		r.readEntry(e)
		if e.isGargantuan() {
			r.abilities |= heavyArmor
			r.attacksAreHeavy = true
		}
	}
}

// readEntry says what one entry is, and takes as much of it as that accounts for.
// The first case that fits decides.
func (r *blockReader) readEntry(e entry) {
	played, isPlayed := e.playedAbility()
	switch {
	case e.at(0).isRead(): // Size +2: It is big.
		e.takeNameAndText()
	case e.in == powers && e.has("bolt"): // Powers: Mind Spike (bolt)
		r.readBolt(e)
	case e.describesBolt() && r.has(arcaneSkills...): // Bolt: One foe takes 2d6 damage.
		r.readBolt(e)
	case e.in == powers: // Powers: blast
		r.readAttack(e)
	case isPlayed: // Hardy: A second Shaken is no wound.
		r.abilities |= ability.Of(played)
		_, end := e.abilityAt(0)
		e.name, e.text = e.tokens[:end], e.tokens[end:]
		e.takeNameAndText()
	case e.isRockAndRoll(): // Rock and Roll!
		r.rockAndRoll = e.name.String()
		e.takeNameAndText()
	case e.isSizeWord(): // Large: It is easy to hit.
		r.readSizeWord(e)
		e.takeNameAndText()
	case labels[e.name[0].key] == loot && e.text.at(0).is(":"): // Treasure: a sword (Str+d8)
		e.name.mark(taken)
		r.readItems(e.tokens[len(e.name):], loot)
	case e.listsPowers(): // Spells: bolt, fear
		r.listByTitle(e.tokens[:e.pastBrackets(len(e.name))])
		r.readEntries(e.text[1:], powers)
	case e.name[0].isArmor() && e.upToArmorPoints().hasValue(): // Armor +2: Thick hide.
		if points := e.upToArmorPoints(); !r.isCounted(points) {
			r.list(points)
		}
		e.takeNameAndText()
	default: // Claws: Str+d6
		r.readAttack(e)
	}
}

// takeNameAndText is for an entry that has been played or listed.
func (e entry) takeNameAndText() {
	e.name.mark(taken)
	e.description().markAllButNames(taken)
}

// description is as much of an entry's text as surely belongs to it: the brackets after its name,
// and what a sign or a heading introduces, to the end of the line or the paragraph's last full stop.
func (e entry) description() tokens {
	ts, end := e.text, 0
	for ts.at(end).is("(", ")") || ts.at(end).depth > 0 {
		end++
	}
	hasSign := ts.at(end).is(":", "—", "-") || ts.at(end).is(".") && e.in == abilities
	if !hasSign && !ts.beginsDetail(end) && !e.followsHeading(len(e.name)) {
		return ts[:end]
	}
	first := end + 1
	for i := end; i < len(ts) && (i <= first || !ts.followsGap(i)); i++ {
		if ts[i].line <= ts.at(first).line || ts[i].is(".") {
			end = i + 1
		}
	}
	return ts[:end]
}

// title is what an entry is listed as: its name and brackets, and its text if that is as short as
// a value or another name, as in "Power Points: 20" and "Cyberware: Eyes".
func (e entry) title() tokens {
	const longest = 3
	nameEnd := e.pastBrackets(len(e.name))
	if e.endsPhrase(nameEnd) || e.endsLine(nameEnd) && !e.at(nameEnd).is(":") {
		return e.tokens[:nameEnd]
	}
	end := nameEnd + 1
	for !e.endsLine(end) && !e.endsPhrase(end) && !e.at(end).is("(") {
		end++
	}
	text := e.tokens[nameEnd+1 : end]
	isSentence := e.at(end).is(".") && !text.hasValue() && !text.isName()
	if len(text) == 0 || len(text) > longest || isSentence {
		return e.tokens[:nameEnd]
	}
	return e.tokens[:e.pastBrackets(end)]
}

// playedAbility finds the ability that the entry is, if it is one that is played.
// Its name must be whole: "Command Presence" is another Edge than Command.
func (e entry) playedAbility() (a ability.Ability, ok bool) {
	a, end := e.abilityAt(0)
	next := e.at(end)
	switch {
	case end == 0:
		return a, false
	case next.kind != word, next.is("and"), e.followsHeading(end): // Hardy: No second wound.
		return a, true
	case e.titleEnd(0) > 0, next.extendsName(): // Command of the Undead: It has some.
		return a, false
	case next.isLowerCaseWord(): // Undead tireless husk
		return a, true
	}
	return a, e.at(end+1).kind == word && e.at(end+2).kind == word // Fearless Immune to Fear
}

// extendsName reports whether t is the Presence of "Command Presence".
func (t token) extendsName() bool { return t.is("presence") }

// headsPowers reports whether the entry is only a label, such as "Dark Spells (10 PP):".
func (e entry) headsPowers() bool {
	isLabel := func(t token) bool { return labels[t.key] == powers }
	isText := func(t token) bool { return t.kind != sign && t.depth == 0 }
	return slices.ContainsFunc(e.name, isLabel) && !slices.ContainsFunc(e.text, isText)
}

// mayBePower reports whether an entry is nothing that is played as a special ability.
// Nothing marks the end of a list of powers, so "Hardy" and "Slam: 2d6" may follow one.
func (e entry) mayBePower() bool {
	_, isPlayed := e.playedAbility()
	switch {
	case isPlayed, e.isSizeWord(), e.listsPowers(), e.name.tells(affliction):
		return false
	}
	w := e.asWeapon()
	return !w.leads && !w.hasFullNumbers()
}

// describesBolt reports whether the entry is named Bolt, and has no numbers of its own to play by.
func (e entry) describesBolt() bool {
	return e.at(0).is("bolt") && e.name.at(1).kind != word && e.mayBePower()
}

func (e entry) isRockAndRoll() bool {
	spellings := []string{"rockandroll", "rocknroll", "rockroll"} // The last was "Rock & Roll".
	return slices.Contains(spellings, lettersOf(e.name.String()))
}

func (e entry) isSizeWord() bool {
	return e.in == abilities && len(e.name) == 1 && sizeWords[e.name[0].key] != ""
}

// listsPowers reports whether the text of an Edge or an ability is a list of powers.
func (e entry) listsPowers() bool {
	switch {
	case !e.text.hasWord(): // Power Points: 20
		return false
	case e.name.tells(affliction): // Magic Resistance: +2 against bolt.
		return false
	case labels[e.name[0].key] == powers: // Spells: fear
		return true
	}
	return e.name.tells(magic) && e.has("bolt") // Shaman's Magic: He knows bolt.
}

// upToArmorPoints is the "Armor +2" of an entry, without the text after it.
func (e entry) upToArmorPoints() tokens {
	const farthest = 5 // from the name
	start := e.tokens[:min(len(e.tokens), len(e.name)+farthest)]
	points := slices.IndexFunc(start, func(t token) bool { return t.kind == number })
	return start[:points+1]
}

// readBolt reads the power, which always does the same damage to one target.
func (r *blockReader) readBolt(e entry) {
	w := e.details()
	w.name = e.at(e.index("bolt")).text
	w.values[damage] = boltDamage
	w.values[area] = ""
	w.place = inAbility
	w.source = natural
	w.leads = true
	r.add(w)

	const longestName = 2 // Fire Bolt
	switch at := e.index("bolt"); {
	case at < longestName, at > len(e.name) && at < e.pastBrackets(len(e.name)): // Mind Spike (bolt)
		e.tokens[:at+1].mark(taken)
	default: // Other words before it may be other powers.
		e.tokens[at : at+1].mark(taken)
	}
	e.description().markAllButNames(taken)
}

// readAttack reads an entry that may be an attack, and lists it if it is none.
func (r *blockReader) readAttack(e entry) {
	const longestName = 8
	mayBeGear := e.at(0).startsLine && r.has(shooting)
	if e.listsWeapons(mayBeGear) {
		r.readItems(e.tokens, e.in)
		return
	}
	w := e.asWeapon()
	w.mayBeGear = mayBeGear
	switch w.kind = r.kindOf(&w); {
	case w.kind == unplayedAttack:
		r.unplayed.Attacks = append(r.unplayed.Attacks, w.title())
		w.markRead()
	case w.kind != noWeapon:
		r.keep(w)
		r.listIfItMatters(e.tokens[:len(e.name)+len(e.description())])
	case w.isShield() && w.has(coverGiven): // Tower Shield: -2 Cover
		r.keepShield(w)
	case len(e.name) > longestName, e.name[0].kind != word, e.hasCount:
		return // It has no name to be listed by, so all of it is left.
	default:
		r.listByTitle(e.title())
	}
	e.description().markAllButNames(taken)
}

// listsWeapons reports whether an entry holds weapons that have names of their own,
// as "Arms: axe (Str+d6), bow (12/24/48, 2d6)" does.
func (e entry) listsWeapons(mayBeGear bool) bool {
	const longestName = 2 // More words before a bracket are a sentence.
	items := slices.DeleteFunc(itemsIn(e.tokens), func(it item) bool {
		return !it.hasFullNumbers() || !it.opener.is("(", ":")
	})
	switch {
	case len(items) == 0:
		return false
	case e.in == powers && !mayBeGear && !items[0].usesStrength(): // dart (12/24/48, 2d6)
		return false
	case len(items) > 1:
		return true
	}
	return items[0].opener.is("(") && len(strings.Fields(items[0].name)) <= longestName
}

// asWeapon takes the whole entry for one weapon.
func (e entry) asWeapon() weapon {
	w := e.details()
	w.name = weaponName(e.name)
	w.words = e.name
	w.named = e.name
	w.place = inAbility
	if e.in == powers {
		w.place = inPower
	}

	first := e.skip(len(e.name), ":", "—", "-", ".", "(")
	switch {
	case e.at(first).kind != dice: // Spines: Range 6/12/24, Damage 2d4
		_, _, end := e.detailAt(first, true)
		w.leads = end > first && w.has(damage)
	case e.endsNote(first + 1): // Sting: d6
		w.take(damage, e.at(first).key, e.tokens, first, first+1)
		w.leads = true
	default: // "Slam: 2d6 damage" leads, but "Arms: 2d6 of them" does not.
		w.leads = e.isDamage(first)
	}
	w.source = mentioned
	if w.leads {
		w.source = natural
	}
	return w
}

// details gathers those of an entry, up to the end of the sentence that has its damage.
// Later sentences tell of special cases, as in "Str+d6. On a raise it has AP 4."
func (e entry) details() (w weapon) {
	isLater := false
	for i := 1; i < len(e.tokens); {
		if e.at(i).is(".") && w.has(damage) && !e.at(i+1).isDetailLabel() {
			isLater = true
		}
		d, value, end := e.detailAt(i, w.has(shortRange))
		switch {
		case value == "":
		case !isLater, w.takesFromLaterSentence(d):
			w.take(d, value, e.tokens, i, end)
		}
		i = max(end, i+1)
	}
	return w
}

// takesFromLaterSentence reports whether a detail holds for an attack wherever its entry says it.
func (w *weapon) takesFromLaterSentence(d detail) bool {
	switch d {
	case heavy, oneUse: // Str+d10. It counts as a Heavy Weapon.
		return true
	case area, shortRange: // 3d6 damage. It fills a cone.
		return !w.usesStrength()
	}
	return false
}
