// Package language holds every word that a result can have, in each language.
package language

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Code names a language, and its folder of terrains.
type Code string

// The languages. English is the default.
const (
	English Code = "en"
	Hebrew  Code = "he"
)

var languages = map[Code]*Language{English: &english, Hebrew: &hebrew}

// Codes lists the languages.
func Codes() []Code { return slices.Sorted(maps.Keys(languages)) }

// Language is the one with this code. All callers share it.
func (c Code) Language() *Language { return languages[c] }

// UnmarshalText reads a code in any letter case.
func (c *Code) UnmarshalText(word []byte) error { return text.Choose(c, string(word), Codes()...) }

// Choices lists the codes for a shell to complete.
func (Code) Choices() []string { return text.Strings(Codes()) }

// A Phrase is a whole sentence or label, with %1, %2... for what goes into it.
type Phrase string

// With fills the phrase in.
func (p Phrase) With(args ...layout.Line) layout.Line {
	filled := make(layout.Line, 0, 1+2*len(args))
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

// A Plural has a phrase for each of a language's forms of number.
type Plural []Phrase

// Count puts a number into words.
func (l *Language) Count(p Plural, n int) layout.Line { return p[l.Form(n)].With(layout.Number(n)) }

// Some is Count, but empty for none.
func (l *Language) Some(p Plural, n int) layout.Line {
	if n == 0 {
		return nil
	}
	return l.Count(p, n)
}

// A Language is every word that a result can hold. The English one shows what
// goes into each phrase. No phrase may depend on the gender or number of a name.
type Language struct {
	RightToLeft bool
	Form        func(n int) int // which of a plural's phrases fits n

	// Headings.
	Round, OpenRound, Seed                     Phrase
	DealTitle, ResolveTitle, ComplicationTitle Phrase
	OddsTitle, EndTitle                        Phrase

	// Rolls.
	Skills                   map[roll.Skill]Phrase
	Reasons                  map[roll.Reason]Phrase
	Die, Wild, Typed         Phrase
	Critical, Passed, Failed Phrase
	Helper, MostHelp         Phrase
	Cards                    Plural
	RedJoker, BlackJoker     Phrase

	// Verdicts.
	Ranges                                map[resolve.Range]Phrase
	Statuses                              map[resolve.Status]Phrase
	LeadLost, LeadLostAtEnd, JokerBonus   Phrase
	SomeObstacle, SomeDisaster, SomeBlock Phrase
	ToRoll, ToRollWith                    Phrase
	Cleared, Disaster                     Phrase
	AdvantageRule, AmbushCancelled        Phrase
	Endings                               map[resolve.Ending]Ending

	// Attacks.
	Shooting, Melee, Needs, NeedsWith       Phrase
	DamageIs, AgainstToughness, TypedDamage Phrase
	OneTarget, ShakenTargets                Phrase
	Hit, Raise, Missed                      Phrase
	NoHarm, Shaken                          Phrase
	Hits, Raises                            Plural
	Parts                                   map[fight.Part]Plural
	Tally, Losses, NoLosses, OutOrWounded   Phrase

	TakenForExtras, AP Phrase

	// Other rolls.
	RollTitle, RollAgainst, Success, Failure, Succeeded Phrase

	// Fire.
	NewFight, FireTitle                                                    Phrase
	Holds, NoAttacks, Stray                                                Phrase
	PlayerShaken, PlayersShoot, PlayersShootAny, PlayersMelee, PlayersMiss Phrase
	Recovers, StaysShaken, PlayerMaybeShaken                               Phrase
	Recovered, StillShaken, Misses                                         Plural
	Takes, Take, IsOut, ShakenAnd                                          Phrase
	Soaked, BeforeSoak, ShakenAgain, InAll, RaiseDie                       Phrase
	Morale, StandsFirm, Breaks                                             Phrase
	BriefStatuses                                                          map[resolve.Status]Phrase

	// Losses.
	Strength, Halved, BelowHalf, Unsettled, Lost Phrase
	Gone                                         map[resolve.Ending]Phrase
	Dead, Wounded, Fit                           Plural
	LossColumns                                  [8]Phrase

	// Hints.
	Recall, RecallOnly                             Phrase
	WantTracking, WantObstacle, WantObstacleBefore Phrase
	WantDamage, BeforeJoker, WantHarm, AndHarm     Phrase
	WantRecovery, AndRecovery                      Phrase

	// Odds.
	ThreeOrMore                                   Phrase
	RangeNames                                    map[resolve.Range]Phrase
	BlockOdds, ObstacleOdds, DisasterOdds         Phrase
	AttackOdds, FirstOdds, AmbushOdds             Phrase
	FromRoundTo, Attacks, Disasters, EndsByAmbush Phrase
	Unchanged, OpenLength                         Phrase

	HoldsField, IsBeaten, Retreats      Phrase
	MeanLosses, MeanOf, LossOdds, GoOut Phrase
	Overall, Simulated, DefaultStats    Phrase

	// The table.
	TableTitle, HighestCard, RangeHead, IfClub Phrase
	Ranks                                      map[cards.Rank]Phrase
	RankSpan, ShortOrMelee                     Phrase
	ClubBlocks, ClubRoll, ClubRollAt           Phrase
	ClubRisksLead, TableNote                   Phrase

	// SWADE.
	Confirm, GainsBenny, PlayersBenny Phrase

	// Weapons and abilities.
	ByMelee, ByShooting, Against, Including, MoraleHolds Phrase

	// Allies, arrivals, and players by name.
	And, HoldTheField, Arrivals, ArrivalOf Phrase
	PlayerHits, PlayerMisses, ByName       Phrase
	PlayerOut, RowsOfOdds, OfSide          Phrase

	AnyPlayerOut, Unplayed Phrase
	More                   Plural

	// The recap.
	Said, SoFar, WholeStory, RoundLabel       Phrase
	TakesOut, AttacksTakeOut, AllOut, ManyOut Phrase
	DisasterFor, TakesWounds, GoesOut         Phrase
	NobodyFalls, NobodyAttacks, JustBegun     Phrase

	OneOf Phrase

	Scores, ScoresAndTakesOut Phrase

	HitAgain, PlayersShootMost, Stood, OnlyIfShaken Phrase
}

// An Ending is told in full in a result, and in short on its done: line.
type Ending struct{ Story, Summary Phrase }

// Scene is the terrain's text for a side's complication, or a general one.
func (l *Language) Scene(side resolve.Side) string {
	if side.Verdict.Complication == resolve.SightBlocked {
		return cmp.Or(side.Scene.Text, string(l.SomeBlock))
	}
	return cmp.Or(side.Scene.Text, string(l.SomeObstacle))
}

// DisasterScene is the terrain's text for a side's disaster, or a general one.
func (l *Language) DisasterScene(side resolve.Side) string {
	return cmp.Or(side.Scene.Disaster, string(l.SomeDisaster))
}
