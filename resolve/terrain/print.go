package terrain

import (
	"fmt"
	"strings"
)

// These words and marks begin the lines of a printed terrain.
const (
	obstacle = "obstacle"
	disaster = "disaster"
	blocked  = "blocked"

	titleMark    = "# Title: "
	unplayedMark = "> Not played: "
)

const preamble = `# A terrain for skirmish. Save it, edit it, and play with --terrain ./FILE.
# Each "obstacle:" may be followed by the "disaster:" that a failed roll brings.
# Each "blocked:" is something that blocks the line of sight.
`

// String is the terrain as a file, with a note on the format.
func (t File) String() string {
	var file strings.Builder
	file.WriteString(preamble + "\n")
	if t.Title != "" {
		file.WriteString(titleMark + t.Title + "\n\n")
	}
	for _, scene := range t.Obstacles {
		fmt.Fprintf(&file, "%s: %s\n", obstacle, scene.Text)
		if scene.Disaster != "" {
			fmt.Fprintf(&file, "%s: %s\n", disaster, scene.Disaster)
		}
		file.WriteString("\n")
	}
	for _, scene := range t.Blocks {
		fmt.Fprintf(&file, "%s: %s\n", blocked, scene.Text)
	}
	for _, remark := range t.Unplayed {
		file.WriteString(unplayedMark + remark + "\n")
	}
	return file.String()
}
