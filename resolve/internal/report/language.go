package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/internal/layout"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Lang is the code of a language, which also names its folder of terrains.
type Lang string

// The languages. English is the default.
const (
	English Lang = "en"
	Hebrew  Lang = "he"
)

// languages is filled by the languages' own files. Only the one in use is built.
var languages = map[Lang]func() *language{}

func langs() []Lang { return slices.Sorted(maps.Keys(languages)) }

func (l Lang) language() *language { return languages[l]() }

// UnmarshalText reads a code in any letter case.
func (l *Lang) UnmarshalText(word []byte) error { return text.Choose(l, string(word), langs()...) }

// Choices lists the codes for a shell to complete.
func (Lang) Choices() []string { return text.Strings(langs()) }

// A phrase is a whole sentence or label, with %1, %2... for what goes into it.
type phrase string

func (p phrase) with(args ...line) line {
	filled := make(line, 0, 1+2*len(args))
	for rest := string(p); rest != ""; {
		before, after, found := strings.Cut(rest, "%")
		if before != "" {
			filled = append(filled, layout.Prose(before)...)
		}
		if !found {
			break
		}
		filled, rest = append(filled, args[after[0]-'1']...), after[1:]
	}
	return filled
}

// A plural has a phrase for each of a language's forms of number.
type plural []phrase

func (l *language) count(p plural, n int) line { return p[l.form(n)].with(layout.Number(n)) }

// some is count, but empty for none.
func (l *language) some(p plural, n int) line {
	if n == 0 {
		return nil
	}
	return l.count(p, n)
}

func (l *language) name(name resolve.Name) line {
	return layout.Quoted(cmp.Or(l.names[string(name)], string(name)))
}

func (l *language) sideName(name resolve.Name) line { return l.name(name).In(layout.Strong) }

// A language is every word that a result can hold. The English one shows what
// goes into each phrase. No phrase may depend on the gender or number of a name.
type language struct {
	code  Lang
	brief bool
	names map[string]string // translations

	rightToLeft bool
	form        func(n int) int // which of a plural's phrases fits n

	// Headings.
	round, openRound, seed                     phrase
	dealTitle, resolveTitle, complicationTitle phrase
	oddsTitle, endTitle                        phrase

	// Rolls.
	skills                   map[roll.Skill]phrase
	reasons                  map[roll.Reason]phrase
	die, wild, typed         phrase
	critical, passed, failed phrase
	helper, mostHelp         phrase
	cards                    plural
	redJoker, blackJoker     phrase

	// Verdicts.
	ranges                                map[resolve.Range]phrase
	statuses                              map[resolve.Status]phrase
	leadLost, leadLostAtEnd, jokerBonus   phrase
	someObstacle, someDisaster, someBlock phrase
	toRoll, toRollWith                    phrase
	cleared, disaster                     phrase
	advantageRule, ambushCancelled        phrase
	endings                               map[resolve.Ending]ending

	// Attacks.
	shooting, melee, needs, needsWith       phrase
	damageIs, againstToughness, typedDamage phrase
	oneTarget, shakenTargets                phrase
	hit, raise, missed                      phrase
	noHarm, shaken                          phrase
	hits, raises, wounds, out, shakenCount  plural
	tally, losses, noLosses, outOrWounded   phrase

	takenForExtras, ap phrase

	// Other rolls.
	rollTitle, rollAgainst, success, failure, succeeded phrase

	// Fire.
	newFight, fireTitle                                                    phrase
	holds, noAttacks, stray                                                phrase
	playerShaken, playersShoot, playersShootAny, playersMelee, playersMiss phrase
	recovers, staysShaken, playerMaybeShaken                               phrase
	recovered, stillShaken, misses                                         plural
	takes, take, isOut, shakenAnd                                          phrase
	soaked, beforeSoak, shakenAgain, inAll, raiseDie                       phrase
	morale, standsFirm, breaks                                             phrase
	briefStatuses                                                          map[resolve.Status]phrase

	// Losses.
	strength, halved, belowHalf, unsettled, lost phrase
	gone                                         map[resolve.Ending]phrase
	dead, wounded, fit                           plural
	lossColumns                                  [8]phrase

	// Hints.
	recall, recallOnly                               phrase
	wantTracking, wantObstacle, wantObstacleBefore   phrase
	wantDamage, miss, beforeJoker, wantHarm, andHarm phrase
	wantRecovery, andRecovery                        phrase

	// Odds.
	threeOrMore                                   phrase
	rangeNames                                    map[resolve.Range]phrase
	blockOdds, obstacleOdds, disasterOdds         phrase
	attackOdds, firstOdds, ambushOdds             phrase
	fromRoundTo, attacks, disasters, endsByAmbush phrase
	unchanged, openLength                         phrase

	holdsField, isBeaten, retreats      phrase
	meanLosses, meanOf, lossOdds, goOut phrase
	overall, simulated, defaultStats    phrase

	// The table.
	tableTitle, highestCard, rangeHead, ifClub phrase
	ranks                                      map[cards.Rank]phrase
	rankSpan, shortOrMelee                     phrase
	clubBlocks, clubRoll, clubRollAt           phrase
	clubRisksLead, tableNote                   phrase
}

// An ending is told in full in a result, and in short on its done: line.
type ending struct{ story, summary phrase }
