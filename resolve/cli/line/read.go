// Package line turns a command line into a fight, and a played fight into the
// next command line. The line is all the state that there is.
//
// [Read] is the way in. It takes the same steps for every command, which
// [reader.read] lists in their order:
//
//   - setup.go lays the flags over the scenario, and declares its sides.
//   - arguments.go decides what each argument is: a state, dice, cards or an answer.
//   - sides.go finds the side that each is about, or adds one.
//   - setup.go, troops.go and counts.go make the fight as it stood before this line.
//   - commands.go has a short function for each command, which takes what the table has
//     done in this round. hands.go and answers.go do most of that work.
//   - orders.go takes --aim, --hold and a unit's --mod, and hits.go takes --hit.
//
// Between those steps, slips.go refuses lines that can be read, but were surely
// meant otherwise. The steps themselves know nothing of slips.
//
// [Game.Next] in next.go is the way out, and wanted.go says what to add to that line.
package line

import (
	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// Typed is a command line as Kong has parsed it.
type Typed struct {
	Command Command
	Words   []Word
	Flags   Flags
	Line    argv.CommandLine // the same line, for the order of its words

	// These hold for this command alone, and are not written into the next.
	End        *End       // the ending that the GM calls
	Without    cards.Hand // the cards that are left out of the deal
	Hits       []Hit      // the harm that the GM decides
	Says       bool       // whether the line has a --say
	Lang       string     // the language of built-in terrains and names
	Unattended bool       // whether the program rolls for the players too
}

// A Game is a fight that is ready to play, and the line that it was read from.
type Game struct {
	fight.Fight
	Scenario scenario.Scenario // with the line's settings in place of the file's
	Names    Glossary
	IsNew    bool    // whether it is round 1, with no state recorded
	Tuning   *Tuning // nil unless --count has a range
	LeftOpen []int   // the sides whose obstacles were open before the line's answers

	// MayMeanHelpers is set for three or more sides without a name, as in d8 d6 d6.
	MayMeanHelpers bool

	// Next needs these to write the line again.
	typed     Typed
	file      scenario.Scenario // as it was loaded
	roster    roster
	troops    []placedTroop
	sideMods  []scenario.Mod // those of the line's modifiers that are for sides
	counted   []fight.Place  // the units that --count names
	allSides  []resolve.Side // nil unless a complication has only some of them
	hasRecord bool           // whether the GM has added something for the record
}

// A reader is a Game while its line is being read.
type reader struct {
	Game
	args     arguments
	mustPlay bool // whether an earlier reading has shown that the line does more than record
	row      *int // the number to take from a range in --count, or nil for its largest

	// What the steps have taken, for later steps and the checks of slips to look at.
	stateWords []placedState
	counts     []placedCount
	departures []fight.Departure
	rolls      []obstacleRoll
	damage     []argument // the answers that have hits
}

func newReader(file scenario.Scenario, typed Typed) *reader {
	return &reader{Game: Game{file: file, typed: typed}}
}

// Read makes a fight of a line, on top of the scenario that its flags name.
func Read(file scenario.Scenario, typed Typed) (*Game, error) {
	r := newReader(file, typed)
	if err := r.read(); err != nil {
		return nil, err
	}

	// Only the fight can tell whether a line just records. If it plays after all, the
	// pending hits stand, which can change who is in the fight, so it is read again.
	mayPlay := r.Paused && len(r.Strikes) == 0
	if mayPlay && !r.WaitsForTable(typed.Flags.Seed.Stream) {
		r = newReader(file, typed)
		r.mustPlay = true
		if err := r.read(); err != nil {
			return nil, err
		}
	}

	judgesCards := typed.Command == Round || r.Given == resolve.Dealt
	if !judgesCards {
		return &r.Game, nil
	}
	return &r.Game, r.loadTerrain()
}

// ReadScenario makes a fight of a scenario alone, which shows that it can be played.
func ReadScenario(file scenario.Scenario, lang string) (*Game, error) {
	r := newReader(file, Typed{Lang: lang})
	return &r.Game, inOrder(r.declareSides, r.setUpFight, r.loadTerrain)
}

// read goes through the line in the order in which its parts depend on each other.
func (r *reader) read() error {
	slips := slipCheck{r}
	err := inOrder(
		r.declareSides,
		r.sortArguments,
		slips.inWords,
		r.joinRollsToHands,
		r.findSides,
		slips.inSides,
		r.setUpFight,
		r.readForCommand,
		r.takeOrders,
		r.takeHits,
		slips.inFight,
		r.dropSidesWithoutCards,
	)
	return slips.inError(err)
}

// inOrder takes some steps, and stops at the first that fails.
func inOrder(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// loadTerrain comes last and only once, because the terrain's file may be a pipe.
func (r *reader) loadTerrain() error {
	ground, err := r.Scenario.Terrain.Load(r.typed.Lang)
	r.Rules.Terrain = ground.Terrain
	return err
}
