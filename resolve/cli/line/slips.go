package line

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Slip refuses a line that has a meaning, but almost surely not the one intended.
// Its cause tells how to spell that literal meaning. Nothing that a next: line can carry is one.
type Slip struct {
	Cause  string
	Likely argv.CommandLine // the whole line that was probably meant
}

func (s *Slip) Error() string { return s.Cause }

// edits mend a line: each puts some items in the place of the one that stands there. Any past its end are added.
type edits map[int][]argv.Item

// becomes is what an edit puts in to make a word of another.
func becomes(value string) []argv.Item { return []argv.Item{argv.Argument(value)} }

// slip takes its cause as fmt.Sprintf would.
func (g *Game) slip(mend edits, format string, args ...any) error {
	line := g.typed.Line
	likely := argv.CommandLine{Command: line.Command}
	for i, item := range line.Items {
		items, isEdited := mend[i]
		if !isEdited {
			items = []argv.Item{item}
		}
		likely.Items = append(likely.Items, items...)
	}
	likely.Items = append(likely.Items, mend[g.end()]...)
	return &Slip{fmt.Sprintf(format, args...), likely}
}

// end is the place after the last item of the line.
func (g *Game) end() int { return len(g.typed.Line.Items) }

// checkLostDashes refuses such as rounds=10, which would bring in a side that has neither dice nor cards.
func (g *Game) checkLostDashes(words []Word) error {
	for i, word := range words {
		flag := g.typed.Line.Items[word.at].Dashless
		first, _, _ := strings.Cut(word.Value, ",")
		group, _ := roll.ParseGroup(first)
		hasDice := len(group) > 0 && !isTotal(group[0])
		if flag == "" || hasDice || startsWithCards(word.Value) ||
			g.isSide(word.Name, words[:i]) || len(g.troopsCalled(word.Name)) > 0 {
			continue
		}
		literal, ask := "", shell.Quote(string(word.Name)+"=ask")
		switch {
		case len(group) == 0: // which no side could be told
		case g.typed.Command == Round || g.typed.Command == Track:
			literal = "; for a side of that name, put " + ask + " before it"
		default:
			literal = "; for a side of that name, add --side " + ask
		}
		return g.slip(edits{word.at: {argv.Set(flag, word.Value)}}, "%s lacks the dashes of --%s%s", word, flag, literal)
	}
	return nil
}

// checkSwallowedAnswer refuses "--notes f=12,7", unless there is such a file.
func (g *Game) checkSwallowedAnswer() error {
	file := string(g.typed.Flags.Notes)
	var word Word
	if word.UnmarshalText([]byte(file)) != nil || word.Name == "" || text.IsPath(file) || !text.IsMissing(file) {
		return nil
	}
	_, err := parseAnswer(word.Value, Fire)
	isTeam := new(roll.Team).UnmarshalText([]byte(word.Value)) == nil
	if err != nil && !isTeam && !word.IsState() && !startsWithCards(word.Value) {
		return nil
	}
	places := g.typed.Line.Places("notes")
	return g.slip(edits{places[len(places)-1]: becomes(file)},
		"--notes has no file, and would take %s for one; for a file of that name, write --notes %s",
		file, shell.Quote("./"+file))
}

// checkPartedCount refuses a number that a space has parted from its dice, as in "6 e6".
// Where sides roll Tracking, only helpers are counted, so the number must follow a comma.
func (g *Game) checkPartedCount(words []Word, wildCardsToo bool) error {
	for i := 1; i < len(words); i++ {
		before, dice := words[i-1], words[i]
		start := strings.LastIndexAny(before.Value, ",:") + 1
		count := before.Value[start:]
		trait, err := roll.ParseTrait(dice.Value)
		if err != nil || dice.Name != "" || !text.IsDigits(count) || count == "1" {
			continue
		}
		whole, literal := before.String()+dice.Value, shell.Quote(before.String()+","+dice.Value)
		if g.typed.Command != "" {
			if start == 0 || new(roll.Team).UnmarshalText([]byte(before.Value+dice.Value)) != nil {
				continue
			}
			literal = "NAME=" + dice.Value
		}
		if trait.Kind() == roll.Extra || wildCardsToo && trait.HasDice() {
			return g.slip(edits{before.at: becomes(whole), dice.at: nil},
				"a space parts the %s from its %s; for a total and then a die, write %s", count, dice, literal)
		}
	}
	return nil
}

// checkLostComma refuses "f=7 5", where the 5 would be the roll of whichever side is second.
func (g *Game) checkLostComma(words []Word, teams []roll.Team) error {
	for i := 1; i < len(words); i++ {
		before, word := words[i-1], words[i]
		if before.Name == "" || word.Name != "" || !g.roster.closed && !hasTotal(teams[i]) {
			continue
		}
		name := resolve.Name("NAME")
		if i < g.roster.declared {
			name = g.roster.names[i]
		}
		named := string(name) + "=" + word.Value
		if i < g.roster.declared && g.teamOf(i).Waits() && !slices.ContainsFunc(words[i:], isNamed) {
			return g.slip(edits{word.at: becomes(named)},
				"%s needs its side; for a helper of %s, write %s",
				word, before.Name, shell.Quote(before.String()+","+word.Value))
		}
		mend, whole := edits{}, before.String()
		for _, word := range words[i:] {
			if isNamed(word) {
				break
			}
			mend[word.at], whole = nil, whole+","+word.Value
		}
		mend[before.at] = becomes(whole)
		return g.slip(mend, "a helper's %s goes after a comma; for another side, write %s", word, shell.Quote(named))
	}
	return nil
}

func isNamed(w Word) bool { return w.Name != "" }

// checkLostQuotes refuses the 82 of "Germans=d6 82 Airborne=d8" before it is taken for a
// helper's total. It is too high to be a likely one, or the side before has such a name too.
func (g *Game) checkLostQuotes(words []Word) error {
	const highestLikely = 30
	for i, word := range words {
		number, _ := strconv.Atoi(word.Value)
		isLikeTheLast := i > 0 && text.HasDigit(string(words[i-1].Name))
		if !g.roster.closed && len(words) > 2 && mayBeginName(words, i) && (number > highestLikely || isLikeTheLast) {
			return g.lostQuotes(words, i)
		}
	}
	return nil
}

func mayBeginName(words []Word, i int) bool {
	return !isNamed(words[i]) && text.IsDigits(words[i].Value) && i+1 < len(words) && isNamed(words[i+1])
}

func (g *Game) lostQuotes(words []Word, i int) error {
	return g.slip(edits{words[i].at: becomes(words[i].Value + " " + words[i+1].String()), words[i+1].at: nil},
		"a name with a space needs quotes; if %s is a side of its own, write NAME=%[1]s", words[i])
}

// checkNewThirdSide looks at words that have been placed, and refuses a third side
// that is only a number: the start of a name without its quotes, or a misspelt answer.
func (g *Game) checkNewThirdSide(words []Word) error {
	if !g.roster.hasNewThirdSide() {
		return nil
	}
	for i, word := range words {
		name := g.roster.names[word.side]
		if mayBeginName(words, i) {
			return g.lostQuotes(words, i)
		}
		var team roll.Team
		isFirst := word.side >= max(2, g.roster.declared) && !slices.ContainsFunc(words[:i], word.sameSide)
		if !isFirst || !g.typed.Command.BeginsRound() ||
			team.UnmarshalText([]byte(word.Value)) != nil || !isTotal(team.Lead) {
			continue
		}
		// Squad2 and Squad3 are a series, and so are Orcs and Orcs2.
		meant, near := text.Nearest(string(name), g.roster.names[:word.side])
		if near && isNamed(word) && len(name) != len(meant) && !name.HasPrefix(meant) {
			return g.slip(edits{word.at: becomes(string(meant) + "=" + word.Value)},
				"no side is called %s; for a new one, put %s before it", name, shell.Quote(string(name)+"=ask"))
		}
	}
	return nil
}

// checkHelpersAsSides refuses "9 5" where the players' side is waiting for its
// totals, and the 5 would be the roll of a side that has dice of its own.
func (g *Game) checkHelpersAsSides(words []Word) error {
	isAsked := func(side int) bool { return g.HasPlayersAtTable(side) || g.usualTeam(side).Waits() }
	for i := 1; i < len(words); i++ {
		before, word := words[i-1], words[i]
		areTotals := !isNamed(before) && !isNamed(word) && hasTotal(g.Sides[i-1].Team) && hasTotal(g.Sides[i].Team)
		if areTotals && isAsked(i-1) && !isAsked(i) {
			both := string(g.Sides[i-1].Name) + "=" + before.Value + "," + word.Value
			return g.slip(edits{before.at: nil, word.at: nil, g.end(): becomes(both)},
				"a helper's %s goes after a comma; for the roll of %s, write %s",
				word, g.Sides[i].Name, g.example(i, word.Value))
		}
	}
	return nil
}

// checkRollIsDue refuses an obstacle roll from the table for a side whose card brings
// no obstacle. It goes by the card alone, since a later line may have the side gone or ambushed.
func (g *Game) checkRollIsDue(side int, attempt *roll.Trait, without edits) error {
	bringsObstacle := func(side int) bool { return resolve.BringsObstacle(g.Sides[side].Hand.Top()) }
	if attempt == nil || !isTotal(*attempt) || bringsObstacle(side) || g.Sides[side].Gone != "" || g.Decided() {
		return nil
	}
	if open := g.OpenObstacles(); len(open) == 1 {
		without[g.end()] = becomes(string(g.Sides[open[0]].Name) + "=" + attempt.String())
	}
	return g.slip(without, "%s has no obstacle, so the roll %s would count for nothing", g.Sides[side].Name, attempt)
}

// checkDamageCounts refuses hits that would count for nothing: those after the
// end, and those under a side's name that a later word of that side would replace.
func (g *Game) checkDamageCounts(hits []Word) error {
	if len(hits) > 0 && (g.Decided() || g.Closing) {
		mend := edits{}
		for _, at := range g.typed.Line.Places("end") {
			mend[at] = nil
		}
		if len(mend) > 0 && !g.Closing && g.Decision(g.LastGone) == nil {
			return g.slip(mend, "--end plays nothing, so %s would not count: play that first, or leave it out", hits[0])
		}
		for _, word := range hits {
			mend[word.at] = nil
		}
		return g.slip(mend, "the shooting is over, so %s would not count", hits[0])
	}
	for i, word := range hits {
		if j := slices.IndexFunc(hits[:i], word.sameSide); j >= 0 && word.side >= 0 {
			mend, all := edits{}, hits[j].String()
			for _, later := range hits[i:] {
				if later.sameSide(word) {
					mend[later.at], all = nil, all+","+later.Value
				}
			}
			mend[hits[j].at] = becomes(all)
			return g.slip(mend, "%s would replace %s; to correct it, leave the first out", word, hits[j])
		}
	}
	return nil
}

// checkNobodyReturns refuses fighters who are added to a beaten side, and would bring it back unnoticed.
func (g *Game) checkNobodyReturns(departures []fight.Departure) error {
	places := g.typed.Line.Places("gone")
	for i, d := range departures {
		isLast := !slices.ContainsFunc(departures[i+1:], func(later fight.Departure) bool { return later.Side == d.Side })
		isAddedTo := slices.ContainsFunc(g.added, func(a addition) bool {
			return a.side == d.Side && (a.isMore || g.isLater(a.at, places[i]))
		})
		if side := g.Sides[d.Side]; isLast && d.How == resolve.Beaten && side.Gone == "" && isAddedTo {
			return g.slip(edits{g.end(): {argv.Set("gone", string(side.Name)+"=no")}},
				"%s is beaten, and more fighters would bring it back; to mean that, add --gone %s",
				side.Name, shell.Quote(string(side.Name)+"=no"))
		}
	}
	return nil
}

// checkVolley refuses an attack in which a number has strayed from its flag, or has nothing to bear on.
func (g *Game) checkVolley(words []Word) error {
	line := g.typed.Line
	damage, hasDamage := line.Last("damage")
	if _, hasToughness := line.Last("toughness"); hasToughness && !hasDamage {
		return g.slip(edits{g.end(): {argv.Set("damage", "2d8")}},
			"--toughness needs the --damage to hold against; to stop at the hits, leave it out")
	}
	for i, word := range words {
		trait, err := roll.ParseTrait(word.Value)
		if err != nil || isNamed(word) || len(words) == 1 {
			continue
		}
		if strings.HasPrefix(word.Value, "-") {
			return g.slip(edits{word.at: {argv.Set("mod", word.Value)}},
				"%s needs --mod before it; for an attacker's total, write A=%[1]s", word)
		}
		if i == 0 || line.Items[word.at-1] != damage {
			continue
		}
		const cause = "%s stands after --damage, but would be an attacker; for that, put it before the flag"
		switch isTyped := text.IsDigits(damage.Value); {
		case isTyped && trait.Kind() == roll.Typed:
			return g.slip(edits{word.at: nil}, cause+". One total serves all hits, so give each its own attack", word)
		case isTyped && trait.Kind() == roll.WildCard:
			return g.slip(edits{word.at - 1: {argv.Set("damage", damage.Value+word.Value)}, word.at: nil}, cause, word)
		case isRoll(damage.Value) && trait.Kind() == roll.WildCard:
			return g.slip(edits{word.at - 1: {argv.Set("damage", damage.Value+"+"+word.Value)}, word.at: nil}, cause, word)
		}
	}
	return nil
}

// explainState blames a word about a unit for an error. If the word has the wrong
// number of answers for a player's hits, it gives the forms that would fit.
func (g *Game) explainState(word State, err error) error {
	var count *fight.SoakCountError
	if !errors.As(err, &count) {
		return fmt.Errorf("%s: %w", word, err)
	}
	var forms []string
	for _, changes := range soakForms(word.Changes, count.Hits) {
		forms = append(forms, State{Unit: word.Unit, Changes: changes}.String())
	}
	mended := g.typed.Line.Items[word.at]
	mended.Value = forms[0]
	for i := range forms {
		forms[i] = shell.Quote(forms[i])
	}
	return g.slip(edits{word.at: {mended}}, "%s: %s, as in %s", word, err, text.Either(forms))
}

// soakForms fits the changes of a word to so many hits: its answers about Soak
// go to the first hits, or to the last, or every hit is soaked.
func soakForms(changes []fight.Change, hits int) (forms [][]fight.Change) {
	others := slices.DeleteFunc(slices.Clone(changes), fight.Change.IsAboutSoak)
	given := slices.DeleteFunc(slices.Clone(changes), func(c fight.Change) bool { return !c.IsAboutSoak() })
	given = given[:min(len(given), hits)]
	stands := slices.Repeat([]fight.Change{{Part: fight.PartStands, Count: 1, Unnumbered: true}}, hits-len(given))
	soaked := slices.Repeat([]fight.Change{{Part: fight.PartSoaked, Count: 1, Unnumbered: true}}, hits)
	forms = [][]fight.Change{
		slices.Concat(given, stands, others),
		slices.Concat(stands, given, others),
		slices.Concat(soaked, others),
	}
	return slices.CompactFunc(forms, slices.Equal)
}

// checkNoneForMiss refuses f=none after the players' card, where it would take their attack away.
func (g *Game) checkNoneForMiss(dealt []Word) error {
	for i, word := range dealt {
		card := slices.IndexFunc(dealt[:i], word.sameSide)
		if card < 0 || !isNoCard(word.Value) || isNoCard(dealt[card].Value) {
			continue
		}
		if g.typed.Command == Fire && g.HasPlayersAtTable(word.side) {
			return g.slip(edits{word.at: becomes(string(word.Name) + "=miss")},
				"%s would take their card away: for no hits write %s=miss, or for no card change %s",
				word, word.Name, dealt[card])
		}
	}
	return nil
}

func isNoCard(value string) bool {
	var hand cards.Hand
	return hand.UnmarshalText([]byte(value)) == nil && len(hand) == 0
}
