package guess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/internal/text"
)

// A piece is a part of a line: a real flag, or a loose word.
type piece struct {
	flags []argv.Item
	loose string
}

func (p piece) words() []string {
	if p.flags == nil {
		return []string{p.loose}
	}
	return argv.Words(p.flags)
}

func (p piece) asksForVersion() bool { return slices.Contains(p.flags, argv.Item{Flag: "version"}) }

func flagPiece(name, value string) piece { return piece{flags: []argv.Item{argv.Set(name, value)}} }

// otherFlags are what people call the flags, beside what their spelling finds.
var otherFlags = map[string][]string{
	"mod":       {"m", "penalty", "bonus", "conditions"},
	"notes":     {"o", "out", "output", "log", "file", "save", "append"},
	"seed":      {"s"},
	"rounds":    {"length", "turns", "max-rounds"},
	"round":     {"r", "turn-number"},
	"terrain":   {"ground", "setting", "environment"},
	"lost-lead": {"lost", "lead", "behind"},
	"target":    {"tn", "dc", "vs"},
	"damage":    {"dmg"},
	"at":        {"distance", "card"},
	"without":   {"exclude", "remove"},
}

// otherValues are what people call the values of flags.
var otherValues = map[string]string{
	"hebrew": "he", "heb": "he", "עברית": "he", "english": "en", "md": "markdown", "txt": "text",
	"woods": "forest", "wood": "forest", "jungle": "forest", "hills": "mountains",
	"city": "town", "village": "town", "urban": "town",
}

// valueWords are the flags that people put before what is just an argument here.
var valueWords = []string{
	"d", "c", "die", "dice", "skill", "tracker", "tracking", "trait", "side", "sides", "name", "names", "team", "group",
	"card", "cards", "hand", "hands", "count", "number", "successes", "roll", "rolls", "total", "totals", "result", "wild", "wildcard",
	"wild-card", "wild-die",
}

// sortFlags parts the flags from the loose words, and mends both the names and the values of flags.
func sortFlags(words []string, command, app *kong.Node, why *Reasons) (pieces []piece) {
	s := flagSorter{command: command, app: app, why: why, rest: words}
	for len(s.rest) > 0 {
		pieces = append(pieces, s.takePieces()...)
	}
	return pieces
}

type flagSorter struct {
	command, app *kong.Node
	why          *Reasons
	rest         []string // the words that are yet to be sorted
}

func (s *flagSorter) takeWord() string {
	word := s.rest[0]
	s.rest = s.rest[1:]
	return word
}

func (s *flagSorter) hasValueNext() bool { return len(s.rest) > 0 && !argv.LooksLikeFlag(s.rest[0]) }

func (s *flagSorter) find(name string) *kong.Flag {
	flag, _ := argv.FindFlag(name, s.command, s.app)
	return flag
}

func flagName(word string) string {
	head, _, _ := strings.Cut(word, "=")
	return strings.TrimLeft(text.Keyword(head), "-")
}

// takePieces takes the next word, with any value of its own. The first case that fits decides.
func (s *flagSorter) takePieces() []piece {
	word := s.takeWord()
	if !argv.LooksLikeFlag(word) {
		return []piece{s.takeLoose(word)}
	}
	if _, value, ok := strings.Cut(word, "="); ok {
		s.rest = append([]string{value}, s.rest...)
	}
	name := flagName(word)
	typed, _, _ := strings.Cut(word, "=")
	meant, isLikeAFlag := s.flagLike(name)
	setting := settingOf(name, s.app)
	switch {
	case s.find(name) != nil: // --terrain woods
		return s.takeFlag(name)
	case setting != nil: // --hebrew
		s.why.add("%s is not a flag, but a value of --%s", typed, setting.Flag)
		return []piece{{flags: []argv.Item{*setting}}}
	case isHelperWord(name), isExtraWord(name): // --helpers d6,d6
		s.why.add("%s is not a flag", typed)
		return []piece{{loose: name}}
	case slices.Contains(valueWords, name) && !s.isOtherName(name): // --die d8
		s.why.add("%s is not a flag: %s", typed, whatArgumentsAre(s.command.Name))
		return nil
	case s.isOfAnotherCommand(name): // The refusal says of which.
	case isLikeAFlag: // --modifier -2
		s.why.add("%s is not a flag; did you mean --%s?", typed, meant)
		return s.takeMisnamed(name, meant)
	case s.hasValueNext() && isValue(s.rest[0]) && len(name) > 1 && takesSides(s.command.Name): // --french d8
		s.why.add("%s is not a flag", typed)
		return []piece{{loose: name}}
	}
	return []piece{{loose: word}}
}

func (s *flagSorter) isOfAnotherCommand(name string) bool {
	flag, _ := argv.FindFlag(name, s.app.Children...)
	return flag != nil
}

func (s *flagSorter) isOtherName(name string) bool { return s.flagCalled(name) != "" }

// flagCalled is the flag of this command that people call so, or "".
func (s *flagSorter) flagCalled(name string) string {
	for flag, others := range otherFlags {
		if slices.Contains(others, name) && s.find(flag) != nil {
			return flag
		}
	}
	return ""
}

func (s *flagSorter) flagLike(name string) (meant string, ok bool) {
	if s.isOtherName(name) {
		return s.flagCalled(name), true
	}
	var names []string
	for _, flag := range slices.Concat(s.command.Flags, s.app.Flags) {
		isNamedChoice := s.hasValueNext() && slices.Contains(argv.Choices(flag.Value), text.Keyword(s.rest[0]))
		if isNamedChoice && strings.HasPrefix(flag.Name, name) { // -t town
			return flag.Name, true
		}
		names = append(names, flag.Name)
	}
	return nearest(name, names)
}

func (s *flagSorter) takeMisnamed(name, meant string) []piece {
	if name == "penalty" && s.hasValueNext() && text.IsDigits(s.rest[0]) {
		return []piece{flagPiece(meant, "-"+s.takeWord())}
	}
	return s.takeFlag(meant)
}

// takeLoose makes a flag of a word that lacks only that: "forest", "ambush" or "seed 4".
func (s *flagSorter) takeLoose(word string) piece {
	name := text.Keyword(word)
	flag := s.find(name)
	setting := settingOf(name, s.app)
	switch {
	case !takesSides(s.command.Name) || isValue(name):
	case setting != nil:
		s.why.add("%s needs --%s before it", word, setting.Flag)
		return piece{flags: []argv.Item{*setting}}
	case flag == nil || flag.Name != name || isHelperWord(name) || slices.Contains(valueWords, name):
	case flag.IsBool():
		s.why.add("%s lacks the dashes of --%s", word, name)
		return piece{flags: []argv.Item{{Flag: name}}}
	case s.hasValueNext() && argv.Accepts(flag.Value, s.rest[0]):
		s.why.add("%s lacks the dashes of --%s", word, name)
		return flagPiece(name, s.takeWord())
	}
	return piece{loose: word}
}

// takeFlag takes the value of a real flag. The first case that fits decides.
func (s *flagSorter) takeFlag(name string) []piece {
	flag := s.find(name)
	if flag.IsBool() {
		return []piece{{flags: []argv.Item{{Flag: name}}}}
	}
	if !s.hasValueNext() {
		return []piece{{flags: []argv.Item{{Flag: flag.Name}}}}
	}
	value := s.takeWord()
	round, rounds, isOfRounds := strings.Cut(value, "/")
	isAccepted := argv.Accepts(flag.Value, value)
	switch {
	case flag.Name == "trait" && isValue(value): // --trait d8
		s.why.add("--trait takes the name of a skill: %s", whatArgumentsAre(s.command.Name))
		return []piece{{loose: value}}
	case isAccepted:
	case flag.Name == "side", flag.Name == "count" && s.command.Name == string(line.Deal): // --side French
		s.why.add("%s needs no --%s: %s", value, flag.Name, whatArgumentsAre(s.command.Name))
		return []piece{{loose: value}}
	case flag.Name == "round" && isOfRounds: // --round 2/5
		return []piece{flagPiece("round", round), flagPiece("rounds", rounds)}
	default: // --terrain woods
		value = choiceLike(value, flag.Value)
	}
	return []piece{flagPiece(flag.Name, value)}
}

// choiceLike is the choice that a word was likely meant to be, or else that word.
func choiceLike(word string, model *kong.Value) string {
	name := text.Keyword(word)
	choice, _ := nearest(cmp.Or(otherValues[name], name), argv.Choices(model))
	return cmp.Or(choice, word)
}

// settingOf is the flag of which a word is a value, such as --terrain forest, or nil.
func settingOf(word string, app *kong.Node) *argv.Item {
	word = text.Term(cmp.Or(otherValues[word], word))
	for _, name := range []string{"scenario", "terrain", "edition", "format", "lang"} {
		flag, _ := argv.FindFlag(name, app)
		if word != "none" && slices.Contains(argv.Choices(flag.Value), word) {
			setting := argv.Set(name, word)
			return &setting
		}
	}
	return nil
}
