package cli

import (
	"errors"
	"fmt"
	"os"
	"syscall"

	"skirmish/resolve/internal/report"
)

// note appends results to the scenario's notes, if it has any.
func (o Output) note(results []report.Result) error {
	if o.flags.State.Notes == "" {
		return nil
	}
	text, err := report.Style{Format: report.Markdown, Lang: o.style.Lang}.Render(results...)
	if err == nil {
		err = appendTo(string(o.flags.State.Notes), text)
	}
	if err != nil {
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
