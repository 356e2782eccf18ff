package state

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// The functions here find lines that have a meaning, but probably not the one
// intended. Each warning says how the line is read, and what was likely meant.

// newSideSlips looks at the sides that the arguments have added to s.
func (s Setup) newSideSlips(sides []resolve.Name) (warnings []string) {
	for i := len(s.roster.names); i < len(sides); i++ {
		name := sides[i]
		meant, near := text.Nearest(string(name), sides[:i])
		isNamedThirdSide := i >= 2 && name != byPosition(i)
		switch {
		case slices.Contains(s.Dashless, string(name)):
			warnings = append(warnings, fmt.Sprintf("%s is read as a side; for the flag, write --%s", name, name.Key()))
		case isNamedThirdSide && near && isSlipFor(name, meant):
			warnings = append(warnings,
				fmt.Sprintf("%s is read as a side of its own; if it is %s, write that name in full", name, meant))
		}
	}
	return warnings
}

// isSlipFor tells a name that was cut short or misspelt from one of a series, such as Squad2.
func isSlipFor(name, meant resolve.Name) bool {
	if !meant.HasPrefix(name) {
		return !name.HasPrefix(meant) && len(name) != len(meant)
	}
	lostItsCapital := string(name) == strings.ToLower(string(name)) && string(meant) != meant.Key()
	return utf8.RuneCountInString(string(name)) <= 2 || lostItsCapital
}

// unnamedSlips finds an unnamed argument beside a named one, where a space may
// stand for a comma, or a name may have lacked its quotes.
func unnamedSlips[T any, P words.Parser[T]](r roster, args []words.Named[T, P], mayContinue func(T) bool) []string {
	var warnings []string
	for i, arg := range args {
		if arg.Name != "" {
			continue
		}
		_, side, _ := r.place("", i)
		switch {
		case i > 0 && args[i-1].Name != "" && mayContinue(arg.Value):
			warnings = append(warnings, fmt.Sprintf("%s is read as that of %s; to add it to %s, write %s",
				arg.Word, r.names[side], args[i-1].Name, shell.Quote(args[i-1].Word+","+arg.Word)))
		case i+1 < len(args) && args[i+1].Name != "" && r.hasNewThirdSide():
			warnings = append(warnings, fmt.Sprintf(
				"%s is read as a side of its own, %s; if it begins a name, write %s",
				arg.Word, r.names[side], shell.Quote(arg.Word+" "+args[i+1].Word)))
		}
	}
	return warnings
}

// droppedHelpers finds totals that answer a side such as ask,d6 and leave out its dice.
func (s Setup) droppedHelpers(args []words.Team) (warnings []string) {
	var teams [resolve.MaxSides]roll.Team
	for side := range s.roster.names {
		teams[side] = s.team(side)
	}
	for i, arg := range args {
		_, side, _ := s.roster.place(arg.Name, i)
		before, whole := teams[side], arg.Value
		teams[side] = arg.Value
		for _, helper := range before.Helpers[min(len(arg.Value.Helpers), len(before.Helpers)):] {
			if helper.Trait.HasDice() {
				whole.Helpers = append(slices.Clip(whole.Helpers), helper)
			}
		}
		if waits(before) && hasTotal(arg.Value) && len(whole.Helpers) > len(arg.Value.Helpers) {
			name := s.roster.names[side]
			warnings = append(warnings, fmt.Sprintf("%s drops the helpers of %s=%s for good; to keep them, write %s",
				arg.Word, name, before, shell.Quote(string(name)+"="+whole.String())))
		}
	}
	return warnings
}

// nearlyTheTrait finds a helper whose skill is a slip for the governing trait.
func (s Setup) nearlyTheTrait() (warnings []string) {
	rules := s.flags.Rules()
	for side := range s.roster.names {
		for _, helper := range s.team(side).Helpers {
			skill := string(helper.Skill)
			_, near := text.Nearest(text.Term(skill), []roll.Skill{rules.Trait})
			if near && !rules.Edition.SameSkill(helper.Skill, rules.Trait) {
				warnings = append(warnings,
					fmt.Sprintf("%s is read as another skill, at -1; for %s, leave it out", skill, rules.Trait))
			}
		}
	}
	return warnings
}

// flagSlips finds flags that can do nothing in this round.
func (s Setup) flagSlips(round int) (warnings []string) {
	last := s.flags.Rules().Rounds
	for _, mod := range s.typed.Mod {
		const slip = "--mod %s is for a round %s; for this one, write @%d"
		if last != resolve.Open && int(mod.Value.Round) > last {
			warnings = append(warnings, fmt.Sprintf(slip, mod.Word, "after the last", round))
		} else if mod.Value.IsPast(round) {
			warnings = append(warnings, fmt.Sprintf(slip, mod.Word, "that is past", round))
		}
	}
	if valueOr(s.typed.Morale, false) && len(s.flags.Troops) == 0 {
		warnings = append(warnings, "--morale does nothing without troops; add --troops or --scenario")
	}
	return warnings
}

// surplusTotals finds typed helpers that a side no longer has the fighters for.
func (g Game) surplusTotals() (warnings []string) {
	for i, side := range g.Sides {
		kept := g.Trackers(i)
		surplus := roll.Team{Helpers: side.Team.Helpers[len(kept.Helpers):]}
		if hasTotal(surplus) && side.Gone == "" {
			warnings = append(warnings,
				fmt.Sprintf("%s has too few fighters left for %s, so only %s counts", side.Name, side.Team, kept))
		}
	}
	return warnings
}

// replacedAnswers finds a second answer for one side that was likely meant to add to the first.
func (g Game) replacedAnswers(replies []words.Reply, answers []fight.Answer, readings []fight.Reading) []string {
	var warnings []string
	var typed [resolve.MaxSides]string // each side's damage so far
	for i, reading := range readings {
		word, side := replies[i].Word, answers[i].Side
		_, value, _ := strings.Cut(word, "=")
		switch {
		case reading.Replaces && reading.As == fight.Damage && len(answers[i].Hits) > 0:
			warnings = append(warnings, fmt.Sprintf("%s replaces the damage before it; for both, write %s",
				word, g.example(side, typed[side]+","+value)))
		case reading.Replaces && reading.As == fight.Obstacle && answers[i].IsDamage:
			warnings = append(warnings, word+" replaces the obstacle roll before it; damage goes on the next line")
		}
		if answers[i].By == nil {
			typed[side] = value
		}
	}
	return warnings
}

// helpersAsSides finds totals by position, as in "9 5", where the second is
// read as the roll of a side that the program rolls for.
func (g Game) helpersAsSides(args []words.Team) (warnings []string) {
	usual := *g.setup
	usual.dice = usual.declaredDice
	isAsked := func(side int) bool { return g.HasPlayersAtTable(side) || waits(usual.team(side)) }
	for i := 1; i < min(len(args), len(g.Sides)); i++ {
		before, arg := args[i-1], args[i]
		areTotals := before.Name+arg.Name == "" && hasTotal(before.Value) && hasTotal(arg.Value)
		if areTotals && isAsked(i-1) && !isAsked(i) {
			warnings = append(warnings, fmt.Sprintf("%s is read as the roll of %s; for a helper of %s, write %s",
				arg.Word, g.Sides[i].Name, g.Sides[i-1].Name, g.example(i-1, before.Word+","+arg.Word)))
		}
	}
	return warnings
}

// unusedAnswers finds a roll for a side without an obstacle, and damage that comes too late.
func (g Game) unusedAnswers() (warnings []string) {
	for i, side := range resolve.Resolve(g.Round).Sides {
		hasRoll := side.Attempt != nil && isTotal(*side.Attempt)
		if hasRoll && side.Verdict.Status != resolve.Pending && !g.Decided() {
			warnings = append(warnings, fmt.Sprintf("the roll %s is not used, since %s has no obstacle; "+
				"for another side, write NAME=%[1]s", side.Attempt, side.Name))
		}
		if len(g.Forces[i].Hits) > 0 && (g.Decided() || g.Closing) {
			warnings = append(warnings, fmt.Sprintf("the damage of %s is not counted, since the skirmish is over; "+
				"play it on a line of its own first", side.Name))
		}
	}
	return warnings
}
