package unit

// These keys are given to the first token of a phrase. No single word has them.
const (
	oneUseKey    = "one use"     // single use, once a day
	apAtTimesKey = "ap at times" // AP 2 when charging
)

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

// markPhrases finds the phrases, where a hyphen, "a" or "per" may stand between the two words.
// It also marks AP that has a condition, so that it is listed and not played.
func (ts tokens) markPhrases() {
	for i, t := range ts {
		if t.is("ap") && ts.at(i+1).kind == number && ts.at(i+2).beginsCondition() {
			ts[i].key = apAtTimesKey
		}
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

// conditions are words that begin one, as in "AP 2 when charging" and "+2 vs fire".
var conditions = []string{"when", "while", "if", "on", "only", "vs", "versus", "against"}

func (t token) beginsCondition() bool { return t.is(conditions...) && t.continuesPhrase() }
