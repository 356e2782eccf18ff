package terrain

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

var labels = []string{obstacle, disaster, blocked}

// cutLabel splits a line at its first colon. After a bare label the sentence is
// taken as it is; anywhere else it is taken for Markdown.
func cutLabel(line string) (word, sentence string) {
	word, sentence, _ = strings.Cut(line, ":")
	if !slices.Contains(labels, text.Term(word)) {
		item, _ := text.CutBullet(line)
		word, sentence, _ = strings.Cut(stripMarkup(item), ":")
	}
	return strings.TrimSpace(word), strings.TrimSpace(sentence)
}

// isLabelled reports whether a line has a label, or most have a misspelt one.
func isLabelled(lines []text.Line) bool {
	majority := 0
	for _, line := range lines {
		if isAside(line.Text) {
			continue
		}
		if majority--; !strings.Contains(line.Text, ":") {
			continue
		}
		word, sentence := cutLabel(line.Text)
		if sentence != "" && slices.Contains(labels, text.Term(word)) {
			return true
		}
		if _, near := text.Nearest(word, labels); near && sentence != "" && len(word) > 4 {
			majority += 2
		}
	}
	return majority > 0
}

func parseLabelled(lines []text.Line) (ground Terrain, err error) {
	previous := ""
	for _, line := range lines {
		if isAside(line.Text) {
			continue
		}
		word, sentence := cutLabel(line.Text)
		label := text.Term(word)
		switch {
		case !slices.Contains(labels, label):
			hint := "begin the line with obstacle:, disaster:, blocked: or #"
			if nearest, ok := text.Nearest(word, labels); ok {
				hint = "did you mean " + nearest + "?"
			}
			return ground, errorAt(line.Number, fmt.Sprintf("%.40q is not a label; %s", word, hint))
		case sentence == "":
			return ground, errorAt(line.Number, fmt.Sprintf("%q needs a sentence after it", label+":"))
		case label == obstacle:
			ground.Obstacles = append(ground.Obstacles, Scene{Text: sentence})
		case label == blocked:
			ground.Blocks = append(ground.Blocks, Scene{Text: sentence})
		case previous != obstacle:
			return ground, errorAt(line.Number, fmt.Sprintf("this disaster has no %q line before it", obstacle+":"))
		default:
			ground.Obstacles[len(ground.Obstacles)-1].Disaster = sentence
		}
		previous = label
	}
	return ground, nil
}
