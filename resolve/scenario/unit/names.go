package unit

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A nameKind is what the name of an item or an entry tells about it.
type nameKind int

const (
	unknownName nameKind = iota
	gun                  // or a bow
	launcher             // It fires once.
	meleeWeapon
	areaWeapon
	supplies // Its dice heal, or say how many there are.

	attackPower // It is an attack even without numbers, and is not played.
	affliction  // Its text may speak of damage or of bolt, but it is no attack.
	magic       // Its text is a list of powers.
)

// tellingNames has the words that tell what a thing is. A plural in s tells the same.
// One that begins with a hyphen may also be the end of a word, as in "greatsword".
var tellingNames = byWord(map[nameKind][]string{
	gun: {
		"-gun", "-bow", "pistol", "revolver", "derringer", "rifle", "carbine", "musket",
		"blunderbuss", "flintlock", "smg", "mg", "-cannon", "blaster", "laser", "sling",
		"רובה", "אקדח", "מקלע", "תותח", "קשת",
	},
	launcher: {"bazooka", "panzerfaust", "panzerschreck", "piat", "rpg", "rocket", "missile"},
	meleeWeapon: {
		"-sword", "-blade", "-axe", "-hammer", "-saw", "-knife", "knives", "dagger", "bayonet",
		"-saber", "-sabre", "cutlass", "rapier", "scimitar", "katana", "machete", "hatchet",
		"tomahawk", "cleaver", "scythe", "spear", "pike", "lance", "halberd", "club", "mace",
		"maul", "flail", "-staff", "torch", "baton", "prod", "whip", "butt", "knuckle",
		"gauntlet", "fist", "bite", "claw", "fang", "talon", "horn", "tusk", "slam", "tentacle",
		"חרב", "גרזן", "סכין", "פגיון", "חנית", "אלה", "מסור",
	},
	areaWeapon: {
		"grenade", "-granate", "-bomb", "dynamite", "tnt", "explosives", "molotov", "satchel",
		"landmine", "mine", "mortar", "flamethrower", "flamer", "frag", "detonator",
		"רימון", "רימונים", "פצצה", "להביור",
	},
	supplies: {
		"potion", "elixir", "salve", "ointment", "tonic", "herb", "healing", "flask", "vial",
		"bottle", "scroll", "bandage", "-kit", "stim", "stimpack", "ration", "food", "water",
		"gold", "silver", "copper", "gp", "coin", "credit", "dollar", "cash", "money", "gem",
		"purse", "pouch", "ammo", "ammunition", "bullet", "arrow",
		"שיקוי", "זהב", "מטבעות",
	},

	attackPower: {"blast", "burst", "havoc", "pummel", "breath"},
	affliction: {
		"poison", "venom", "disease", "weakness", "sunlight", "regeneration", "resistance",
		"immunity",
	},
	magic: {"magic", "arcane", "spellcaster", "spellcasting", "powers", "spells", "miracles"},
})

// tells reports whether any word of an entry's name is of that kind.
func (ts tokens) tells(kind nameKind) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return tellingNames[t.key] == kind })
}

// thingCalled says what sort of thing has this name. Its last telling word decides, so a "laser
// sword" is a sword and a "sword of the gun god" is one too: what follows "of" counts only if
// nothing before it tells, as in "pair of pistols".
func thingCalled(name string) nameKind {
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	kind := unknownName
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), isNoLetter) {
		switch word {
		case "and", "or": // In "knife and Lebel (2d8)" the numbers are the Lebel's.
			kind = unknownName
		case "of", "in", "on":
			if kind != unknownName {
				return kind
			}
		case "with", "w": // rifle with bayonet
			return kind
		default:
			kind = cmp.Or(thingWord(word), kind)
		}
	}
	return kind
}

// thingWord looks up one word of a name, if it is the word for a thing.
func thingWord(word string) nameKind {
	singular := strings.TrimSuffix(word, "s")
	kind := cmp.Or(tellingNames[word], tellingNames[singular])
	for i := range singular {
		kind = cmp.Or(kind, tellingNames["-"+singular[i:]])
	}
	if kind >= attackPower {
		return unknownName
	}
	return kind
}
