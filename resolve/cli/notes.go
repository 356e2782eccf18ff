package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"skirmish/resolve/internal/layout"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/shell"
	"skirmish/resolve/internal/text"
)

// noteOf is a result as the notes have it, or "" if there are no notes.
func (o Output) noteOf(result report.Result) string {
	if o.flags.State.Notes == "" {
		return ""
	}
	o.style.Format = layout.Markdown
	return o.style.Render(result)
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
			notes = append(notes, shell.NextLine(o.nextCommand(r), layout.Markdown))
		}
	}
	return strings.Join(notes, "\n")
}

// noteOfPiped is what earlier stages of a pipe wrote, unless they put it in these notes themselves.
func (o Output) noteOfPiped() string {
	if o.piped.Body == "" || o.flags.State.Notes == "" || o.pipedHasNotes() {
		return ""
	}
	story := o.piped.Story()
	if story == "" || o.piped.Format == layout.Markdown {
		return strings.TrimPrefix(story+"\n", "\n")
	}
	fence := text.Fence(story, 3)
	return fence + "\n" + story + "\n" + fence + "\n"
}

func (o Output) pipedHasNotes() bool {
	own := string(o.flags.State.Notes)
	for i, word := range o.piped.Next {
		if file, ok := strings.CutPrefix(word, "--notes="); (ok || i > 0 && o.piped.Next[i-1] == "--notes") && samePath(file, own) {
			return true
		}
	}
	return o.piped.Notes == shell.Spelling(own, o.piped.Format)
}

func samePath(a, b string) bool {
	a, errA := filepath.Abs(text.ExpandHome(a))
	b, errB := filepath.Abs(text.ExpandHome(b))
	return a == b && errA == nil && errB == nil
}

// note appends to the scenario's notes whichever parts are not empty.
func (o Output) note(parts ...string) error {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return nil
	}
	if err := appendTo(text.ExpandHome(string(o.flags.State.Notes)), strings.Join(parts, "\n")); err != nil {
		return fmt.Errorf("the result is not in the notes: %w", err)
	}
	return nil
}

// appendTo makes one write, so that two commands never interleave. A line break
// goes first in case the file's last line lacks one.
func appendTo(path, note string) error {
	// Without O_NONBLOCK, a named pipe with no reader would hang the game.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil && info.Size() > 0 {
		if note = "\n" + note; text.IsUTF16(firstBytes(path)) {
			err = &fs.PathError{Op: "append to", Path: path, Err: errors.New("it is in UTF-16; save it with the encoding UTF-8")}
		}
	}
	if err == nil {
		_, err = file.WriteString(note)
	}
	return errors.Join(err, file.Close())
}

// firstBytes are empty for a file that can only be written.
func firstBytes(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 4))
	return start
}
