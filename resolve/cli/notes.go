package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/shell"
)

// noteOf is a result as the notes have it, or "" if there are no notes.
func (o Output) noteOf(result report.Result) string {
	if o.flags.State.Notes == "" {
		return ""
	}
	o.style.Format = report.Markdown
	note, _ := o.style.Render(result) // only JSON can fail
	return note
}

// noteOfRounds ends each finished round of a fight with its next: line, so that
// it can go on next week. A brief tale of many rounds does without.
func (o Output) noteOfRounds(rounds []report.Round) string {
	if o.flags.State.Notes == "" {
		return ""
	}
	var notes []string
	for _, r := range rounds {
		notes = append(notes, o.noteOf(r))
		if r.HasTroops() && r.Finished() && r.End == nil && (len(rounds) == 1 || !o.style.Brief) {
			notes = append(notes, shell.NextLine(o.nextCommand(r), report.Markdown))
		}
	}
	return strings.Join(notes, "\n")
}

// note appends to the scenario's notes.
func (o Output) note(note string) error {
	if note == "" {
		return nil
	}
	if err := appendTo(string(o.flags.State.Notes), note); err != nil {
		return fmt.Errorf("the result is not in the notes: %w", err)
	}
	return nil
}

// appendTo makes one write, so that two commands never interleave. The file is
// not read, so a line break goes first in case its last line lacks one.
func appendTo(path, text string) error {
	// Without O_NONBLOCK, a named pipe with no reader would hang the game.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	if info, err := file.Stat(); err != nil || info.Size() > 0 {
		text = "\n" + text
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
