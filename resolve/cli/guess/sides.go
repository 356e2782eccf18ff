package guess

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
)

// A side is an argument while its words are being gathered, or else a flag that stands between them.
type side struct {
	name  string
	items []string
	flags []argv.Item
}

func (s *side) isFlag() bool { return s.flags != nil }

func takesSides(command string) bool {
	return line.Command(command).Plays() || line.Command(command) == line.Odds
}

// whatArgumentsAre ends a cause.
func whatArgumentsAre(command string) string {
	switch line.Command(command) {
	case line.Deal:
		return "each side's number of cards is an argument, as in French=2"
	case line.Resolve:
		return "each side's cards are an argument, as in French=KH,7C"
	case line.Complication, line.Fire:
		return "a side's card and its one roll are an argument, as in French=9C,d8 or French=9C,7"
	case line.Track, line.Round, line.Odds:
		return "each side's dice are an argument, as in French=d8,d6"
	}
	return "it takes its dice as arguments"
}

const howToHelp = "helpers follow their tracker, with commas and no spaces, as in French=d8,d6,notice:d6"

// gatherSides makes an argument of each side's words. It gives the command
// that takes those, which may be another.
func gatherSides(command line.Command, pieces []piece, why *Reasons) (string, []piece) {
	tokens := joinCards(tokensOf(pieces, why), why)
	command = commandForItems(command, tokens, why)

	g := gatherer{command: command, why: why}
	g.hasVersus = slices.ContainsFunc(tokens, func(t token) bool { return t.kind == isVersus })
	g.hasItems = slices.ContainsFunc(tokens, func(t token) bool { return t.kind == isItem })
	for _, t := range tokens {
		g.take(t)
		g.last = t
	}
	g.fillInExamples()
	g.addOpponent()
	return string(command), g.pieces()
}

// A gatherer takes tokens one by one.
type gatherer struct {
	command             line.Command
	hasVersus, hasItems bool
	why                 *Reasons

	sides []*side
	open  *side  // the side of the last name or item, or nil
	last  token  // the token before this one
	helps bool   // whether a word such as "helpers" has come since the open side began
	skill string // the skill of the next item
}

func (g *gatherer) begin(name string) {
	g.open = &side{name: name}
	g.sides = append(g.sides, g.open)
	g.helps = false
}

func (g *gatherer) take(t token) {
	switch t.kind {
	case isFlag:
		g.sides = append(g.sides, &side{flags: t.flags})
	case isName:
		g.takeName(t.text)
	case isWord:
		g.takeWord(t.text)
	case isItem:
		g.takeItem(t.text)
	case isHelpers:
		g.helps = true
	case isSkill:
		g.skill = t.text
	case isExtra:
		g.dropWildDie()
	case isVersus:
		g.why.add("the sides stand side by side, with no word between them")
		g.open = nil
	}
}

// takeName also takes the last word of a name that lacks its quotes, as in Free French=d8.
func (g *gatherer) takeName(name string) {
	isNamed := func(s *side) bool { return resolve.Name(s.name).HasPrefix(resolve.Name(name)) }
	if i := slices.IndexFunc(g.sides, isNamed); i >= 0 && g.last.kind == isHelpers { // --helpers French=d6
		g.open = g.sides[i]
		return
	}
	if g.last.kind == isWord && g.open != nil && len(g.open.items) == 0 {
		g.why.Causes = slices.DeleteFunc(g.why.Causes, func(cause string) bool { return cause == nameNeedsSign })
		g.why.add("a name with a space needs quotes")
		g.open.name += " " + name
		return
	}
	g.begin(name)
}

const nameNeedsSign = "a side is one word, with = after its name"

// takeWord begins a side. Words in a row are one name if anything on the line could be its value.
func (g *gatherer) takeWord(word string) {
	switch {
	case slices.Contains(g.last.flags, argv.Item{Flag: "ambush"}) && g.hasItems:
		g.why.add("--ambush takes no side: whoever draws a lone Joker has laid it")
	case g.last.kind == isWord && g.hasItems && g.open != nil:
		g.open.name += " " + word
	case g.hasItems:
		g.why.add(nameNeedsSign)
		g.begin(word)
	default:
		g.begin(word)
	}
}

func (g *gatherer) takeItem(item string) {
	skill, dice := cutSkill(item)
	if g.skill != "" {
		skill, g.skill = g.skill, ""
	}
	if !g.continuesSide(skill, dice) {
		g.begin("")
	}
	isHelper := len(g.open.items) > 0 && g.command.BeginsRound() && !isCard(dice) && !isModifier(dice)
	isAsWritten := item == strings.TrimPrefix(skill+":"+dice, ":")
	if isHelper && (g.last.kind != isComma || !isAsWritten) {
		g.why.add(howToHelp)
	}
	if isHelper && g.last.kind == isItem && skill == "" && !g.hasVersus {
		g.why.add("if %s is a side of its own, give it a name", item)
	}
	for _, one := range mendItem(g.command, dice, g.last.kind == isHelpers, g.why) {
		g.addItem(skill, one)
	}
}

// continuesSide says whether an item belongs to the open side. The first case that fits decides.
func (g *gatherer) continuesSide(skill, item string) bool {
	switch {
	case g.open == nil:
		return false
	case len(g.open.items) == 0: // French d8
		return true
	case g.command == line.Deal: // 2,1
		return false
	case isModifier(item): // d8 -2
		return true
	case g.last.kind == isComma, g.helps, g.hasVersus: // d8, d6
		return true
	case skill != "": // d8 notice:d6, but not tracking:d8 tracking:d6
		return !isGoverning(skill)
	case g.command.TakesAnswers(): // 9C d8, d8 9C
		return isCard(item) != slices.ContainsFunc(g.open.items, isCard) || g.open.name != ""
	}
	return g.open.name != "" // French=d8 d6
}

func (g *gatherer) addItem(skill, item string) {
	items := &g.open.items
	isFirst := len(*items) == 0
	switch {
	case !isFirst && isModifier(item):
		(*items)[len(*items)-1] += item
		return
	case skill == "":
	case !isFirst && g.command.BeginsRound():
		item = skill + ":" + item
	case isGoverning(skill):
		g.why.add("the tracker's die needs no skill before it")
	default:
		g.why.add("only a helper's die has a skill before it, and --trait names the tracker's")
		g.sides = append(g.sides, &side{flags: []argv.Item{argv.Set("trait", skill)}})
	}
	*items = append(*items, item)
}

func (g *gatherer) dropWildDie() {
	g.why.add("an Extra, who has no Wild Die, is written e6 in place of d6")
	if g.open != nil && len(g.open.items) > 0 {
		last := &g.open.items[len(g.open.items)-1]
		*last = asExtra(*last)
	}
}

// exampleValues are those of a first and of any later side.
var exampleValues = map[line.Command][2]string{
	line.Track:        {"d8,d6", "d6"},
	line.Round:        {"d8,d6", "d6"},
	line.Odds:         {"d8,d6", "d6"},
	line.Deal:         {"2", "1"},
	line.Resolve:      {"KH,7C", "9D"},
	line.Complication: {"9C,d8", "KH"},
}

// fillInExamples gives values to a line that has none, since it cannot run without.
func (g *gatherer) fillInExamples() {
	examples, ok := exampleValues[g.command]
	if !ok || g.hasItems {
		return
	}
	if g.declaresSides() && g.command.BeginsRound() {
		return
	}
	switch {
	case g.open != nil:
	case g.declaresSides():
		g.begin("")
		g.begin("")
	default:
		g.begin("French")
		g.begin("Germans")
	}
	g.why.add("%s; these are examples", whatIsMissing(g.command))
	g.why.MayBePiped = !g.command.BeginsRound()
	for i, side := range g.arguments() {
		side.items = strings.Split(examples[min(i, 1)], ",")
	}
}

// addOpponent gives the odds of a lone side the second that they need.
func (g *gatherer) addOpponent() {
	if g.command == line.Odds && len(g.arguments()) == 1 && !g.declaresSides() {
		g.why.add("the odds compare two sides, each in a column of its own; d6 is an example")
		g.sides = append(g.sides, &side{items: []string{"d6"}})
	}
}

func whatIsMissing(command line.Command) string {
	switch command {
	case line.Deal:
		return "each side needs a number of cards, or a track piped in"
	case line.Resolve:
		return "each side needs a hand (or none), or a deal piped in"
	case line.Complication:
		return "a side needs its card and its roll, or a resolve piped in"
	}
	return "the sides are missing their dice"
}

// arguments are the sides without the flags between them.
func (g *gatherer) arguments() []*side {
	return slices.DeleteFunc(slices.Clone(g.sides), (*side).isFlag)
}

func (g *gatherer) declaresSides() bool {
	return slices.ContainsFunc(g.sides, func(s *side) bool {
		return s.isFlag() && (s.flags[0].Flag == "scenario" || s.flags[0].Flag == "side")
	})
}

func (g *gatherer) pieces() (pieces []piece) {
	hasCards := slices.ContainsFunc(g.sides, func(s *side) bool { return slices.ContainsFunc(s.items, isCard) })
	for _, side := range g.sides {
		if side.isFlag() {
			pieces = append(pieces, piece{flags: g.withSide(side.flags)})
			continue
		}
		word := strings.Join(mendSide(g.command, side.items, hasCards, g.why), ",")
		if side.name != "" {
			word = side.name + "=" + word
		}
		pieces = append(pieces, piece{loose: word})
	}
	return pieces
}

// withSide gives the first side to a --lost-lead that names none.
func (g *gatherer) withSide(flags []argv.Item) []argv.Item {
	sides := g.arguments()
	if flags[0] != (argv.Item{Flag: "lost-lead"}) || len(sides) == 0 {
		return flags
	}
	g.why.add("--lost-lead needs the side that has lost it")
	return []argv.Item{argv.Set("lost-lead", cmp.Or(sides[0].name, "A"))}
}
