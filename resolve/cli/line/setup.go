package line

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// declareSides lays the line's settings over the file's, and lists the
// sides of the file and of --side.
func (r *reader) declareSides() error {
	flags := r.typed.Flags
	r.Scenario = withSettings(r.file, flags)
	r.Names = Glossary{Hebrew: r.file.Hebrew, Lang: r.typed.Lang}
	r.roster = roster{glossary: r.Names, declared: len(r.file.Sides)}
	for _, side := range r.file.Sides {
		r.roster.names = append(r.roster.names, side.Name)
	}

	var words []argument
	for _, side := range flags.Side {
		words = append(words, argument{Word: side.Word, team: side.Team})
	}
	if err := r.roster.placeAll(words); err != nil {
		return fmt.Errorf("--side %w", err)
	}
	for _, word := range words {
		r.roster.giveTeam(word.side, word.team)
	}
	r.roster.close()
	r.roster.expected = max(usualSides, r.roster.declared)
	return nil
}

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

// setUpFight makes the fight as it stands before anything more is played.
func (r *reader) setUpFight() error {
	return inOrder(
		r.addSidesOfTroops,
		r.beginRound,
		r.takeLostLeads,
		r.makeAlliances,
		r.raiseTroops,
		r.applyMods,
		r.decidePause,
		r.recordStates,
		r.takeTurn,
		r.takeDepartures,
		r.takeEnd,
	)
}

func (r *reader) addSidesOfTroops() error { return r.roster.addSidesOf(r.typed.Flags.Troops) }

// beginRound gives each side its dice. All the sides are known by now.
func (r *reader) beginRound() error {
	r.Rules = r.Scenario.Rules()
	r.Number = max(1, int(r.typed.Flags.Round))
	r.Morale = r.Scenario.Morale
	r.Unattended = r.typed.Unattended
	r.Closing = r.typed.Flags.Closing
	r.IsNew = r.Number == 1 && len(r.args.states) == 0
	if r.Rules.Rounds != resolve.Open && r.Number > r.Rules.Rounds {
		cause := fmt.Sprintf("--round %d is past the last round, %d: add --rounds %[1]d or --rounds open",
			r.Number, r.Rules.Rounds)
		return r.typed.adding(becomesFlag("rounds", "open"), cause)
	}
	for side, name := range r.roster.names {
		r.addSide(resolve.Side{Name: name, Team: r.teamOf(side)})
	}
	return nil
}

func (r *reader) addSide(side resolve.Side) {
	r.Sides = append(r.Sides, side)
	r.Forces = append(r.Forces, fight.Force{})
}

func (r *reader) takeLostLeads() error {
	for _, lost := range r.typed.Flags.LostLead {
		side, err := r.roster.find("lost-lead", lost.Side)
		if err != nil {
			return err
		}
		r.Sides[side].Behind = cmp.Or(int(lost.Round), r.Number)
	}
	return nil
}

func (r *reader) makeAlliances() error {
	for _, alliance := range r.Scenario.Alliances {
		source := "--ally"
		if alliance.Line > 0 {
			source = r.file.At(alliance.Line) + "allies"
		}
		if err := r.makeAlliance(alliance.Sides); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
	}
	return nil
}

func (r *reader) makeAlliance(names []resolve.Name) error {
	var allies []int
	for _, name := range names {
		side, err := r.Names.find("side", name, r.roster.names)
		if err != nil {
			return err
		}
		if slices.Contains(allies, side) {
			return fmt.Errorf("%s is named twice", r.Sides[side].Name)
		}
		if len(allies) > 0 {
			if err := r.Ally(allies[0], side); err != nil {
				return err
			}
		}
		allies = append(allies, side)
	}
	return nil
}

func (r *reader) takeTurn() error {
	if r.typed.Flags.Turn == "" {
		return nil
	}
	side, err := r.roster.find("turn", r.typed.Flags.Turn)
	if err != nil {
		return err
	}
	r.Turn = r.Sides[side].Name
	return nil
}

// takeDepartures records --gone. Only then is it known which players are in the
// fight, and so whether they roll their side's Tracking.
func (r *reader) takeDepartures() error {
	for _, gone := range r.typed.Flags.Gone {
		side, err := r.roster.find("gone", gone.Side)
		if err != nil {
			return err
		}
		departure := fight.Departure{Side: side, How: gone.How, Round: int(gone.Round)}
		r.departures = append(r.departures, departure)
	}
	r.Depart(r.departures...)
	for side := range r.Forces {
		r.Forces[side].PlayersTrack = r.roster.teams[side] == nil
	}
	r.Muster()
	return nil
}

// takeEnd records --end. It may name a side that is not on the line, as in
// "resolve --end Germans=caught".
func (r *reader) takeEnd() error {
	end := r.typed.End
	if end == nil {
		return nil
	}
	sides := r.roster // Such a side is added to this copy alone.
	sides.close()
	side, err := sides.placeByName(end.Side)
	if err != nil {
		return fmt.Errorf("--end: %w", err)
	}
	if side == len(r.Sides) {
		r.addSide(resolve.Side{Name: end.Side})
	}
	r.End = &resolve.End{Reason: end.How, Side: r.Sides[side].Name}
	return nil
}
