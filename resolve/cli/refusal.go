package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"skirmish/resolve/cli/guess"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
)

// complain writes why a line was refused, and ends with a line that runs, if it has one.
func (app App) complain(err error, words []string) {
	cause, advice := app.diagnose(err, words)
	app.tell(cause)
	if advice != "" {
		fmt.Fprintln(app.Stderr, advice) // It is never wrapped, so that it can be copied.
	}
}

// diagnose looks for the line that was meant: that of a slip, then a guess, and at last an example.
func (app App) diagnose(err error, words []string) (cause, advice string) {
	cause = err.Error()
	if errors.As(err, new(*fs.PathError)) || argv.CheckWords(words) != nil {
		return cause, ""
	}
	if likely, ok := app.mend(err); ok {
		return cause, "try: " + shell.Command(likely) + app.otherMeaning(err)
	}

	guessed := guess.For(words, app.parser.Model.Node)
	if guessed.MayBePiped && app.hasInput() {
		return cause, ""
	}
	likely, ok := app.mend(&line.Slip{Likely: guessed.Words})
	switch {
	case !ok || slices.Equal(likely, words):
		return cause, app.exampleFor(words)
	case len(guessed.Causes) > 0:
		cause = strings.Join(guessed.Causes, "\n")
	}
	return cause, "try: " + shell.Command(likely)
}

// otherMeaning is a further line of advice, for a slip that has two.
func (app App) otherMeaning(err error) string {
	var slip *line.Slip
	if !errors.As(err, &slip) || slip.Or == nil {
		return ""
	}
	if other, ok := app.mend(&line.Slip{Likely: slip.Or}); ok {
		return "\ntry: " + shell.Command(other)
	}
	return ""
}

// mend gives the line that a slip was likely meant to be, if that runs. It tries it
// without writing anything, and so mends any further slip of the line too.
func (app App) mend(err error) (likely []string, ok bool) {
	const mostSlips = 10
	trial := App{Stdin: app.Stdin, Stdout: io.Discard, Stderr: io.Discard, parser: app.parser}
	trial.isTrial = true
	for range mostSlips {
		var slip *line.Slip
		if !errors.As(err, &slip) {
			break
		}
		likely = slip.Likely
		err = trial.run(likely)
	}
	return likely, err == nil
}

// exampleFor is the first example in the help of a command that takes dice or cards. It is empty
// for a line that goes on with a game or has a scenario, where that would lead to another game.
func (app App) exampleFor(words []string) string {
	typed, _ := argv.Tidy(words, app.parser.Model.Node)
	command := line.Command(typed.Command)
	takesDice := command.Plays() || command == line.Odds || command == "attack" || command == "roll"
	_, hasGame := typed.Last("seed", "scenario", "side", "troops")
	mayBeStage := !command.BeginsRound() && app.hasInput()
	if !takesDice || hasGame || mayBeStage {
		return ""
	}
	for example := range strings.Lines(examples(typed.Command)) {
		if strings.HasPrefix(example, "  "+shell.Program) {
			return "example: " + strings.TrimSpace(example)
		}
	}
	return ""
}
