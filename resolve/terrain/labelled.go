package terrain

import (
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

var labels = []string{obstacle, disaster, blocked}

// cutLabel splits a line at its first colon. After a bare label, as a printed terrain has, the
// sentence is taken as it is. After one such as "- **Obstacle:**" it is taken for Markdown.
func cutLabel(line text.Line) (word, sentence string) {
	word, sentence, _ = strings.Cut(text.Tidy(line.Raw), ":")
	if !slices.Contains(labels, text.Term(word)) {
		word, sentence, _ = strings.Cut(plain(line.Content), ":")
	}
	return strings.TrimSpace(word), strings.TrimSpace(sentence)
}

// isLabelled reports whether a line has a label, or most have a misspelt one.
func isLabelled(lines []text.Line) bool {
	misspelt, unlabelled := 0, 0
	for _, line := range lines {
		if isAside(line) {
			continue
		}
		word, sentence := cutLabel(line)
		switch {
		case !strings.Contains(line.Text, ":") || sentence == "": // "Deep mud." or "Blocked:"
			unlabelled++
		case text.Term(word) == disaster && line.Indent() > 0:
			// Any list may have this under an item, so it shows nothing.
		case slices.Contains(labels, text.Term(word)): // obstacle: Deep mud.
			return true
		case isMisspeltLabel(word): // obstacel: Deep mud.
			misspelt++
		default: // Mud: deep and cold.
			unlabelled++
		}
	}
	return misspelt > unlabelled
}

// isMisspeltLabel leaves out short words such as "Bloc", which are too easily near a label.
func isMisspeltLabel(word string) bool {
	_, isNear := text.Nearest(word, labels)
	return isNear && len(word) > 4
}

// readLabelled reads a file in which every line needs a label.
func (r *reader) readLabelled(lines []text.Line) error {
	previous := ""
	for _, line := range lines {
		if isAside(line) {
			continue
		}
		word, sentence := cutLabel(line)
		label := text.Term(word)
		switch {
		case !slices.Contains(labels, label):
			hint := "begin the line with obstacle:, disaster:, blocked: or #"
			if nearest, ok := text.Nearest(word, labels); ok {
				hint = "did you mean " + nearest + "?"
			}
			return text.ErrorAt(line.Number, "%.40q is not a label; %s", word, hint)
		case sentence == "":
			return text.ErrorAt(line.Number, "%q needs a sentence after it", label+":")
		case label == obstacle:
			r.Obstacles = append(r.Obstacles, resolve.Scene{Text: sentence})
		case label == blocked:
			r.Blocks = append(r.Blocks, resolve.Scene{Text: sentence})
		case previous != obstacle:
			return text.ErrorAt(line.Number, "this disaster has no %q line before it", obstacle+":")
		default:
			r.Obstacles[len(r.Obstacles)-1].Disaster = sentence
		}
		previous = label
		r.taken[line.Number] = true
	}
	return nil
}
