package unit

import (
	"slices"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// A stat is known by its English name. The empty stat stands for a word that names none.
type stat string

const (
	shooting    stat = "shooting"
	fighting    stat = "fighting"
	spirit      stat = "spirit"
	vigor       stat = "vigor"
	strength    stat = "strength"
	mainDamage  stat = "damage" // of the ranged weapon, or else of the only one
	toughness   stat = "toughness"
	mainAP      stat = "ap"
	rof         stat = "rof"
	parry       stat = "parry"
	bennies     stat = "bennies"
	cover       stat = "cover"
	meleeDamage stat = "melee"
	meleeAP     stat = "melee ap"
	arrives     stat = "arrives"
	size        stat = "size"

	unusedStat stat = "unused" // any of unusedStats
)

var (
	usedStats = []stat{
		shooting, fighting, spirit, vigor, strength, mainDamage, toughness, mainAP, rof, parry,
		bennies, cover, meleeDamage, meleeAP, arrives, size,
	}
	arcaneSkills   = []stat{"spellcasting", "faith", "psionics", "weird science", "focus"}
	throwingSkills = []stat{"athletics", "throwing"}

	// unusedStats are in the books' stat blocks, but play no part in a skirmish.
	unusedStats = []string{
		"attributes", "skills", "derived", "edges", "powers", "pace", "range", "shots", "charisma",
		"agility", "smarts", "academics", "battle", "boating", "climbing", "common knowledge",
		"driving", "electronics", "gambling", "guts", "hacking", "healing", "intimidation",
		"investigation", "knowledge", "language", "lockpicking", "navigation", "notice", "occult",
		"performance", "persuasion", "piloting", "repair", "research", "riding", "science",
		"stealth", "streetwise", "survival", "swimming", "taunt", "thievery", "tracking",
	}

	synonyms = map[string]stat{
		"rate of fire": rof, "vigour": vigor, "benny": bennies, "dmg": mainDamage, "str": strength,
	}
)

// statNamed finds a stat in any letter case or language.
func statNamed(name string) stat {
	name = text.English(strings.ReplaceAll(strings.ToLower(name), "-", " "))
	switch {
	case slices.Contains(usedStats, stat(name)), stat(name).isOtherSkill():
		return stat(name)
	case slices.Contains(unusedStats, name):
		return unusedStat
	}
	return synonyms[name]
}

func (s stat) isArcane() bool { return slices.Contains(arcaneSkills, s) }

func (s stat) isThrowing() bool { return slices.Contains(throwingSkills, s) }

// isOtherSkill reports whether s is a skill of attack other than Shooting and Fighting.
func (s stat) isOtherSkill() bool { return s.isArcane() || s.isThrowing() }

func (s stat) isAttackSkill() bool { return s == shooting || s == fighting || s.isOtherSkill() }

// title is the name of a skill as the books print it, such as "Weird Science".
func (s stat) title() string {
	words := strings.Fields(string(s))
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}

// stats are what a line or a block says of a unit. A value stays as it was written until the
// unit is built, since it may never be played: a heading may replace a block's Shooting d7.
type stats struct {
	values      map[stat]string
	sizeByWord  string // the Size that a word such as Large stands for
	shieldCover string
	abilities   ability.Set
	weapons     []weapon
	weaponCount [sourceCount]int // how many of them each source has given
	unplayed    fight.Unplayed

	attacksAreHeavy bool   // It is Gargantuan.
	rockAndRoll     string // the name of that Edge as it was written, if the unit has it

	isBlock bool // A block's missing skill is d4-2, where a line's is d6.
}

// has reports whether any of the stats is given.
func (s *stats) has(names ...stat) bool {
	return slices.ContainsFunc(names, func(name stat) bool { return s.values[name] != "" })
}

// onlyFights reports whether the unit has Fighting but no Shooting.
func (s *stats) onlyFights() bool { return s.has(fighting) && !s.has(shooting) }

// onlyShoots reports whether the unit has Shooting but no Fighting.
func (s *stats) onlyShoots() bool { return s.has(shooting) && !s.has(fighting) }
