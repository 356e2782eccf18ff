package line

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// findSides gives each word of Tracking and of cards its side, which may be a new one.
func (r *reader) findSides() error {
	if r.lacksSides() {
		return errors.New("the sides are missing: " +
			"give each its dice, as in French=d8,d6 Germans=d6, or try --scenario ardennes")
	}
	return inOrder(r.placeTracking, r.placeCards)
}

// lacksSides reports whether a line that begins a round names nobody at all.
func (r *reader) lacksSides() bool {
	if !r.typed.Command.BeginsRound() || r.typed.End != nil {
		return false
	}
	named := len(r.roster.names) + len(r.args.tracking) + len(r.args.cards) + len(r.typed.Flags.Troops)
	return named == 0
}

// placeTracking gives each side the dice or totals of its last word: f=9,5
// becomes the Team of the French.
func (r *reader) placeTracking() (err error) {
	words := r.args.tracking
	for i, word := range words {
		words[i].team, err = word.asTeam()
		if err != nil {
			return word.unreadable(err)
		}
	}
	if err := r.completeShortNames(words); err != nil {
		return err
	}
	if err := r.roster.placeAll(words); err != nil {
		return err
	}
	isNameless := !slices.ContainsFunc(words, argument.isNamed) && r.roster.declared == 0
	r.MayMeanHelpers = isNameless && len(words) > usualSides
	for _, word := range words {
		r.roster.giveTeam(word.side, word.team)
	}
	return nil
}

// placeCards finds the sides of the hands, or of deal's numbers.
func (r *reader) placeCards() error {
	words := r.args.cards
	if r.typed.Command == Round && len(words) > 0 {
		// Its cards are for the sides that its dice have named.
		r.roster.close()
	}
	if err := r.completeShortNames(words); err != nil {
		return err
	}
	known := len(r.roster.names)
	if err := r.roster.placeAll(words); err != nil {
		return err
	}
	for _, word := range words {
		if word.side >= known {
			r.roster.teams[word.side] = teamOfHand(word.Value)
		}
	}
	return nil
}

// teamOfHand is the d6 of "9C,d6", which is all that is known of a new
// side's dice. It is nil without such a die.
func teamOfHand(value string) *roll.Team {
	held, _ := parseHolding(value) // A faulty hand is refused when the hands are taken.
	if held.attempt == nil || !held.attempt.HasDice() {
		return nil
	}
	return &roll.Team{Lead: *held.attempt}
}

// completeShortNames turns the f of "French=d8 Germans=d6 f=9" into
// French, where it would otherwise begin a third side. Declared sides need
// no such help, since the roster finds them by a prefix.
//
// A side can be named in short only after the last word that has its name in full.
func (r *reader) completeShortNames(words []argument) error {
	var earlier []resolve.Name
	for i, word := range words {
		if r.isShortName(word, words[:i], earlier) {
			side, err := r.Names.find("side", word.Name, earlier)
			if err != nil {
				return err
			}
			words[i].Name = earlier[side]
			continue
		}
		if !isNameOfAny(word.Name, words[i+1:]) && !slices.ContainsFunc(earlier, word.Name.Is) {
			earlier = append(earlier, word.Name)
		}
	}
	return nil
}

// isShortName says whether a word is for one of the earlier
// sides. The first case that fits decides.
func (r *reader) isShortName(word argument, before []argument, earlier []resolve.Name) bool {
	troops := r.typed.Flags.Troops
	hasTroops := slices.ContainsFunc(troops, func(troop Troop) bool { return troop.Side.Is(word.Name) })
	switch {
	case !word.isNamed() || r.roster.closed: // The roster finds the side.
		return false
	case isNameOfAny(word.Name, before) || hasTroops: // It is a side's whole name.
		return false
	case r.followsSidesAndFlag(word, before): // French=d8 Germans=d6 --seed 14 f=d10
		return len(r.Names.fitting(word.Name, earlier)) > 0
	case r.roleOf(word) == asCards: // Red2=KH Red=5D
		return false
	case len(troops) > 0 && !r.namesSide(word.Name, before):
		// A new side would have no troops, so any word of a name will do: 'Old
		// Guard=d8' ... guard=d6
		return len(r.Names.fitting(word.Name, earlier)) > 0
	case len(troops) > 0: // The start of a name will do too, even with dice: French=d8 ... f=d6
		return r.Names.beginsAny(word.Name, earlier)
	case !word.team.HasTotal(): // Dice begin a new side: Red2=d8 Red=d6
		return false
	case len(before) == 1 && before[0].team.HasTotal() && !before[0].team.Waits():
		// So does the second of Red2=9 Red=5
		return false
	}
	return r.Names.beginsAny(word.Name, earlier) // French=d8 Germans=d6 f=9
}

// followsSidesAndFlag reports whether a word was added to a line that had its sides
// already. A next: line has all its sides before its first flag.
func (r *reader) followsSidesAndFlag(word argument, before []argument) bool {
	sides := map[string]bool{}
	for _, earlier := range before {
		sides[cmp.Or(earlier.Name.Key(), strconv.Itoa(earlier.at))] = true
		if len(sides) >= usualSides {
			isFlag := func(item argv.Item) bool { return item.Flag != "" }
			return slices.ContainsFunc(r.typed.Line.Items[earlier.at:word.at], isFlag)
		}
	}
	return false
}

func isNameOfAny(name resolve.Name, words []argument) bool {
	return slices.ContainsFunc(words, func(word argument) bool { return word.Name.Is(name) })
}

// teamOf is what a side rolls for Tracking in this round.
func (r *reader) teamOf(side int) roll.Team {
	typed := r.roster.teams[side]
	if typed == nil {
		return r.teamInFile(side)
	}
	if dice := r.diceOf(side); typed.Waits() && r.typed.Unattended && dice.HasDice() {
		return dice // There is nobody to ask.
	}
	rules := r.Scenario.Rules()
	return typed.WithSkillsOf(r.rollersOf(side), roll.Check{Skill: rules.Trait, Edition: rules.Edition})
}

// rollersOf is what is known of those who roll a side's totals.
func (r *reader) rollersOf(side int) roll.Team {
	if usual := r.usualTeam(side); len(usual.Helpers) > 0 {
		return usual
	}
	return r.diceOf(side)
}

// diceOf is what the program would roll for a side that waits for totals.
func (g *Game) diceOf(side int) roll.Team {
	if dice := g.roster.dice[side]; dice != nil {
		return *dice
	}
	return g.teamInFile(side)
}

// usualTeam is a side's dice without any totals that the line gives.
func (r *reader) usualTeam(side int) roll.Team {
	if usual := r.roster.usual[side]; usual != nil {
		return *usual
	}
	return r.teamInFile(side)
}

// teamInFile is a side's dice in the scenario. For a side from elsewhere it asks for a total.
func (g *Game) teamInFile(side int) roll.Team {
	if side >= len(g.file.Sides) {
		return roll.Team{}
	}
	return g.file.Sides[side].Team
}

// takeTracking makes sure that every side can roll. A typed total, such as the GM's reroll,
// serves this round alone: afterwards a side with troops but no players has its own dice again.
func (r *reader) takeTracking() error {
	if err := r.checkDice(); err != nil {
		return err
	}
	for side := range r.roster.names {
		if !r.HasTroops() || r.HasPlayersAtTable(side) {
			continue
		}
		own := r.usualTeam(side)
		if r.Sides[side].Team.HasTotal() && own.Lead.Kind() != roll.Ask {
			r.Forces[side].OwnDice = &own
			r.Forces[side].PlayersTrack = r.roster.usual[side] == nil
			r.roster.teams[side] = r.roster.usual[side]
		}
	}
	return nil
}

// checkDice fails for sides that only --troops has named, since nothing says who rolls for them.
func (r *reader) checkDice() error {
	var lacking, examples []string
	for i := len(r.file.Sides); i < len(r.roster.names); i++ {
		side := r.Sides[i]
		needsNone := side.Gone != "" || r.HasPlayersAtTable(i)
		if r.roster.teams[i] == nil && !needsNone {
			lacking = append(lacking, string(side.Name))
			examples = append(examples, string(side.Name)+"=d6")
		}
	}
	if len(lacking) == 0 || r.Decided() {
		return nil
	}
	return fmt.Errorf("no dice for %s are given to %s: add them, as in %s",
		r.Rules.Trait, text.Either(lacking), shell.Join(examples))
}

// Explain adds, to an error that says that a Tracking total is missing,
// the words that would mend the line.
func (g *Game) Explain(err error) error {
	var ask *resolve.AskError
	if !errors.As(err, &ask) {
		return err
	}
	var examples []string
	var dice []argv.Item
	for i, side := range g.Sides {
		if team := g.Trackers(i); side.Gone == "" && team.Waits() {
			totals := strings.ReplaceAll(team.String(), "ask", "9")
			examples = append(examples, string(side.Name)+"="+totals)
			dice = append(dice, argv.Argument(string(side.Name)+"="+g.diceOf(i).String()))
		}
	}
	cause := fmt.Sprintf("%s=%s: put the total rolled for %s at the end of the line, as in %s\n%s",
		ask.Side, ask.Team, ask.Trait, shell.Join(examples), ask.Needs)
	if _, goesOn := g.typed.Line.Last("round"); goesOn || g.diceOf(g.roster.index(ask.Side)).Waits() {
		return errors.New(cause)
	}
	return g.typed.adding(dice, cause+"; or give the dice, and the program rolls them")
}
