// Package language holds every word that a result can have, in each language.
package language

import (
	"cmp"
	"maps"
	"slices"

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

// A Plural has a phrase for each of a language's forms of number.
type Plural []Phrase

// Count puts a number into words.
func (l *Language) Count(p Plural, n int) layout.Text {
	return p[l.Form(n)].With(layout.Number(n)).As(layout.Grammar{Quantity: layout.QuantityOf(n)})
}

// Some is Count, but empty for none.
func (l *Language) Some(p Plural, n int) layout.Text {
	if n == 0 {
		return nil
	}
	return l.Count(p, n)
}

// Numeral is a count of fighters as a word, or in digits if it is large.
func (l *Language) Numeral(n int) layout.Text {
	if n < 1 || n > len(l.Numerals) {
		return layout.Number(n).As(Fighters(n))
	}
	return l.Numerals[n-1].With().As(Fighters(n))
}

// A Language is every word that a result can hold. The English one shows what
// goes into each phrase.
type Language struct {
	RightToLeft bool
	Form        func(n int) int // which of a plural's phrases fits n

	// Noun is a name as a sentence has it, with any article and its grammar.
	Noun func(Name) layout.Text
	last func(unit layout.Text) layout.Text
	part func(l *Language, count int, unit layout.Text) layout.Text

	// Headings.
	Round, OpenRound, Seed, DealTitle, ResolveTitle     Phrase
	ComplicationTitle, OddsTitle, EndTitle, RecordTitle Phrase

	// Rolls.
	Skills                                          map[roll.Skill]Phrase
	Reasons                                         map[roll.Reason]Phrase
	Die, Wild, Typed, TypedSkill, Critical, Confirm Phrase
	Helpers, MostHelp, RedJoker, BlackJoker         Phrase
	Cards                                           Plural

	// Verdicts.
	Ranges                                                    map[resolve.Range]Phrase
	Statuses                                                  map[resolve.Status]Phrase
	LeadLost, LeadLostAtEnd, JokerBonus                       Phrase
	LeadLostAnyway, LeadLostAnywayAtEnd                       Phrase
	SomeObstacle, SomeDisaster, SomeBlock                     Phrase
	ToRoll, Cleared, Disaster, AdvantageRule, AmbushCancelled Phrase
	EndsSkirmish, EndsWithLosses, EndsInAmbush                Phrase
	Endings                                                   map[resolve.Ending]Ending

	// Attacks, and other rolls.
	Shooting, Melee, Needs, NeedsWith                            Phrase
	DamageIs, AgainstToughness, TypedDamage                      Phrase
	OneTarget, ShakenTargets, Hit, Raise, Missed, NoHarm, Shaken Phrase
	Tally, Losses, NoLosses, OutOrWounded, TakenForExtras, AP    Phrase
	RollTitle, RollAgainst, Success, Failure, Succeeded          Phrase
	ShakenWith                                                   Phrase
	Hits, Raises                                                 Plural
	Parts                                                        map[fight.Part]Plural

	// Losses.
	Lost               Phrase
	Gone               map[resolve.Ending]Phrase
	Dead, Wounded, Fit Plural
	LossColumns        [8]Phrase

	// Odds.
	RangeNames map[resolve.Range]Phrase

	ThreeOrMore, BlockOdds, ObstacleOdds, DisasterOdds, AttackOdds, FirstOdds Phrase
	AmbushOdds, FromRoundTo, Attacks, Disasters, EndsByAmbush, Unchanged      Phrase
	OpenLength, HoldsField, IsBeaten, Retreats, MeanLosses, MeanOf, LossOdds  Phrase
	GoOut, Overall, Simulated, DefaultStats                                   Phrase
	Assumes, RandomTargets, ByProgram, BenniesEach, BenniesFor                Phrase
	PlayerOut, AnyPlayerOut, RowsOfOdds, OfSide                               Phrase

	// The table.
	TableTitle, HighestCard, RangeHead, IfClub, RankSpan, ShortOrMelee Phrase
	ClubBlocks, ClubRoll, ClubRollAt, TableNote                        Phrase
	ClubRisksLead, ClubLosesLead                                       Phrase
	Ranks                                                              map[cards.Rank]Phrase

	// The turns.
	NewFight, FireTitle, Unplayed, Arrivals, ArrivalOf, Holds                       Phrase
	GainsBenny, OneHit, AttackRoll, Wasted, IsOut                                   Phrase
	HitFails, HitShakes, HitWounds, HitFells                                        Phrase // these and AllSoaked agree with the target
	AllSoaked, AfterSoak, SoakFails, SoakRoll                                       Phrase
	IfStillShaken, ShakenAgain, IfToughness, Morale, IsFearless, StandsFirm, Breaks Phrase
	Stood, GoDown, Recover, StillShaken, SomeRecover, Attack, Miss, OutOfReach      Phrase
	More, Others                                                                    Plural

	// The players' turn.
	APlayer, ThePlayers, PlayersBenny, For, ShotsNeed, MeleeNeeds Phrase
	Against, OnlyHeavy                                            Phrase
	MayAttack, MustRecover, MustSoak, RollSpirit                  Phrase

	// The state of the fight.
	Strength, AllAre, OutWith, UnlessSoaked, MoreUnlessSoaked, HoldTheField Phrase

	// The GM's orders and hits.
	StrikeTitle, Struck, HitsLand, TheirHitsLand        Phrase
	Aiming, HoldingFire, HoldingNow, ByHand, Mod, ModIn Phrase
	HoldFire                                            Phrase

	// The units that the GM plays by hand.
	Option, SeveralDice, ShootingSkill, FightingSkill, AlsoHas Phrase
	SoaksWith, RecoversWith, MoraleWaits                       Phrase

	// Hints.
	Recall, RecallOnly, Before, AnySoak, AnyRecovery, LastHarm Phrase
	Wants                                                      map[fight.Need]Phrase

	// The recap.
	SoFar, WholeStory, RoundLabel, Said, Scores, ScoresAndTakesOut Phrase
	Times, Foes                                                    Plural
	RoundSpan, Quiet, NoStrike, JustBegun, NotBegun, NothingYet    Phrase

	// A fight before the one that is told, and notes that have no marks.
	EarlierFight, NoStoryTitle, NoStory, GoesOn, IsOver Phrase

	// What the notes lack.
	LacksRound, LacksRounds, LacksStart, LacksMiddle, LacksEnd, FallenByThen Phrase

	// The cards in a recap.
	Strikes, BothStrike, OnlyStrikes, StrikesFirst, ThenComes   Phrase
	CostsLead, TwoCostsLead, StillBehind                        Phrase
	BlockedFor, ObstacleFor, ClearedBy, DisasterFor, DisasterAt Phrase
	AtRange                                                     map[resolve.Range]Phrase

	// The losses in a recap. These are clauses, without a full stop.
	Falls, FallsTo, SomeTo, LeftShaken                          Phrase
	AreBack, Take, TakeFrom, TakeSomeFrom, SoaksAHit, AreHealed Phrase
	NoLastingHarm, Tire, AreLessTired, AreRested                Phrase
	Left                                                        Plural

	// Lists.
	And, Or, OneMoreOf Phrase
	Numerals           [10]Phrase // from one up, for counting fighters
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
