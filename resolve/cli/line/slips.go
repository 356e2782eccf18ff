package line

import (
	"fmt"

	"skirmish/resolve/cli/line/argv"
)

// A Slip refuses a line that has a meaning, but almost surely not the one intended.
// No check may refuse a line that the program itself could print as next:.
type Slip struct {
	Cause  string   // what is wrong, and how to spell the literal meaning
	Likely []string // the whole line that was probably meant
	Or     []string // another that is as likely, or nil
}

func (s *Slip) Error() string { return s.Cause }

// A wordCheck looks at the words of a line, and changes nothing.
// This file lists every check. The first that fails decides.
type wordCheck struct {
	*input
	roster roster
	args   arguments
}

// A fightCheck looks at the fight that they have made too.
type fightCheck struct {
	wordCheck
	table table
	past  history
	done  progress
}

// inOrder makes some checks, and stops at the first that fails.
func inOrder(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// beforeSides has the slips that show in the words alone. They are in slips_words.go.
func (c wordCheck) beforeSides() error {
	return inOrder(
		c.sayWithoutQuotes,     // --say The bridge burns
		c.hitWithoutFlag,       // --hit ilsa=2d6 brom=2d6
		c.playBesideHit,        // f=9,5 --hit brom=2d6
		c.flagWithoutDashes,    // rounds=10
		c.notesWithoutFile,     // --notes f=12,7
		c.doneWithoutTurn,      // king=done, on round
		c.noCardForUnit,        // scout=none
		c.numberBeforeName,     // Germans=d6 82 Airborne=d8
		c.helpersUnderAName,    // French=d8 notice=d6
		c.diceAsTrait,          // --trait d8
		c.spaceInHelpers,       // f=d8,2 e6
		c.helperWithoutComma,   // f=7 5
		c.trackingUnderAPlayer, // scout=9, on round
		c.answerWithoutComma,   // f=12 7, on fire
	)
}

// afterSides has those that show once each word has its side. They are in slips_words.go too.
func (c wordCheck) afterSides() error {
	if len(c.roster.names) <= c.roster.expected {
		return nil
	}
	return inOrder(
		c.numberAsThirdSide, // d8 d6 3 Corps=d6
		c.misspeltSide,      // French=ask Germans=d6 Frnch=9
	)
}

// all has those that show only in the fight. They are in slips_fight.go.
func (c fightCheck) all() error {
	return inOrder(
		c.countOnEveryStage,   // ... | deal --count men=+2, after the piped line has counted them
		c.returnOfBeatenSide,  // --gone g=beaten --count riflemen=+5
		c.playForGoneSide,     // --gone g g=9
		c.helpersAsSides,      // 9 5, where the players are to roll
		c.noCardForMiss,       // f=none, on fire
		c.cardChangesTurns,    // --turn French g=2H, after the Germans have fired
		c.rollWithoutObstacle, // f=KH,7
		c.damageAfterTheEnd,   // f=12 --end g=retreats
		c.damageReplaced,      // f=12 f=7
	)
}

// inAttack has the slips of attack. They are in slips_rolls.go.
func (c wordCheck) inAttack() error {
	return inOrder(
		c.spaceInAttackers,       // 6 e6
		c.toughnessWithoutDamage, // --toughness 5
		c.numberWithoutFlag,      // d8 -2, or d8 --damage 2 d6
	)
}

// edits mend a line: each puts some items in the place of the one with that index.
// Nil deletes an item, and those for [input.end] are added.
type edits map[int][]argv.Item

// becomes is the edit that puts one argument in an item's place.
func becomes(value string) []argv.Item { return []argv.Item{argv.Argument(value)} }

// becomesFlag is the edit that puts one flag in an item's place.
func becomesFlag(flag, value string) []argv.Item { return []argv.Item{argv.Set(flag, value)} }

// end is the index after the last item of the line.
func (in *input) end() int { return len(in.typed.Line.Items) }

// slip makes a [Slip] of the edits that would mend the line. It takes its
// cause as fmt.Sprintf would.
func (in *input) slip(mend edits, format string, args ...any) error {
	return &Slip{Cause: fmt.Sprintf(format, args...), Likely: in.edited(mend)}
}

// edited gives the words of the line after some edits.
func (in *input) edited(mend edits) []string {
	line := in.typed.Line
	likely := argv.CommandLine{Command: line.Command}
	for i, item := range line.Items {
		items, isEdited := mend[i]
		if !isEdited {
			items = []argv.Item{item}
		}
		likely.Items = append(likely.Items, items...)
	}
	likely.Items = append(likely.Items, mend[in.end()]...)
	return likely.Words()
}
