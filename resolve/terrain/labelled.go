package terrain

import (
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

var labels = []string{obstacle, disaster, blocked}

// cutLabel splits a line at its first colon. After a bare label the sentence is
// taken as it is; anywhere else it is taken for Markdown.
func cutLabel(line text.Line) (word, sentence string) {
	word, sentence, _ = strings.Cut(text.Tidy(line.Raw), ":")
	if !slices.Contains(labels, text.Term(word)) {
		word, sentence, _ = strings.Cut(text.Plain(line.Content), ":")
	}
	return strings.TrimSpace(word), strings.TrimSpace(sentence)
}

// isLabelled reports whether a line has a label, or most have a misspelt one.
func isLabelled(lines []text.Line) bool {
	all, misspelt := 0, 0
	for _, line := range lines {
		if isAside(line) {
			continue
		}
		all++
		if !strings.Contains(line.Text, ":") {
			continue
		}
		word, sentence := cutLabel(line)
		_, near := text.Nearest(word, labels)
		switch {
		case sentence == "":
		case text.Term(word) == disaster && line.Indent() > 0: // as it may be under an item of any list
			all--
		case slices.Contains(labels, text.Term(word)):
			return true
		case near && len(word) > 4:
			misspelt++
		}
	}
	return 2*misspelt > all
}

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
		previous, r.taken[line.Number] = label, true
	}
	return nil
}
