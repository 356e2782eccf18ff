package line

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// sayWithoutQuotes refuses the words after a --say that can only be more of its text.
func (c wordCheck) sayWithoutQuotes() error {
	for _, at := range c.typed.Line.Places("say") {
		mend := edits{}
		saying := c.typed.Line.Items[at].Value
		for _, word := range c.words {
			isText := !word.isNamed() && isMereWord(word.Value) && !isHand(word.Value)
			if isText && word.at == at+len(mend)+1 {
				saying += " " + word.Value
				mend[word.at] = nil
			}
		}
		if len(mend) > 0 {
			mend[at] = becomesFlag("say", saying)
			return c.slip(mend, "what you --say needs quotes, if it has a space")
		}
	}
	return nil
}

// hitWithoutFlag refuses a second unit after one --hit. A total under a unit's name
// is left to the next check on fire, where it may well be a player's own damage.
func (c wordCheck) hitWithoutFlag() error {
	if len(c.hits) == 0 {
		return nil
	}
	mend := edits{}
	for _, word := range c.words {
		if word.at < c.hits[0].at || !c.namesUnit(word, c.roster) {
			continue
		}
		value := c.item(word.place).Value
		var hit Hit
		if hit.UnmarshalText([]byte(value)) != nil {
			continue
		}
		if c.typed.Command == Round || hit.Hits[0].Damage.HasDice() {
			mend[word.at] = becomesFlag("hit", value)
		}
	}
	if len(mend) == 0 {
		return nil
	}
	return c.slip(mend, "each unit that is hit needs a --hit of its own")
}

// playBesideHit refuses totals, damage, real cards and an end on a line
// with --hit, which plays none of them.
func (c wordCheck) playBesideHit() error {
	if len(c.typed.Hits) == 0 {
		return nil
	}
	places := c.itemsToPlay()
	if len(places) == 0 {
		return nil
	}
	mend := edits{}
	var later []argv.Item
	for _, at := range places {
		mend[at] = nil
		later = append(later, c.typed.Line.Items[at])
	}
	return c.slip(mend, "--hit plays nothing else, so that players can Soak first: add %s to the next line",
		shell.Join(argv.Words(later)))
}

// itemsToPlay lists the indexes of the items that count only if the line plays.
func (c wordCheck) itemsToPlay() []int {
	places := c.typed.Line.Places("end")
	for i, at := range c.typed.Line.Places("side") {
		if c.typed.Flags.Side[i].Team.HasTotal() {
			places = append(places, at)
		}
	}
	for _, word := range c.readableTracking() {
		if team, _ := word.asTeam(); team.HasTotal() {
			places = append(places, word.at)
		}
	}
	words := c.args.answers
	if c.typed.Command == Round { // Its cards are real ones, where those of fire are carried.
		words = c.args.cards
	}
	for _, word := range words {
		places = append(places, word.at)
	}
	slices.Sort(places)
	return places
}

// flagWithoutDashes refuses rounds=10, which would bring in a side that has neither dice nor cards.
func (c wordCheck) flagWithoutDashes() error {
	for i, word := range c.words {
		flag := c.item(word.place).Dashless
		if flag == "" || c.isSurelyNoFlag(word, c.words[:i]) {
			continue
		}
		return c.slip(edits{word.at: becomesFlag(flag, word.Value)},
			"%s lacks the dashes of --%s%s", word, flag, c.howToMeanASide(word))
	}
	return nil
}

// isSurelyNoFlag reports whether a word that is named like a flag is about
// a side or a unit all the same.
func (c wordCheck) isSurelyNoFlag(word argument, before []argument) bool {
	tracker, isRoll := trackerOf(word.Word)
	switch {
	case isRoll && !tracker.IsTotal(): // Seed=d8
		return true
	case startsWithCards(word.Value): // Seed=KH
		return true
	}
	return c.namesSide(word.Name, c.roster, before) || len(c.troopsCalled(word.Name)) > 0
}

// trackerOf is the first roll of a word, if it begins with one.
func trackerOf(word Word) (tracker roll.Trait, ok bool) {
	first, _, _ := strings.Cut(word.Value, ",")
	group, _ := roll.ParseGroup(first)
	if len(group) == 0 {
		return tracker, false
	}
	return group[0], true
}

// howToMeanASide ends the cause of that slip. It is empty if the value could be no side's total.
func (c wordCheck) howToMeanASide(word argument) string {
	if _, isRoll := trackerOf(word.Word); !isRoll {
		return ""
	}
	ask := shell.Quote(string(word.Name) + "=ask")
	if c.typed.Command == Round || c.typed.Command == Track {
		return "; for a side of that name, put " + ask + " before it"
	}
	return "; for a side of that name, add --side " + ask
}

// notesWithoutFile refuses "--notes f=12,7", unless there is such a file.
func (c wordCheck) notesWithoutFile() error {
	file := string(c.typed.Flags.Notes)
	if !looksLikeArgument(file) || text.IsPath(file) || !text.IsMissing(file) {
		return nil
	}
	last := slices.Max(c.typed.Line.Places("notes"))
	return c.slip(edits{last: becomes(file)},
		"--notes has no file, and would take %s for one; for a file of that name, write --notes %s",
		file, shell.Quote("./"+file))
}

// looksLikeArgument reports whether text is a name with an answer, dice, a state or cards.
func looksLikeArgument(text string) bool {
	var word Word
	if word.UnmarshalText([]byte(text)) != nil || !word.isNamed() {
		return false
	}
	if _, err := parseAnswer(word.Value, Fire); err == nil {
		return true
	}
	return word.isTeam() || word.IsState() || startsWithCards(word.Value)
}

// doneWithoutTurn refuses king=done on a line that is at nobody's turn.
func (c wordCheck) doneWithoutTurn() error {
	for _, word := range c.words {
		if isDone(word.Value) && c.typed.Command != Fire {
			return c.slip(edits{word.at: nil}, "%s ends a turn, but the round waits at none: leave it out", word)
		}
	}
	return nil
}

// noCardForUnit refuses scout=none, which would be a hand.
func (c wordCheck) noCardForUnit() error {
	if c.typed.Command != Fire {
		return nil
	}
	for _, word := range c.args.cards {
		if isNoCard(word.Value) && c.namesUnit(word, c.roster) {
			return c.slip(edits{word.at: becomes(string(word.Name) + "=miss")},
				"%s: a unit has no card of its own, and a player without hits is written %s=miss", word, word.Name)
		}
	}
	return nil
}

// numberBeforeName refuses the 82 of "Germans=d6 82 Airborne=d8" before it is taken for a helper's
// total. It is too high to be a likely one, or the side before it has a number in its name too.
func (c wordCheck) numberBeforeName() error {
	const highestLikely = 30
	words := c.args.tracking
	if c.roster.closed || len(words) <= usualSides {
		return nil
	}
	for i, word := range words {
		if !mayBeginName(words, i) {
			continue
		}
		number, _ := strconv.Atoi(word.Value)
		followsSuchAName := i > 0 && text.HasDigit(string(words[i-1].Name))
		if number > highestLikely || followsSuchAName {
			return c.nameNeedsQuotes(word, words[i+1])
		}
	}
	return nil
}

// mayBeginName reports whether a word is a bare number, and the one after it has a name.
func mayBeginName(words []argument, i int) bool {
	if words[i].isNamed() || !text.IsDigits(words[i].Value) {
		return false
	}
	return i+1 < len(words) && words[i+1].isNamed()
}

func (c wordCheck) nameNeedsQuotes(number, rest argument) error {
	return c.slip(edits{number.at: becomes(number.Value + " " + rest.String()), rest.at: nil},
		"a name with a space needs quotes; if %s is a side of its own, write NAME=%[1]s", number)
}

// readableTracking is the words of Tracking, or none if any of them cannot
// be read, which is the greater fault.
func (c wordCheck) readableTracking() []argument {
	if slices.ContainsFunc(c.args.tracking, func(word argument) bool { return !word.isTeam() }) {
		return nil
	}
	return c.args.tracking
}

// isFirstLine is true of a line that the program cannot have printed, since those all have a seed.
func (c wordCheck) isFirstLine() bool {
	_, hasSeed := c.typed.Line.Last("seed")
	return !hasSeed
}

// helpersUnderAName refuses "French=d8 notice=d6" and "helpers=d6,d6", which would begin a side.
func (c wordCheck) helpersUnderAName() error {
	words := c.readableTracking()
	for i := 1; i < len(words) && c.isFirstLine(); i++ {
		word := words[i]
		name := text.Term(string(word.Name))
		if !slices.Contains([]string{"helper", "helpers", "help", "notice", "navigation"}, name) {
			continue
		}
		if c.names.beginsAny(word.Name, c.roster.names) {
			continue
		}
		if !strings.HasPrefix(name, "help") {
			word.Value = string(word.Name) + ":" + word.Value
		}
		return c.slip(joinWithCommas(words[i-1], []argument{word}),
			"helpers follow their tracker, after commas; for a side called %s, declare it with --side", word.Name)
	}
	return nil
}

// diceAsTrait refuses "--trait d8", which would be the name of a skill.
func (c wordCheck) diceAsTrait() error {
	if !isRoll(string(c.typed.Flags.Trait)) || !c.isFirstLine() {
		return nil
	}
	return fmt.Errorf("--trait %s: it takes the name of a skill, such as survival", c.typed.Flags.Trait)
}

// spaceInHelpers refuses "f=d8,2 e6". Only helpers are counted in
// Tracking, so the number must follow a comma.
func (c wordCheck) spaceInHelpers() error {
	for _, pair := range partedCounts(c.readableTracking()) {
		isHelpers := pair.count != pair.before.Value
		joined := Word{Value: pair.before.Value + pair.dice.Value}
		if pair.trait.Kind() == roll.Extra && isHelpers && joined.isTeam() {
			return c.spacePartsCount(pair, "NAME="+pair.dice.Value)
		}
	}
	return nil
}

// helperWithoutComma refuses "f=7 5", where the 5 would be the roll of whichever side is second.
// While sides can still join, "French=d8 d6" is two of them, so only a total is refused.
func (c wordCheck) helperWithoutComma() error {
	words := c.readableTracking()
	for i := 1; i < len(words); i++ {
		if !words[i-1].isNamed() || words[i].isNamed() {
			continue
		}
		if team, _ := words[i].asTeam(); c.roster.closed || team.HasTotal() {
			return c.needsCommaOrName(words, i)
		}
	}
	return nil
}

// needsCommaOrName guesses what the bare word at a position was. It is a side's own total if
// the side in that position waits for one and no later word has a name. Otherwise it is a helper's.
func (c wordCheck) needsCommaOrName(words []argument, position int) error {
	before, word := words[position-1], words[position]
	bare := words[position:] // the words up to the next that has a name
	if end := slices.IndexFunc(bare, argument.isNamed); end >= 0 {
		bare = bare[:end]
	}
	named := "NAME=" + word.Value
	if position < c.roster.declared {
		named = string(c.roster.names[position]) + "=" + word.Value
		if teamOf(c.input, c.roster, position).Waits() && position+len(bare) == len(words) {
			return c.slip(edits{word.at: becomes(named)}, "%s needs its side; for a helper of %s, write %s",
				word, before.Name, shell.Quote(before.String()+","+word.Value))
		}
	}
	return c.slip(joinWithCommas(before, bare),
		"a helper's %s goes after a comma; for another side, write %s", word, shell.Quote(named))
}

// joinWithCommas is the edits that add the values of some words to an earlier one.
func joinWithCommas(first argument, rest []argument) edits {
	mend := edits{}
	joined := first.String()
	for _, word := range rest {
		joined += "," + word.Value
		mend[word.at] = nil
	}
	mend[first.at] = becomes(joined)
	return mend
}

// trackingUnderAPlayer refuses scout=9 on a line that begins a round,
// since Tracking is the side's roll.
func (c wordCheck) trackingUnderAPlayer() error {
	for _, word := range c.readableTracking() {
		troops := c.troopsCalled(word.Name)
		isPlayer := func(troop Troop) bool { return troop.Unit.Kind == fight.Player }
		player := slices.IndexFunc(troops, isPlayer)
		if player < 0 || c.namesSide(word.Name, c.roster, allBut(c.args.tracking, word)) {
			continue
		}
		example := shell.Quote(string(troops[player].Side) + "=" + word.Value)
		if side := c.roster.index(troops[player].Side); side >= 0 {
			example = c.names.example(c.roster.names, side, word.Value)
		}
		return fmt.Errorf("%s: the round waits for %s, which goes under the side's name, as in %s",
			word, c.scenario.Rules().Trait, example)
	}
	return nil
}

// answerWithoutComma refuses the 7 of "f=12 7", which follows a named answer at once.
func (c wordCheck) answerWithoutComma() error {
	if len(c.args.cards) == 0 { // Then no answer has a card to go with, which is the greater fault.
		return nil
	}
	words := c.args.answers
	for i := 1; i < len(words); i++ {
		before, word := words[i-1], words[i]
		if !before.isNamed() || word.isNamed() || word.at != before.at+1 {
			continue
		}
		if _, err := parseAnswer(word.Value, c.typed.Command); err == nil {
			return c.slip(joinWithCommas(before, words[i:i+1]),
				"%s needs a name: an obstacle takes one roll, and hits have commas between them", word)
		}
	}
	return nil
}

// numberAsThirdSide refuses any number before a name, if the arguments
// have made more sides than expected.
func (c wordCheck) numberAsThirdSide() error {
	for _, words := range [][]argument{c.args.tracking, c.args.cards} {
		for i, word := range words {
			if mayBeginName(words, i) {
				return c.nameNeedsQuotes(word, words[i+1])
			}
		}
	}
	return nil
}

// misspeltSide refuses a total that would begin an unexpected side, under
// nearly the name of an earlier one.
func (c wordCheck) misspeltSide() error {
	words := c.args.tracking
	for i, word := range words {
		isNewSide := word.side >= c.roster.expected && !slices.ContainsFunc(words[:i], word.isOfSameSide)
		if !isNewSide || !word.isNamed() || !word.team.Lead.IsTotal() {
			continue
		}
		name := c.roster.names[word.side]
		meant, isNear := text.Nearest(string(name), c.roster.names[:word.side])
		if isNear && !areASeries(meant, name) {
			return c.slip(edits{word.at: becomes(string(meant) + "=" + word.Value)},
				"no side is called %s; for a new one, put %s before it", name, shell.Quote(string(name)+"=ask"))
		}
	}
	return nil
}

// areASeries reports whether two like names differ on purpose, as Squad2
// and Squad3 do, or Orcs and Orcs2.
func areASeries(first, second resolve.Name) bool {
	return len(first) == len(second) || second.HasPrefix(first)
}
