package guess

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/internal/text"
)

// otherWords are what people call the commands. The rest are found by their spelling.
var otherWords = map[line.Command][]string{
	line.Round:        {"play", "start", "new", "run", "all", "go", "fight", "skirmish", "turn", "auto"},
	line.Deal:         {"draw", "card", "cards", "shuffle"},
	line.Resolve:      {"order", "range", "initiative"},
	line.Complication: {"obstacle", "club", "clubs"},
	line.Fire:         {"shoot"},
	"recap":           {"next", "continue", "resume", "status", "summary", "history", "notes", "log"},
	"man":             {"manual", "docs"},
}

// findCommand takes the command out of the words. A line without one is taken for a round.
func findCommand(words []string, app *kong.Node, why *Reasons) (command *kong.Node, rest []string) {
	at := commandIndex(words, app)
	round := argv.Command(app, string(line.Round))
	if at < 0 {
		return round, words
	}
	word := text.Keyword(words[at])
	rest = slices.Delete(slices.Clone(words), at, at+1)
	if command := argv.Command(app, word); command != nil {
		return command, rest
	}
	if word == "help" { // It has been refused, so it asks about no command.
		return argv.Command(app, "man"), rest
	}
	if word == "version" {
		why.add("version lacks the dashes of --version")
		return round, []string{"--version"}
	}
	if name, ok := commandLike(word, app); ok {
		why.add("%q is not a command", word)
		return argv.Command(app, name), rest
	}
	if man := argv.Command(app, "man"); argv.Accepts(man.Positional[0], word) {
		why.add("%q is not a command, but a page of the manual", word)
		return man, words
	}
	if !isValue(word) && settingOf(word, app) == nil && !slices.ContainsFunc(rest, isValue) {
		why.add("%q is not a command; the house rule's are track, deal, resolve and complication, or round for all", word)
		return round, nil
	}
	why.add("the command is missing")
	return round, words
}

// commandIndex finds a real command anywhere among the loose words, and else
// the first of them. It is -1 if there are only flags.
func commandIndex(words []string, app *kong.Node) int {
	first := -1
	for i := 0; i < len(words); i++ {
		switch {
		case argv.LooksLikeFlag(words[i]):
			if takesNextWord(words[i], app) {
				i++
			}
		case argv.Command(app, text.Keyword(words[i])) != nil:
			return i
		case first < 0:
			first = i
		}
	}
	return first
}

func takesNextWord(word string, app *kong.Node) bool {
	flag, _ := argv.FindFlag(flagName(word), append([]*kong.Node{app}, app.Children...)...)
	return flag != nil && !flag.IsBool() && !strings.Contains(word, "=")
}

func commandLike(word string, app *kong.Node) (name string, ok bool) {
	for command, others := range otherWords {
		if slices.Contains(others, word) {
			return string(command), true
		}
	}
	var names []string
	for _, command := range app.Children {
		names = append(names, command.Name)
	}
	if isValue(word) {
		return "", false
	}
	return nearest(word, names)
}

// nearest also finds the choice with which a longer word begins, as "tracking" does
// with "track", and one that differs only in its ending, as "complicate" does.
func nearest(word string, choices []string) (choice string, ok bool) {
	const stem = 6
	if choice, ok := text.Nearest(word, choices); ok {
		return choice, true
	}
	for _, choice := range choices {
		if strings.HasPrefix(word, choice[:min(stem, len(choice))]) {
			return choice, true
		}
	}
	return "", false
}
