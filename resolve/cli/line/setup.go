package line

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// withSettings is a scenario in which a flag wins over the file. Alliances add to the file's.
func withSettings(s scenario.Scenario, flags Flags) scenario.Scenario {
	s.Trait = cmp.Or(flags.Trait, s.Trait)
	s.Terrain = cmp.Or(flags.Terrain, s.Terrain)
	s.Rounds = *cmp.Or(flags.Rounds, &s.Rounds)
	s.Ambush = *cmp.Or(flags.Ambush, &s.Ambush)
	s.Advantage = *cmp.Or(flags.Advantage, &s.Advantage)
	s.Morale = *cmp.Or(flags.Morale, &s.Morale)
	s.TwoLosesLead = *cmp.Or(flags.TwoLosesLead, &s.TwoLosesLead)
	s.Alliances = slices.Concat(s.Alliances, flags.Ally)
	return s
}

// RulesOf gives the rules of a scenario under some flags, to a command that needs no sides.
func RulesOf(file scenario.Scenario, flags Flags) resolve.Rules {
	return withSettings(file, flags).Rules()
}

// setUp makes the fight of the line's round, with fresh troops.
func setUp(in *input, sides roster) (game *Game, err error) {
	game = newGame(in, sides)
	t := table{&game.Fight, in.names}
	if err := checkRound(in, game.Round); err != nil {
		return nil, err
	}
	if err := takeLostLeads(t, in.leads); err != nil {
		return nil, err
	}
	if err := makeAlliances(t, in); err != nil {
		return nil, err
	}
	if game.troops, err = raiseTroops(t, in); err != nil {
		return nil, err
	}
	game.sideMods, game.Scenario.Mods, err = applyMods(t, in)
	return game, err
}

// newGame has the rules, and the sides with their dice.
func newGame(in *input, sides roster) *Game {
	game := &Game{Scenario: in.scenario, Names: in.names, in: in, roster: sides}
	game.Rules = in.scenario.Rules()
	game.Number = max(1, int(in.typed.Flags.Round))
	game.Morale = in.scenario.Morale
	for side, name := range sides.names {
		addSide(&game.Fight, resolve.Side{Name: name, Team: teamOf(in, sides, side)})
	}
	return game
}

func addSide(f *fight.Fight, side resolve.Side) {
	f.Sides = append(f.Sides, side)
	f.Forces = append(f.Forces, fight.Force{})
}

func checkRound(in *input, round resolve.Round) error {
	last := round.Rules.Rounds
	if last == resolve.Open || round.Number <= last {
		return nil
	}
	return in.slip(edits{in.end(): becomesFlag("rounds", "open")},
		"--round %d is past the last round, %d: add --rounds %[1]d or --rounds open", round.Number, last)
}

func takeLostLeads(t table, leads []given[LostLead]) error {
	for _, lost := range leads {
		side, err := t.sideOfFlag("lost-lead", lost.value.Side)
		if err != nil {
			return err
		}
		round := cmp.Or(int(lost.value.Round), t.Number)
		if round < t.Number && lost.origin == added { // Any other may be an alias's.
			return fmt.Errorf("--lost-lead %s: round %d is over: give this round or a later one", lost.value, round)
		}
		t.Sides[side].Behind = round
	}
	return nil
}

func makeAlliances(t table, in *input) error {
	for _, alliance := range in.scenario.Alliances {
		source := "--ally"
		if alliance.Line > 0 {
			source = in.file.At(alliance.Line) + "allies"
		}
		if err := makeAlliance(t, alliance.Sides); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
	}
	return nil
}

func makeAlliance(t table, names []resolve.Name) error {
	var allies []int
	for _, name := range names {
		side, err := t.side(name)
		if err != nil {
			return err
		}
		if slices.Contains(allies, side) {
			return fmt.Errorf("%s is named twice", t.Sides[side].Name)
		}
		if len(allies) > 0 {
			if err := t.Ally(allies[0], side); err != nil {
				return err
			}
		}
		allies = append(allies, side)
	}
	return nil
}
