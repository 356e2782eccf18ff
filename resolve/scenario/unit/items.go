package unit

import (
	"slices"
	"strings"
)

// readItems reads the weapons and shields of Gear, or of any text that is not cut into entries.
func (r *blockReader) readItems(ts tokens, in section) {
	for i, it := range itemsIn(ts) {
		w := it.weapon
		w.place = placeOfItem(in)
		w.source = sourceOfItem(&w, in)
		if i > 0 && it.isAlternative() {
			w.source = mentioned
		}
		w.leads = r.isNamedAndLeads(it, in)
		w.name = it.ownName()
		r.add(w)
	}
}

func placeOfItem(in section) place {
	switch in {
	case gear:
		return inGear
	case loot:
		return inLoot
	}
	return inText
}

func sourceOfItem(w *weapon, in section) source {
	switch {
	case in == gear && strings.HasPrefix(strings.ToLower(w.name), "unarmed"):
		return natural // Character builders put it at the top of the weapons.
	case in == gear:
		return carried
	case in == abilities && w.hasFullNumbers():
		return natural
	}
	return mentioned
}

// isNamedAndLeads reports whether an item is written like "Slam: 2d6" or "Slam - 2d6".
func (r *blockReader) isNamedAndLeads(it item, in section) bool {
	if in == unlabelled && len(r.parts) > 1 {
		return false // What stands above the first label is lore, as in "Number appearing: 2d6".
	}
	return it.name != "" && it.has(damage) && it.opener.is(":", "—", "-")
}

// An item is a name and the details that follow it.
type item struct {
	weapon
	opener token // the one before its first detail, such as a bracket or a colon
	closed bool  // Its details stood in brackets, which have ended.

	sentence tokens // up to its first detail, if that stands in the middle of one
}

func (it *item) awaitsDamage() bool { return it.has(shortRange) && !it.has(damage) }

// isAlternative reports whether an item that follows another holds only at times.
func (it *item) isAlternative() bool {
	if it.name == "" { // spear (Str+d6, or Str+d8 in two hands)
		return true
	}
	isOfASentence := func(word string) bool { return slices.Contains(wordsOfASentence, word) }
	words := strings.Fields(strings.ToLower(it.name))
	return slices.ContainsFunc(words, isOfASentence) // One in five has a Sten (2d6).
}

// ownName is an item's name without the sentence that it stands in, which may leave nothing.
func (it *item) ownName() string {
	isUnknown := thingCalled(it.name) == unknownName
	if isUnknown && it.sentence != nil { // They have clubs; these are Str+2 weapons.
		it.sentence.markAllButNames(aside)
		return ""
	}
	words := strings.Fields(it.name)
	for i, word := range slices.Backward(words) { // They carry an axe (Str+d6).
		endsLeadIn := word == "a" || word == "an" || slices.Contains(wordsOfASentence, word)
		if endsLeadIn && it.isAlternative() && i+1 < len(words) {
			it.named.mark(aside)
			return strings.Join(words[i+1:], " ")
		}
	}
	return it.name
}

// wordsOfASentence are in no weapon's name, so an item that has one is only being talked about.
var wordsOfASentence = []string{
	"has", "have", "carries", "carry", "uses", "use", "wields", "wield", "may", "can", "will",
	"she", "they", "some", "sometimes", "once", "if", "when",
}

// itemsIn finds the items that have details in some text, however they are set apart.
func itemsIn(ts tokens) []item {
	r := itemReader{tokens: ts, items: []item{{closed: true}}}
	for i := 0; i < len(ts) && len(r.items) <= maxWeapons; {
		d, value, end := ts.detailAt(i, !r.isInName && r.last().awaitsDamage())
		switch {
		case end == i || ts[i].isRead():
			r.passWord(i)
			end = i + 1
		case value == "": // "AP —" says nothing.
			if !ts.at(end).continuesPhrase() {
				ts[i:end].mark(aside)
			}
		case d.isMinor() && r.hasNewName: // "buckler (Parry 1)" is no weapon.
		default:
			r.takeDetail(d, value, i, end)
		}
		i = end
	}
	return r.items[1:]
}

// An itemReader cannot go by commas, since those part an item's details as well as the items.
// So it remembers the last words that could be a name, and decides at the next detail.
type itemReader struct {
	tokens
	items         []item // The first is a placeholder, so that there always is a last one.
	name          tokens // the last words outside brackets
	nameStart     int    // the index of the first of them
	sentenceStart int    // the index after the last full stop, bullet or detail
	hasNewName    bool   // Those words came after the last detail.
	isInName      bool   // No comma or detail has ended them yet.
}

func (r *itemReader) last() *item { return &r.items[len(r.items)-1] }

// passWord takes a token that is no detail. It may belong to the name of the next item.
func (r *itemReader) passWord(i int) {
	switch t := r.at(i); {
	case t.depth > 0: // Nothing in brackets is a name.
	case t.is("notes"): // In "Rifle (2d8). Notes: AP 2", the last item goes on.
		r.tokens[i : i+1].mark(aside)
		r.last().closed = false
		r.isInName = false
	case t.is(")") && !r.hasNewName:
		r.last().closed = true
	case r.endsItemName(i):
		if t.is(".", bullet) {
			r.sentenceStart = i + 1
		}
		r.isInName = false
	case t.is("and", "or", "with") && !r.isInName: // This joins two items.
	case t.is("(", ")", ":", "doing", "does", "dealing", "deals"), t.isDash():
		// These stand between a name and its details.
		if t.kind == word {
			r.tokens[i : i+1].mark(aside)
		}
	case r.isInName && !r.beginsNewLine(i):
		r.name = append(r.name[max(len(r.name)-maxNameLength, 0):], t)
	case t.kind != sign:
		r.name = tokens{t}
		r.nameStart = i
		r.hasNewName = true
		r.isInName = true
	}
}

// endsItemName reports whether the words after i cannot belong to the same name as those before.
func (ts tokens) endsItemName(i int) bool {
	if ts[i].isRead() || ts.endsPhrase(i) || ts[i].isSpacedSlash() {
		return true
	}
	return ts[i].is(":") && ts.at(i+1).kind == word && !ts.beginsDetail(i+1) // Kit: bow
}

// takeDetail gives the detail from i to end to the last item, or to a new one.
func (r *itemReader) takeDetail(d detail, value string, i, end int) {
	if r.beginsItem(d, value, i) {
		r.items = append(r.items, item{opener: r.at(i - 1)})
		if r.hasNewName {
			r.nameLast(i, end)
		}
	}
	r.last().take(d, value, r.tokens, i, end)
	r.sentenceStart = end
	r.hasNewName = false
	r.isInName = false
}

// beginsItem reports whether the detail at i is the first of a new item.
func (r *itemReader) beginsItem(d detail, value string, i int) bool {
	last := r.last()
	isMain := d == damage || d == shortRange
	isGunDamage := d == damage && !strings.HasPrefix(value, "Str")
	isSetOff := r.at(i).depth > 0 || r.at(i-1).is(":", "—", "-")
	switch {
	case len(r.items) == 1:
		return true
	case isGunDamage && last.awaitsDamage() && !last.closed: // Rifle 15/30/60, full power: 2d8
		return false
	case isMain && last.has(d): // No item has a second damage, or a second range.
		return true
	case r.isInName && isMain: // axe Str+d6
		return true
	case r.isInName && isSetOff: // shield (-2 Cover)
		return true
	case !r.hasNewName:
		return false
	case d == ownSkill && last.has(d): // prod, Fighting, 2d6, gun, Shooting, 2d8
		return true
	case last.closed: // axe (Str+d6), rifle, RoF 3
		return true
	}
	return d == shortRange && last.has(damage) // sword Str+d8, bow, 12/24/48
}

// nameLast names the item whose first detail stands from i to end.
func (r *itemReader) nameLast(i, end int) {
	last, name := r.last(), r.name
	skill, die := r.at(i-3), r.at(i-2)
	switch {
	case die.kind != dice, die.key[0] != 'd', name[len(name)-1] != die:
	case skill.stat.isAttackSkill() && len(name) > 1: // Knife Fighting d8 (Str+d4)
		last.take(ownSkill, string(skill.stat), r.tokens, i-3, i-1)
		name = name[:len(name)-2]
	case last.opener.is("("): // Bite d8 (Str+d6)
		last.take(ownDie, die.key, r.tokens, i-2, i-1)
		name = name[:len(name)-1]
	}
	if sort := r.at(r.nameStart - 2); r.isVariety(name) { // Sword, Long (Str+d8)
		sort.spaced = true
		name = append(name, sort)
		r.nameStart -= 2
	}
	last.name = weaponName(name)
	last.named = r.tokens[r.nameStart:i]
	goesOn := r.at(end).isLowerCaseWord() || r.at(end).is(".")
	if len(name) > 1 && last.opener == name[len(name)-1] && last.opener.isLowerCaseWord() && goesOn {
		last.sentence = r.tokens[r.sentenceStart:i]
	}
}

// isVariety finds the Long of "Sword, Long", as the books' tables and character builders write it.
func (r *itemReader) isVariety(name tokens) bool {
	at := r.nameStart - 2
	if len(name) != 1 || !r.at(at).isTitled() || !r.at(at+1).is(",") || !r.standsApart(at) {
		return false
	}
	sort := thingCalled(r.at(at).text)
	isWeapon := sort == gun || sort == meleeWeapon
	return isWeapon && name[0].isTitled() && thingCalled(name[0].text) == unknownName
}

// weaponName makes some words a name that a unit line can hold. It drops a count such as "2×",
// an article, and the first words of a name that is too long.
func weaponName(ts tokens) string {
	if ts.at(0).kind == number && ts.at(1).is("×", "x") {
		ts = ts[2:]
	}
	name := []rune(nameSigns.Replace(ts[ts.skip(0, "a", "an"):].String()))
	fitting := string(name[max(len(name)-maxNameLength, 0):])
	if _, wholeWords, ok := strings.Cut(fitting, " "); ok && len(name) > maxNameLength {
		fitting = wholeWords
	}
	_, fitting = cutWeaponName(fitting)
	return fitting
}

var nameSigns = strings.NewReplacer("(", "", ")", "", ",", "", ";", "")
