package unit

// oneUseKey is the key of a token that begins a phrase such as "single use". No word has it.
const oneUseKey = "one use"

// phrases are notes on a weapon that only a stat block has. Each gives its first word a new key,
// which [tokens.noteAt] knows.
var phrases = []struct {
	first, second []string
	key           string
}{
	{[]string{"one", "single"}, []string{"shot", "use"}, oneUseKey},
	{[]string{"once"}, []string{"day", "encounter", "fight", "battle", "combat"}, oneUseKey},
	{[]string{"mega"}, []string{"damage", "dmg"}, "heavy weapon"},
}

// markPhrases finds the phrases. A hyphen, "a" or "per" may stand between their two words.
func (ts tokens) markPhrases() {
	for i, t := range ts {
		for _, phrase := range phrases {
			if !t.is(phrase.first...) {
				continue
			}
			if ts.at(ts.skip(i+1, "-", "/", "a", "an", "per")).is(phrase.second...) {
				ts[i].key = phrase.key
			}
		}
	}
}
