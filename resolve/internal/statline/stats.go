// Package statline takes a unit line apart into its head and its stats, as
// people paste them. The values stay text, for package fight to judge.
package statline

import (
	"cmp"
	"maps"
	"strings"
	"sync"

	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// A Stat is one that a skirmish uses.
type Stat int8

// The stats.
const (
	Shooting Stat = iota
	Fighting
	Spirit
	Vigor
	Strength
	Damage
	Toughness
	AP
	RoF
	Parry
	Bennies
	Cover
	Melee
	MeleeAP
	Arrives
	statCount

	Other Stat = -1 // what a book's stat block has besides
)

var statNames = [statCount]string{
	"shooting", "fighting", "spirit", "vigor", "strength", "damage", "toughness", "ap", "rof", "parry",
	"bennies", "cover", "melee", "melee ap", "arrives",
}

func (s Stat) String() string { return statNames[s] }

var synonyms = map[string]Stat{"rate of fire": RoF, "vigour": Vigor, "benny": Bennies, "dmg": Damage, "str": Strength}

const otherStats = "attributes,skills,derived,edges,pace,range,shots,charisma,size,agility,smarts," +
	"academics,athletics,battle,boating,climbing,common knowledge,driving,electronics,faith,focus,gambling,guts," +
	"hacking,healing,intimidation,investigation,knowledge,language,lockpicking,navigation,notice,occult," +
	"performance,persuasion,piloting,psionics,repair,research,riding,science,spellcasting,stealth,streetwise," +
	"survival,swimming,taunt,thievery,throwing,tracking,weird science"

var byTerm = sync.OnceValue(func() map[string]Stat {
	all := make(map[string]Stat, 80)
	maps.Copy(all, synonyms)
	for stat, name := range statNames {
		all[name] = Stat(stat)
	}
	for name := range strings.SplitSeq(otherStats, ",") {
		all[name] = Other
	}
	return all
})

// Named finds a stat by a name that is tidy already, in any letter case or language.
func Named(name string) (Stat, bool) {
	return OfTerm(text.English(strings.ReplaceAll(strings.ToLower(name), "-", " ")))
}

// OfTerm is [Named] for a name that is in lower case and in English.
func OfTerm(term string) (Stat, bool) {
	if stat, ok := byTerm()[term]; ok {
		return stat, true
	}
	return Other, false
}

// Stats are each stat's value as it was written, or "", and the abilities.
type Stats struct {
	Values    [statCount]string
	Abilities ability.Set
}

// Has reports whether a stat is given.
func (s *Stats) Has(stat Stat) bool { return s.Values[stat] != "" }

// Fill gives a stat a value, unless it has one.
func (s *Stats) Fill(stat Stat, value string) { s.Values[stat] = cmp.Or(s.Values[stat], value) }

// Move makes one stat's value, if it has one, that of another.
func (s *Stats) Move(from, to Stat) {
	s.Values[to], s.Values[from] = cmp.Or(s.Values[from], s.Values[to]), ""
}

// CutStrength gives what follows "Str" in damage such as Str+d6.
func CutStrength(damage string) (rest string, ok bool) {
	end := strings.IndexAny(damage+"+", "+-")
	stat, _ := Named(damage[:end])
	return strings.TrimSuffix(damage[end:], "+"), stat == Strength
}
