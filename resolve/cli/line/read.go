// Package line turns a command line into a fight, and a played fight into the
// next command line. The line is all the state that there is.
//
// [Read] is the way in. It reads a line once, by the same steps for every command:
//
//   - input.go gives each word its place, and knows which of them the GM has added.
//   - sides.go lists the sides, and arguments.go decides what each argument is.
//   - setup.go and troops.go make the fight as it was before its first round.
//   - history.go brings that up to this line, with counts.go.
//   - commands.go takes this round's cards, with hands.go.
//   - orders.go takes --aim, --hold and a unit's --mod, which say who is played by hand.
//   - answers.go takes obstacle rolls and damage, and hits.go takes --hit.
//   - request.go decides whether the line plays or only records.
//
// Between those steps, slips.go refuses lines that can be read, but were surely
// meant otherwise. The steps themselves know nothing of slips.
//
// [Game.Next] in next.go is the way out, and wanted.go says what to add to that line.
package line

import (
	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// A Game is a fight that is ready to play, and the line that it was read from.
type Game struct {
	fight.Fight
	Scenario scenario.Scenario // with the line's settings in place of the file's
	Names    Glossary
	IsNew    bool    // whether it is round 1, with no state recorded
	Tuning   *Tuning // nil unless --count has a range
	LeftOpen []int   // the sides whose obstacles were open before the line's answers

	// WasTold is set if the line adds to a result that has told its complications, and asked for a roll.
	WasTold bool
	// MayMeanHelpers is set for three or more sides without a name, as in d8 d6 d6.
	MayMeanHelpers bool

	// Next needs these to write the line again.
	in        *input
	roster    roster
	troops    []placedTroop
	sideMods  []scenario.Mod // those of the line's modifiers that are for sides
	counted   []fight.Place  // the units that --count names
	allSides  []resolve.Side // nil unless a complication has only some of them
	hasRecord bool           // whether the GM has added something for the record
}

// Read makes a fight of a line, on top of the scenario that its flags name.
func Read(file scenario.Scenario, typed Typed) (*Game, error) {
	game, err := read(newInput(file, typed))
	if err != nil {
		return nil, err
	}
	if typed.Command != Round && game.Stage < fight.AfterDeal { // No card is judged.
		return game, nil
	}
	return game, game.loadTerrain()
}

// ReadScenario makes a fight of a scenario alone, which shows that it can be played.
func ReadScenario(file scenario.Scenario, lang string) (*Game, error) {
	in := newInput(file, Typed{Lang: lang})
	sides, err := declareSides(in)
	if err != nil {
		return nil, err
	}
	game, err := setUp(in, sides)
	if err != nil {
		return nil, err
	}
	game.Muster()
	if err := checkEverySideStarts(&game.Fight, in.file); err != nil {
		return nil, err
	}
	return game, game.loadTerrain()
}

// read goes through the line in the order in which its parts depend on each other.
func read(in *input) (*Game, error) {
	sides, args, err := readWords(in)
	if err != nil {
		return nil, err
	}
	game, err := setUp(in, sides)
	if err != nil {
		return nil, err
	}
	t := table{&game.Fight, in.names}
	game.IsNew = game.Number == 1 && len(args.states) == 0
	game.MayMeanHelpers = args.mayMeanHelpers(sides)
	game.hasRecord = addsToRecord(in, args)
	game.Asked = requestOf(in, args, sides)

	past, err := takeHistory(t, in, sides, args, game.troops)
	if err != nil {
		return nil, withAnswersThatFit(in, err)
	}
	game.Tuning = past.tuning
	game.counted = past.counts.units()

	rolls, err := takeCards(t, in, sides, args)
	if err != nil {
		return nil, err
	}
	game.roster = returnToOwnDice(t, in.typed.Command, sides)

	if err := takeOrders(t, in, past); err != nil {
		return nil, err
	}
	done, err := takeAnswers(t, in.typed.Command, args.answers, rolls)
	if err != nil {
		return nil, err
	}
	game.LeftOpen = done.leftOpen
	game.WasTold = done.wasAskedFor(in, args)
	if err := takeHits(t, in); err != nil {
		return nil, err
	}
	if err := (fightCheck{wordCheck{in, game.roster, args}, t, past, done}).all(); err != nil {
		return nil, err
	}
	recordIfHitsOutlastPlay(&game.Fight)
	playUnlessItWaits(&game.Fight, in)

	game.allSides, err = dropSidesWithoutCards(&game.Fight, in.typed.Command, args.cards)
	return game, err
}

// readWords finds the sides and what each argument says, which takes no fight.
func readWords(in *input) (sides roster, args arguments, err error) {
	if sides, err = declareSides(in); err != nil {
		return sides, args, err
	}
	if args, err = sortArguments(in, sides); err != nil {
		return sides, args, err
	}
	if err = (wordCheck{in, sides, args}).beforeSides(); err != nil {
		return sides, args, err
	}
	if args, err = joinRollsToHands(in, args); err != nil {
		return sides, args, err
	}
	if sides, args, err = findSides(in, sides, args); err != nil {
		return sides, args, err
	}
	if err = (wordCheck{in, sides, args}).afterSides(); err != nil {
		return sides, args, err
	}
	err = sides.addSidesOf(in.typed.Flags.Troops)
	return sides, args, err
}

// loadTerrain comes last, because the terrain's file may be a pipe, which can be read only once.
func (g *Game) loadTerrain() error {
	ground, err := g.Scenario.Terrain.Load(g.Names.Lang)
	g.Rules.Terrain = ground.Terrain
	return err
}
