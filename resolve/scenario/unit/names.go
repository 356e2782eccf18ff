package unit

// A nameKind is what the name of an item or an entry tells about it.
type nameKind int

const (
	unknownName nameKind = iota
	attackPower          // It is an attack even without numbers, and is not played.
	affliction           // Its text may speak of damage or of bolt, but it is no attack.
	magic                // Its text is a list of powers.
)

// tellingNames has the words that tell what a thing is.
var tellingNames = map[nameKind][]string{
	attackPower: {"blast", "burst", "havoc", "pummel", "breath"},
	affliction: {
		"poison", "venom", "disease", "weakness", "sunlight", "regeneration", "resistance",
		"immunity",
	},
	magic: {"magic", "arcane", "spellcaster", "spellcasting", "powers", "spells", "miracles"},
}

// tells reports whether a name has a word of that kind.
func (ts tokens) tells(kind nameKind) bool { return ts.has(tellingNames[kind]...) }
