package line

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Word is an argument, [NAME=]VALUE. What the value means depends on whom the
// name stands for and on the step, so it stays text until those are known.
type Word struct {
	Name  resolve.Name // empty if none was typed
	Value string

	at   int // where it stands among the items of its line
	side int // once that is found
	roll int // where a roll stands that is joined to its cards, as in "2C 7", or 0
}

// UnmarshalText parts the name from the value.
func (w *Word) UnmarshalText(word []byte) error {
	name, value, isNamed := strings.Cut(string(word), "=")
	switch {
	case argv.LooksLikeFlag(name):
		return fmt.Errorf("%q looks like a flag, but stands after --", word)
	case !isNamed:
		name, value = "", name
	case resolve.Name(name).Key() == "":
		return fmt.Errorf("%q has no name before its =", word)
	case strings.Contains(value, "="):
		return fmt.Errorf(`%q has a second "=": give each side a word of its own`, word)
	}
	*w = Word{Name: resolve.Name(name), Value: value}
	return nil
}

func (w Word) String() string {
	if w.Name == "" {
		return w.Value
	}
	return string(w.Name) + "=" + w.Value
}

// IsState reports whether the word can be read as a unit's, such as riflemen=3out.
func (w Word) IsState() bool {
	_, err := parseState(w.Value)
	return w.Name != "" && err == nil
}

func (w Word) sameSide(other Word) bool { return w.side == other.side }

// blame says which word an error is about.
func (w Word) blame(err error) error { return fmt.Errorf("%s: %w", w, err) }

// unreadable is blame for a value, whose error quotes it already. A word such as
// "French" or "French:d8" is most likely a name that has lost its "=".
func (w Word) unreadable(err error) error {
	if w.Name != "" {
		return w.blame(err)
	}
	if name, _, _ := strings.Cut(w.Value, ":"); len(name) >= 3 && !strings.ContainsAny(name, ",0123456789") {
		return fmt.Errorf("%w\nif %s is a side, write %[2]s=..., in quotes if the name has a space", err, name)
	}
	return err
}

// arguments are the words of a line, by what they tell.
type arguments struct {
	losses   []State // of a unit, with those of --hurt
	tracking []Word  // a side's dice, or the totals that were rolled for it
	dealt    []Word  // its cards, or for deal how many
	answers  []Word  // an obstacle roll or damage, of a side or a player
}

// words are the arguments, each with its place on the line.
func (g *Game) words() []Word {
	words := slices.Clone(g.typed.Words)
	for i, at := range g.typed.Line.Places("") {
		words[i].at = at
	}
	return words
}

// sortArguments decides what each word tells, from its name and from the step.
func (g *Game) sortArguments() (told arguments, err error) {
	command, words := g.typed.Command, g.words()
	if err := cmp.Or(g.checkLostDashes(words), g.checkSwallowedAnswer()); err != nil {
		return told, err
	}
	told.losses = slices.Clone(g.typed.Flags.Hurt)
	for i, at := range g.typed.Line.Places("hurt") {
		told.losses[i].at = at
	}
	for i, word := range words {
		others := slices.Delete(slices.Clone(words), i, i+1)
		isUnit := len(g.troopsCalled(word.Name)) > 0 && !g.isSide(word.Name, others)
		hasCards := command.To() >= resolve.Resolved && startsWithCards(word.Value)
		state, stateErr := parseState(word.Value)
		switch {
		case word.Name != "" && stateErr == nil && (isUnit || !hasCards): // for a side, 2s is the two of spades
			told.losses = append(told.losses, State{Unit: word.Name, Changes: state, at: word.at})
		case isUnit && !text.HasDigit(word.Value) && !isRoll(word.Value) && !isMiss(word.Value) && !hasCards:
			return told, word.blame(stateErr)
		case isUnit && command == Fire && isNoCard(word.Value):
			return told, g.slip(edits{word.at: becomes(string(word.Name) + "=miss")},
				"%s: a unit has no card of its own, and a player without hits is written %s=miss", word, word.Name)
		case hasCards || command == Deal || command == Resolve:
			told.dealt = append(told.dealt, word)
		case command.TakesAnswers():
			told.answers = append(told.answers, word)
		default:
			told.tracking = append(told.tracking, word)
		}
	}
	slices.SortStableFunc(told.losses, func(a, b State) int { return a.at - b.at })
	return told, nil
}

// troopsCalled lists the units that a name fits, before there is a fight to look in.
func (g *Game) troopsCalled(name resolve.Name) (found []Troop) {
	var all []Troop
	for _, side := range g.file.Sides {
		for _, unit := range side.Units {
			all = append(all, Troop{Side: side.Name, Unit: unit})
		}
	}
	for _, troop := range append(all, g.typed.Flags.Troops...) {
		if name != "" && len(g.Names.fitting(name, []resolve.Name{cmp.Or(troop.Unit.Name, troop.Side)})) > 0 {
			found = append(found, troop)
		}
	}
	return found
}

// isSide reports whether a name begins that of a side: a declared one or, while
// more can join, one that the other words or --troops name.
func (g *Game) isSide(name resolve.Name, others []Word) bool {
	sides := slices.Clone(g.roster.names)
	if g.roster.closed {
		return len(g.Names.beginning(name, sides)) > 0
	}
	for _, word := range others {
		sides = append(sides, word.Name)
	}
	return len(g.Names.beginning(name, sides)) > 0 || slices.ContainsFunc(g.typed.Flags.Troops, func(t Troop) bool {
		isShortForIt := name.HasPrefix(t.Side) && len(g.Names.beginning(t.Side, sides)) == 0
		return isShortForIt || t.Side.HasPrefix(name)
	})
}

// findSides gives each word of Tracking or of cards its side, and each side the dice or totals that it is told.
func (g *Game) findSides(told *arguments) error {
	command, roster := g.typed.Command, &g.roster
	isEmpty := len(roster.names)+len(told.tracking)+len(told.dealt)+len(g.typed.Flags.Troops) == 0
	if isEmpty && command != "" && command.BeginsRound() && g.typed.End == nil {
		return errors.New("the sides are missing: " +
			"give each its dice, as in French=d8,d6 Germans=d6, or try --scenario ardennes")
	}
	if err := g.checkLostQuotes(told.tracking); err != nil {
		return err
	}
	teams := make([]roll.Team, len(told.tracking))
	for i, word := range told.tracking {
		if err := teams[i].UnmarshalText([]byte(word.Value)); err != nil {
			return word.unreadable(err)
		}
	}
	if err := cmp.Or(g.checkPartedCount(told.tracking, false), g.checkLostComma(told.tracking, teams)); err != nil {
		return err
	}
	if err := g.spellOutNames(told.tracking, teams); err != nil {
		return err
	}
	if err := roster.placeAll(told.tracking); err != nil {
		return err
	}
	if err := g.checkNewThirdSide(told.tracking); err != nil {
		return err
	}
	for i, word := range told.tracking {
		roster.giveTeam(word.side, &teams[i])
	}

	if command == Round && len(told.dealt) > 0 { // its cards are for the sides that its dice have named
		roster.close()
	}
	if err := g.joinRollsToCards(told); err != nil {
		return err
	}
	known := len(roster.names)
	if err := roster.placeAll(told.dealt); err != nil {
		return err
	}
	if err := g.checkNewThirdSide(told.dealt); err != nil {
		return err
	}
	for _, word := range told.dealt {
		if word.side < known {
			continue
		}
		roster.teams[word.side] = nil
		if held, _ := parseHolding(word.Value); held.attempt != nil && held.attempt.HasDice() {
			roster.teams[word.side] = &roll.Team{Lead: *held.attempt} // all that is known of this side's dice
		}
	}
	return roster.addSidesOf(g.typed.Flags.Troops)
}

// spellOutNames lets the f=9 of "French=d8 Germans=d6 f=9" answer for the French, where it would
// otherwise begin a third side. Declared sides need no such help: the roster finds them by a prefix.
func (g *Game) spellOutNames(words []Word, teams []roll.Team) error {
	troops := g.typed.Flags.Troops
	var earlier []resolve.Name
	for i, word := range words {
		isIt := func(w Word) bool { return w.Name.Is(word.Name) }
		if err := g.checkNoPlayer(word, slices.Delete(slices.Clone(words), i, i+1)); err != nil {
			return err
		}
		isKnown := word.Name == "" || g.roster.closed || slices.ContainsFunc(words[:i], isIt) ||
			slices.ContainsFunc(troops, func(t Troop) bool { return t.Side.Is(word.Name) })
		fits := g.Names.beginning(word.Name, earlier)
		mayShorten := hasTotal(teams[i]) && (i != 1 || !hasTotal(teams[0]) || teams[0].Waits()) // unlike Red2=9 Red=5
		if len(troops) > 0 {
			// A new side would have none, so any word of a name will do, and with dice too.
			mayShorten = true
			if !g.isSide(word.Name, words[:i]) {
				fits = g.Names.fitting(word.Name, earlier)
			}
		}
		switch {
		case !isKnown && mayShorten && len(fits) > 0:
			side, err := g.Names.find("side", word.Name, earlier)
			if err != nil {
				return err
			}
			words[i].Name = earlier[side]
		case !slices.ContainsFunc(words[i+1:], isIt) && !slices.ContainsFunc(earlier, word.Name.Is):
			earlier = append(earlier, word.Name)
		}
	}
	return nil
}

// checkNoPlayer refuses Tracking under a player's name, since that is the side's roll.
func (g *Game) checkNoPlayer(word Word, others []Word) error {
	for _, troop := range g.troopsCalled(word.Name) {
		if troop.Unit.Kind != fight.Player || g.isSide(word.Name, others) {
			continue
		}
		side := string(troop.Side)
		if i := g.roster.index(troop.Side); i >= 0 {
			side = g.Names.shortest(g.roster.names, i)
		}
		return fmt.Errorf("%s: the round waits for %s, which goes under the side's name, as in %s",
			word, g.Scenario.Rules().Trait, shell.Quote(side+"="+word.Value))
	}
	return nil
}

// teamOf is a side's dice from the line, or else from the file.
func (g *Game) teamOf(side int) roll.Team {
	typed := g.roster.teams[side]
	switch {
	case side < len(g.file.Sides) && (typed == nil || g.typed.Unattended && typed.Waits()):
		return g.file.Sides[side].Team
	case typed == nil:
		return roll.Team{} // which asks for a total
	}
	return *typed
}

// usualTeam is teamOf without any totals that the line gives.
func (g *Game) usualTeam(side int) roll.Team {
	switch {
	case g.roster.usual[side] != nil:
		return *g.roster.usual[side]
	case side < len(g.file.Sides):
		return g.file.Sides[side].Team
	}
	return roll.Team{}
}

// keepOwnDice lets a typed total, such as the GM's reroll, serve for this round's Tracking
// alone. Afterwards a side with troops but no players has the dice that it had before.
func (g *Game) keepOwnDice() {
	for side := range g.roster.names {
		own := g.usualTeam(side)
		if g.HasTroops() && !g.HasPlayersAtTable(side) && hasTotal(g.Sides[side].Team) && own.Lead.Kind() != roll.Ask {
			g.Forces[side].OwnDice, g.roster.teams[side] = &own, g.roster.usual[side]
			g.Forces[side].PlayersTrack = g.roster.teams[side] == nil
		}
	}
}

// checkDice fails for sides that only --troops has named, since nothing says who rolls for them.
func (g *Game) checkDice() error {
	var lacking, examples []string
	for i := len(g.file.Sides); i < len(g.roster.names); i++ {
		if side := g.Sides[i]; g.roster.teams[i] == nil && side.Gone == "" && !g.HasPlayersAtTable(i) {
			lacking, examples = append(lacking, string(side.Name)), append(examples, string(side.Name)+"=d6")
		}
	}
	if len(lacking) == 0 || g.Decided() {
		return nil
	}
	return fmt.Errorf("no dice for %s are given to %s: add them, as in %s",
		g.Rules.Trait, text.Either(lacking), shell.Join(examples))
}

// Explain adds to an error of play the words that would mend the line.
func (g *Game) Explain(err error) error {
	var ask *resolve.AskError
	if !errors.As(err, &ask) {
		return err
	}
	var examples []string
	for i, side := range g.Sides {
		if team := g.Trackers(i); side.Gone == "" && team.Waits() {
			examples = append(examples, string(side.Name)+"="+strings.ReplaceAll(team.String(), "ask", "9"))
		}
	}
	return fmt.Errorf("%s=%s: put the total rolled for %s at the end of the line, as in %s\n%s",
		ask.Side, ask.Team, ask.Trait, shell.Join(examples), ask.Needs)
}

func hasTotal(team roll.Team) bool { return slices.ContainsFunc(team.Members(), isTotal) }

// isTotal reports whether a roll was made at the table.
func isTotal(t roll.Trait) bool { return !t.HasDice() && t.Kind() != roll.Ask }
