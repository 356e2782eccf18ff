package state

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// The functions here find lines that have a meaning, but probably not the one
// intended. Each warning says how the line is read, and what was likely meant.

// newSideSlips looks at the sides that the arguments have added to s.
func (s Scenario) newSideSlips(names []resolve.Name) (warnings []string) {
	for i := len(s.roster.names); i < len(names); i++ {
		name := names[i]
		meant, near := text.Nearest(string(name), names[:i])
		looksCut := utf8.RuneCountInString(string(name)) <= 2 || string(name) == strings.ToLower(string(name)) && meant != resolve.Name(meant.Key())
		switch {
		case slices.Contains(s.Dashless, string(name)):
			warnings = append(warnings, fmt.Sprintf("%s is read as a side; for the flag, write --%s", name, name.Key()))
		case i >= 2 && near && name != resolve.Name(rune('A'+i)) && (meant.HasPrefix(name) && looksCut || !meant.HasPrefix(name) && !name.HasPrefix(meant) && len(name) != len(meant)):
			warnings = append(warnings, fmt.Sprintf("%s is read as a side of its own; if it is %s, write that name in full", name, meant))
		}
	}
	return warnings
}

// strays finds an unnamed argument beside a named one, where a space may stand
// for a comma, or a name may have lacked its quotes.
func strays[T any, P parser[T]](r roster, args []named[T, P], mayContinue func(T) bool) (warnings []string) {
	for i, arg := range args {
		_, side, _ := r.place("", i)
		switch {
		case arg.name != "":
		case i > 0 && args[i-1].name != "" && mayContinue(arg.value):
			warnings = append(warnings, fmt.Sprintf("%s is read as that of %s; to add it to %s, write %s,%[1]s", arg.word, r.names[side], args[i-1].name, args[i-1].word))
		case i+1 < len(args) && args[i+1].name != "" && len(r.names) > max(2, r.declared):
			warnings = append(warnings, fmt.Sprintf("%s is read as a side of its own, %s; if it begins a name, write '%[1]s %[3]s'", arg.word, r.names[side], args[i+1].word))
		}
	}
	return warnings
}

// droppedHelpers finds totals that answer a side such as ask,d6 and leave out its dice.
func (s Scenario) droppedHelpers(args []Team) (warnings []string) {
	var teams [maxSides]roll.Team
	for side := range s.roster.names {
		teams[side] = s.team(side)
	}
	for i, arg := range args {
		_, side, _ := s.roster.place(arg.name, i)
		before, kept := teams[side], len(arg.value.Helpers)
		if teams[side] = arg.value; !waits(before) || !hasTotal(arg.value) || kept >= len(before.Helpers) {
			continue
		}
		if dropped := slices.DeleteFunc(slices.Clone(before.Helpers[kept:]), func(h roll.Helper) bool { return !h.Trait.HasDice() }); len(dropped) > 0 {
			whole := roll.Team{Lead: arg.value.Lead, Helpers: slices.Concat(arg.value.Helpers, dropped)}
			warnings = append(warnings, fmt.Sprintf("%s drops the helpers of %s=%s for good; to keep them, write %[2]s=%[4]s", arg.word, s.roster.names[side], before, whole))
		}
	}
	return warnings
}

// nearlyTheTrait finds a helper whose skill is a slip for the governing trait.
func (s Scenario) nearlyTheTrait() (warnings []string) {
	trait := s.state.rules().Trait
	for side := range s.roster.names {
		for _, helper := range s.team(side).Helpers {
			skill := string(helper.Skill)
			if _, near := text.Nearest(text.Term(skill), []roll.Skill{trait}); near && !strings.EqualFold(skill, string(trait)) {
				warnings = append(warnings, fmt.Sprintf("%s is read as another skill, at -1; for %s, leave it out", skill, trait))
			}
		}
	}
	return warnings
}

// flagSlips finds flags that can do nothing in this round.
func (s Scenario) flagSlips(round int) (warnings []string) {
	for _, mod := range s.given.Mod {
		if at := int(mod.value.round); at != 0 && s.state.rules().Rounds != resolve.Open && at > s.state.rules().Rounds {
			warnings = append(warnings, fmt.Sprintf("--mod %s is for a round after the last; for this one, write @%d", mod.word, round))
		}
	}
	if valueOr(s.given.Morale, false) && len(s.state.Troops) == 0 {
		warnings = append(warnings, "--morale does nothing without troops; add --troops or --scenario")
	}
	return warnings
}

// surplusTotals finds typed helpers that a side no longer has the fighters for.
func (g Game) surplusTotals() (warnings []string) {
	for i, side := range g.Sides {
		kept := g.Trackers(i)
		if surplus := (roll.Team{Helpers: side.Team.Helpers[len(kept.Helpers):]}); hasTotal(surplus) && side.Gone == "" {
			warnings = append(warnings, fmt.Sprintf("%s has too few fighters left for %s, so only %s counts", side.Name, side.Team, kept))
		}
	}
	return warnings
}

// unusedAnswers finds a roll for a side without an obstacle, and damage that comes too late.
func (g Game) unusedAnswers() (warnings []string) {
	for i, side := range resolve.Resolve(g.Round).Sides {
		if a := side.Attempt; a != nil && !a.HasDice() && a.Kind() != roll.Ask && side.Verdict.Status != resolve.Pending && !g.Decided() {
			warnings = append(warnings, fmt.Sprintf("the roll %s is not used, since %s has no obstacle; for another side, write NAME=%[1]s", a, side.Name))
		}
		if len(g.Forces[i].Hits) > 0 && (g.Decided() || g.Closing) {
			warnings = append(warnings, fmt.Sprintf("the damage of %s is not counted, since the skirmish is over; play it on a line of its own first", side.Name))
		}
	}
	return warnings
}
