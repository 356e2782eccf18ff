package guess

import (
	"slices"
	"strconv"
	"strings"

	"skirmish/cards"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

var (
	ranks = map[string]string{
		"two": "2", "deuce": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8",
		"nine": "9", "ten": "10", "jack": "J", "queen": "Q", "king": "K", "ace": "A",
		"j": "J", "q": "Q", "k": "K", "a": "A", "1": "A", "11": "J", "12": "Q", "13": "K",
	}
	suits = map[string]string{
		"club": "C", "diamond": "D", "heart": "H", "spade": "S", "c": "C", "d": "D", "h": "H", "s": "S",
		"♣": "C", "♦": "D", "♥": "H", "♠": "S",
	}
	// counts are the words for a number of cards.
	counts = map[string]string{
		"none": "0", "zero": "0", "fail": "0", "failure": "0", "one": "1", "success": "1",
		"two": "2", "raise": "2", "three": "3", "four": "4",
	}
	// outcomes are the words for an obstacle roll.
	outcomes = map[string]string{
		"success": "pass", "succeed": "pass", "succeeded": "pass", "passed": "pass", "ok": "pass",
		"failure": "fail", "failed": "fail", "fails": "fail", "disaster": "fail",
	}
)

var (
	dicePattern = text.OnDemand(`(?i)(^|[^a-z])[dew]\d`)
	manyDice    = text.OnDemand(`(?i)^([2-4]) ?x?(d\d+)$`)
	skillAfter  = text.OnDemand(`(?i)^([de]\d+(?:[+-]\d+)?)[:=@(-](\pL+)\)?$`)
	skillBefore = text.OnDemand(`(?i)^(\pL{3,})[:=(-](.+?)\)?$`)
	cardsWord   = text.OnDemand(`(?i)^(\d+)[ -]?cards?$`)
)

// isValue reports whether a word looks like dice, a number, a card or an outcome, and so is no name.
func isValue(word string) bool {
	lower := strings.ToLower(word)
	_, isLooseCard := looseCard(word)
	_, err := roll.ParseTrait(word)
	switch {
	case err == nil, isLooseCard, isCard(word), dicePattern().MatchString(word):
		return true
	case slices.Contains([]string{"k", "q", "j", "king", "queen", "jack", "ace"}, lower):
		return true
	case counts[lower] != "", outcomes[lower] != "", cardsWord().MatchString(word):
		return true
	}
	return text.IsDigits(strings.TrimLeft(word, "+-"))
}

func isCard(item string) bool { return new(cards.Hand).UnmarshalText([]byte(item)) == nil }

func isDice(item string) bool { return dicePattern().MatchString(item) && !isCard(item) }

func isGoverning(skill string) bool {
	return roll.SWADE.SameSkill(roll.Skill(text.Term(skill)), roll.Tracking)
}

func rankOf(word string) string {
	if number, err := strconv.Atoi(word); err == nil && number >= 2 && number <= 10 {
		return word
	}
	return ranks[word]
}

// looseCard reads such as "king of hearts", "2-clubs" or "HK". A d before a number is a die.
func looseCard(words string) (card string, ok bool) {
	if !strings.Contains(words, " ") && isCard(words) {
		return words, true
	}
	if hand, err := cards.ParseHands(words); err == nil && len(hand[0]) == 1 { // red joker
		return hand[0].String(), true
	}
	if isNameLike(words) {
		return "", false
	}
	word := strings.NewReplacer(" of ", "", "-of-", "", "of", "", " ", "", "-", "", "_", "").Replace(strings.ToLower(words))
	for cut := range word {
		before, after := word[:cut], word[cut:]
		if rank, suit := rankOf(before), suitOf(after); rank != "" && suit != "" {
			return rank + suit, true
		}
		if suit, rank := suitOf(before), rankOf(after); rank != "" && suit != "" && before != "d" {
			return rank + suit, true
		}
	}
	return "", false
}

// isNameLike keeps "Kings" and "2 C" from being cards: a suit's letter goes only with
// a rank as short, in one word.
func isNameLike(words string) bool {
	lower := strings.ToLower(words)
	hasSuitWord := slices.ContainsFunc([]string{"club", "diamond", "heart", "spade"}, func(suit string) bool {
		return strings.Contains(lower, suit)
	})
	return !hasSuitWord && (strings.Contains(words, " ") || len([]rune(words)) > len("10-C"))
}

func suitOf(word string) string {
	if len(word) > len("cs") {
		word = strings.TrimSuffix(word, "s")
	}
	return suits[word]
}

// cutSkill takes a skill off either end of an item: notice:d6, notice=d6, d6:notice or d6(notice).
func cutSkill(item string) (skill, rest string) {
	if match := skillAfter().FindStringSubmatch(item); match != nil {
		return match[2], match[1]
	}
	if match := skillBefore().FindStringSubmatch(item); match != nil && isDice(match[2]) {
		return match[1], match[2]
	}
	return "", item
}

func asExtra(item string) string {
	skill, dice := cutSkill(item)
	return strings.TrimPrefix(skill+":", ":") + strings.Replace(strings.ToLower(dice), "d", "e", 1)
}

// commandForItems is the command that takes what the line has, if its own takes none of that.
func commandForItems(command line.Command, tokens []token, why *Reasons) line.Command {
	var items []string
	for _, t := range tokens {
		if t.kind == isItem {
			items = append(items, t.text)
		}
	}
	all := func(is func(string) bool) bool {
		return len(items) > 0 && !slices.ContainsFunc(items, func(item string) bool { return !is(item) })
	}
	isFew := func(item string) bool { return len(item) == 1 && item >= "0" && item <= "5" }
	isAnyCard := func(item string) bool { return isCard(item) && counts[item] == "" }
	hasCards := slices.ContainsFunc(items, isAnyCard)
	switch {
	case command == line.Deal && all(isDice):
		why.add("deal takes the numbers of cards that track has earned, and track takes the dice")
		return line.Track
	case command == line.Resolve && all(isDice):
		why.add("resolve takes cards, and round plays all the steps from the dice")
		return line.Round
	case command == line.Resolve && all(isFew):
		why.add("resolve takes cards, and deal deals them")
		return line.Deal
	case (command == line.Track || command == line.Deal) && all(isAnyCard):
		why.add("%s comes before the cards, and resolve takes them", command)
		return line.Resolve
	case command == line.Resolve && hasCards && slices.ContainsFunc(items, isDice):
		why.add("resolve takes only cards, and complication makes the roll")
		return line.Complication
	}
	return command
}

// mendItem gives the items that one was likely meant to be. The first case that fits decides.
func mendItem(command line.Command, item string, followsHelpers bool, why *Reasons) []string {
	lower := strings.ToLower(item)
	many := manyDice().FindStringSubmatch(item)
	number, _ := strconv.Atoi(item)
	switch {
	case command == line.Deal && counts[lower] != "":
		why.add("deal takes a number of cards: 1 for a success, and 1 more for each raise")
		return []string{counts[lower]}
	case command == line.Deal:
		return []string{cardsWord().ReplaceAllString(item, "$1")}
	case command.TakesAnswers() && outcomes[lower] != "":
		why.add("an obstacle's roll is a die, a total, pass or fail")
		return []string{outcomes[lower]}
	case command == line.Resolve && item == "0":
		why.add("a side without a card has none")
		return []string{cards.None.String()}
	case command == line.Resolve && rankOf(lower) != "":
		why.add("a card needs its suit (C, D, H, S), since a club brings a complication; hearts are an example")
		return []string{rankOf(lower) + "H"}
	case !command.BeginsRound():
		return []string{item}
	case followsHelpers && number >= 1 && number <= 4: // --helpers 2
		why.add("each helper needs a die of his own; d6 is an example")
		return slices.Repeat([]string{"d6"}, number)
	case many != nil: // 2d6
		why.add("%s would be added up, as damage is: each character has a die of his own", item)
		number, _ = strconv.Atoi(many[1])
		return slices.Repeat(many[2:], number)
	case strings.Contains(lower, "+d"): // d8+d6
		why.add("%s would be added up, as damage is: a helper follows a comma, and the Wild Die is not written", item)
		return strings.Split(strings.ReplaceAll(lower, "+d", ",d"), ",")
	}
	return []string{item}
}

// mendSide puts a side's items in order: for an obstacle, the cards and then one roll.
func mendSide(command line.Command, items []string, lineHasCards bool, why *Reasons) []string {
	if command != line.Complication {
		return items
	}
	isRoll := func(item string) bool { return !isCard(item) }
	hand := slices.DeleteFunc(slices.Clone(items), isRoll)
	rolls := slices.DeleteFunc(slices.Clone(items), isCard)
	if slices.ContainsFunc(rolls, func(item string) bool { return !isValue(item) }) {
		return items
	}
	if len(rolls) > 1 {
		why.add("an obstacle takes one total or one die, since the tracker rolls for it alone")
		rolls = rolls[:1]
	}
	if !lineHasCards {
		why.add("the roll needs the card that brought the obstacle; 9C is an example")
		why.MayBePiped = true
		hand = []string{"9C"}
	}
	if len(hand) > 0 && isRoll(items[0]) && lineHasCards {
		why.add("the card comes first, and then its roll")
	}
	return slices.Concat(hand, rolls)
}

func isModifier(item string) bool {
	return strings.HasPrefix(item, "+") || strings.HasPrefix(item, "-")
}
