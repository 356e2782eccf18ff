// Package terrain holds the words for obstacles, disasters and blocked sight:
// built-in grounds, and a GM's own files in the same format.
package terrain

import (
	"bytes"
	"fmt"
	"strings"

	"skirmish/resolve/internal/text"
)

// A Scene is a complication put into words.
type Scene struct {
	Text     string
	Disaster string // for an obstacle: what a failed roll brings
}

// Scenes are the scenes for one kind of complication.
type Scenes []Scene

// Pick counts n scenes on from the first, going round. With none to pick from
// it gives the zero Scene.
func (s Scenes) Pick(n int) Scene {
	if len(s) == 0 {
		return Scene{}
	}
	return s[max(n, 0)%len(s)]
}

// A Terrain is one kind of ground.
type Terrain struct {
	Obstacles Scenes
	Blocks    Scenes
}

// The labels that begin the lines of a terrain file.
const (
	obstacle = "obstacle"
	disaster = "disaster"
	blocked  = "blocked"
)

// Parse reads a terrain file. The name is for errors.
func Parse(name string, data []byte) (Terrain, error) {
	var p parser
	if err := p.readAll(text.Decode(withByteOrderMark(data))); err != nil {
		return Terrain{}, fmt.Errorf("%s:%d: %w", name, p.line, err)
	}
	return p.Terrain, nil
}

// withByteOrderMark lets UTF-16 without one open too, if it begins in ASCII.
func withByteOrderMark(data []byte) []byte {
	switch bytes.IndexByte(data[:min(2, len(data))], 0) {
	case 0:
		return append([]byte{0xFE, 0xFF}, data...)
	case 1:
		return append([]byte{0xFF, 0xFE}, data...)
	}
	return data
}

type parser struct {
	Terrain
	line    int // the line being read, or the one at fault
	waiting int // the line of an obstacle that has no disaster yet, or 0
}

func (p *parser) readAll(file string) error {
	for line := range strings.Lines(file) {
		p.line++
		if err := p.read(line); err != nil {
			return err
		}
	}
	return p.finish()
}

func (p *parser) read(line string) error {
	line, err := text.CleanLine(line)
	if line == "" || line[0] == '#' {
		return err
	}
	label, sentence, err := cutLabel(line)
	switch {
	case err != nil:
		return err
	case label == disaster && p.waiting == 0:
		return fmt.Errorf("this disaster has no %q line before it", obstacle+":")
	case label == disaster:
		p.Obstacles[len(p.Obstacles)-1].Disaster, p.waiting = sentence, 0
	case p.waiting != 0:
		return p.finish()
	case label == obstacle:
		p.Obstacles, p.waiting = append(p.Obstacles, Scene{Text: sentence}), p.line
	default:
		p.Blocks = append(p.Blocks, Scene{Text: sentence})
	}
	return nil
}

func cutLabel(line string) (label, sentence string, err error) {
	if !text.Printable(line) {
		return "", "", fmt.Errorf("%.40q holds a control character", line)
	}
	word, sentence, _ := strings.Cut(line, ":")
	if label = text.Keyword(word); label != obstacle && label != disaster && label != blocked {
		return "", "", fmt.Errorf("%.40q is not a label: begin the line with obstacle:, disaster:, blocked: or #", word)
	}
	if sentence = strings.TrimSpace(sentence); sentence == "" {
		return "", "", fmt.Errorf("%q needs a sentence after it", label+":")
	}
	return label, sentence, nil
}

func (p *parser) finish() error {
	if p.waiting != 0 {
		p.line = p.waiting
		return fmt.Errorf("this obstacle needs a %q line after it", disaster+":")
	}
	if len(p.Obstacles)+len(p.Blocks) == 0 {
		p.line = 1
		return fmt.Errorf("the file has no %q or %q line", obstacle+":", blocked+":")
	}
	return nil
}

const preamble = `# A terrain for skirmish. Save it, edit it, and play with --terrain ./FILE.
# Each "obstacle:" is followed by the "disaster:" that a failed roll brings.
# Each "blocked:" is something that blocks the line of sight.
`

// String is the terrain as a file, with a note on the format.
func (t Terrain) String() string {
	var file strings.Builder
	file.WriteString(preamble + "\n")
	for _, scene := range t.Obstacles {
		fmt.Fprintf(&file, "%s: %s\n%s: %s\n\n", obstacle, scene.Text, disaster, scene.Disaster)
	}
	for _, scene := range t.Blocks {
		fmt.Fprintf(&file, "%s: %s\n", blocked, scene.Text)
	}
	return file.String()
}
