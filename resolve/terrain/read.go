package terrain

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// A reader gathers the scenes of a file. Any line that it does not mark as taken is shown as not played.
type reader struct {
	File
	disasters resolve.Scenes // that stand in a list of their own
	taken     map[int]bool
}

// maxListLines leaves room for a d1000 table with blank lines between its entries.
const maxListLines = 3000

// parse reads a terrain file: labelled lines, a table, or a list. The name is
// for errors, and says whether the file is CSV.
func parse(name string, data []byte) (File, error) {
	r := reader{taken: map[int]bool{}}
	if err := r.read(text.Decode(data), strings.EqualFold(filepath.Ext(name), ".csv")); err != nil {
		return File{}, fmt.Errorf("%s:%w", name, err)
	}
	return r.File, nil
}

func (r *reader) read(file string, isCSV bool) error {
	lines, err := text.Lines(file)
	if err != nil {
		return err
	}
	for _, line := range lines {
		if !text.Printable(line.Text) && line.Kind != text.Heading {
			return text.ErrorAt(line.Number, "%.40q holds a control character", line.Text)
		}
	}
	switch separator := separatorOf(lines, isCSV); {
	case isLabelled(lines):
		err = r.readLabelled(lines)
	case len(lines) > maxListLines:
		err = text.ErrorAt(lines[maxListLines].Number, "a list or table is too long: %d lines at most", maxListLines)
	case slices.ContainsFunc(lines, text.Line.InTable):
		err = r.readTables(lines)
	case separator != 0:
		err = r.readCSV(file, lines, separator)
	default:
		err = r.readList(entriesOf(lines))
	}
	r.dealDisasters()
	r.showTheRest(lines)
	if err == nil && len(r.Obstacles)+len(r.Blocks) == 0 {
		return text.ErrorAt(1, "the file has no obstacles: write one on each line, with no # or > before it")
	}
	return err
}

var nothingHappens = regexp.MustCompile(`^(none|n/a|all clear|uneventful|כלום|` +
	`(nothing|no (\w+ )?(complication|encounter|event|obstacle|hazard|disaster|effect)s?)` +
	`( happens| occurs| unusual| special| of note| of interest| at all| here| today| this time)*)$`)

func saysNothing(sentence string) bool {
	return nothingHappens.MatchString(text.Term(strings.Trim(sentence, "().! ")))
}

// add takes an entry of a list or a table, by the heading that it is under.
func (r *reader) add(under role, scene resolve.Scene) {
	if saysNothing(scene.Disaster) {
		scene.Disaster = ""
	}
	switch {
	case scene.Text == "" || saysNothing(scene.Text) || scene.Disaster != "" && under.isApart():
		r.passOver(scene.Text + " " + scene.Disaster)
	case under == disasterText:
		r.disasters = append(r.disasters, scene)
	case under == blockedText:
		r.Blocks = append(r.Blocks, scene)
	default:
		r.Obstacles = append(r.Obstacles, scene)
	}
}

func (r *reader) passOver(remark string) {
	if remark = text.Tidy(remark); remark != "" && text.Printable(remark) {
		r.Unplayed = append(r.Unplayed, remark)
	}
}

// dealDisasters gives them in turn to the obstacles that have none. With no obstacles, they are the obstacles.
func (r *reader) dealDisasters() {
	if len(r.Obstacles) == 0 {
		r.Obstacles = r.disasters
		return
	}
	dealt := 0
	for i := range r.Obstacles {
		if r.Obstacles[i].Disaster == "" {
			r.Obstacles[i].Disaster = r.disasters.Pick(dealt).Text
			dealt++
		}
	}
	for _, spare := range r.disasters[min(dealt, len(r.disasters)):] {
		r.passOver(spare.Text)
	}
}

// showTheRest keeps the lines that were not taken. It knows its own marks, so a printed terrain loads as it was.
func (r *reader) showTheRest(lines []text.Line) {
	isFirst := true
	for _, line := range lines {
		if strings.Trim(line.Text, "-=*_|:,;`#> ") == "" || strings.Contains("\n"+preamble, "\n"+line.Text+"\n") {
			continue
		}
		title, isTitle := strings.CutPrefix(line.Text, titleMark)
		if !isTitle {
			title = strings.Trim(line.Text, "#*,; ")
		}
		isHeading := line.Kind == text.Heading || line.Kind == text.Prose
		switch {
		case r.taken[line.Number] || isHeading && !isTitle && roleOf(title).isApart():
		case isFirst && isHeading && text.Printable(title):
			r.Title = title
		default:
			r.passOver(strings.TrimPrefix(line.Text, unplayedMark))
		}
		isFirst = false
	}
}

// isAside reports whether a line is one that no kind of file reads out: a
// remark, a heading, or no text at all.
func isAside(line text.Line) bool {
	if line.Kind == text.Blank || line.Kind == text.Rule || strings.ContainsAny(line.Text[:1], "#>") {
		return true
	}
	return strings.HasPrefix(line.Text, "```") || strings.HasPrefix(strings.TrimSpace(line.Raw), "<!--")
}
