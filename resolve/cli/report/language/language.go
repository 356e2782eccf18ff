// Package language holds every word that a result can have, in each language.
package language

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
func (p Phrase) With(args ...layout.Text) layout.Text {
	filled := make(layout.Text, 0, 1+2*len(args))
	for rest := string(p); rest != ""; {
		before, after, found := strings.Cut(rest, "%")
		if before != "" {
			filled = append(filled, layout.Prose(before)...)
		}
		if !found {
			break
		}
		arg := args[after[0]-'1']
		if needsHyphen(before, arg) {
			filled = append(filled, layout.Prose("-")...)
		}
		filled = append(filled, arg...)
		rest = after[1:]
	}
	return filled
}

// needsHyphen reports whether a Hebrew prefix, such as that for "and", would run into
// a digit or into a word of another script.
func needsHyphen(before string, arg layout.Text) bool {
	const prefixes = "ובכלמהש"
	if last, _ := utf8.DecodeLastRuneInString(before); !strings.ContainsRune(prefixes, last) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(arg.String())
	return unicode.In(first, unicode.Digit, unicode.Letter) && !unicode.Is(unicode.Hebrew, first)
}

// A Verb is a phrase for one fighter, and one for several.
type Verb [2]Phrase

// For picks the phrase for so many fighters.
func (v Verb) For(fighters int) Phrase { return v[min(max(fighters, 1), 2)-1] }

// A Plural has a phrase for each of a language's forms of number.
type Plural []Phrase

// Count puts a number into words.
func (l *Language) Count(p Plural, n int) layout.Text {
	return p[l.Form(n)].With(layout.Number(n))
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
		return layout.Number(n)
	}
	return l.Numerals[n-1].With()
}

// A Language is every word that a result can hold. The English one shows what
// goes into each phrase. No phrase may depend on the gender or number of a name.
type Language struct {
	RightToLeft bool
	Form        func(n int) int // which of a plural's phrases fits n

	// Definite gives the name of a group, which is a plural, its article.
	Definite func(name string) layout.Text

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
	Endings                                                   map[resolve.Ending]Ending

	// Attacks, and other rolls.
	Shooting, Melee, Needs, NeedsWith                            Phrase
	DamageIs, AgainstToughness, TypedDamage                      Phrase
	OneTarget, ShakenTargets, Hit, Raise, Missed, NoHarm, Shaken Phrase
	Tally, Losses, NoLosses, OutOrWounded, TakenForExtras, AP    Phrase
	RollTitle, RollAgainst, Success, Failure, Succeeded          Phrase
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
	NewFight, FireTitle, Unplayed, Arrivals, ArrivalOf, Holds           Phrase
	GainsBenny, AHit, OneHit, SomeoneHits, AttackRoll, Wasted, IsOut    Phrase
	AllSoaked, AfterSoak, SoakFails, SoakRoll                           Phrase
	IfStillShaken, ShakenAgain, IfToughness, Morale, StandsFirm, Breaks Phrase
	Stood, GoDown, Recover, StillShaken, Attack, Miss, OutOfReach       Verb
	More                                                                Plural

	// The players' turn.
	APlayer, PlayersMiss, PlayersBenny, For, ShotsNeed, MeleeNeeds Phrase
	Against, OnlyHeavy                                             Phrase
	MayAttack, MustRecover, MustSoak, RollSpirit                   Verb

	// The state of the fight.
	Strength, AllAre, OutWith, UnlessSoaked, MoreUnlessSoaked, HoldTheField Phrase

	// The GM's orders and hits.
	StrikeTitle, Struck, HitsLand, TheirHitsLand        Phrase
	Aiming, HoldingFire, HoldingNow, ByHand, Mod, ModIn Phrase
	HoldFire                                            Verb

	// The units that the GM plays by hand.
	Option, SeveralDice, ShootingSkill, FightingSkill, AlsoHas Phrase
	SoaksWith, RecoversWith, MoraleWaits                       Phrase

	// Hints.
	Recall, RecallOnly, Before, AnySoak, AnyRecovery, LastHarm Phrase
	Wants                                                      map[fight.Need]Phrase

	// The recap.
	SoFar, WholeStory, RoundLabel, Said, Scores, ScoresAndTakesOut Phrase
	Quiet, JustBegun, NotBegun, NothingYet                         Phrase
	AfterQuiet, QuietSince                                         Plural

	// A fight before the one that is told, and notes that have no marks.
	EarlierFight, NoStoryTitle, NoStory, GoesOn, IsOver Phrase

	// What the notes lack.
	LacksRound, LacksRounds, LacksStart, LacksMiddle, LacksEnd, FallenByThen Phrase

	// The cards in a recap.
	Leads, ThenComes, SideAt, NoCards               Phrase
	CostsLead, TwoCostsLead, StillBehind            Phrase
	BlockedFor, ObstacleFor, ClearedBy, DisasterFor Phrase
	AtRange                                         map[resolve.Range]Phrase

	// The losses in a recap. These are clauses, without a full stop.
	Falls, FallsTo, AllTo, SomeTo, Besides, LeftShaken Phrase
	Fall, AreBack, Take, TakeFrom, AreHealed           Verb
	NoLastingHarm, Tire, AreLessTired, AreRested       Verb
	Left                                               Plural

	// Lists.
	And, Or, OfThe, OneMoreOf Phrase
	Numerals                  [10]Phrase // from one up, for counting fighters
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
