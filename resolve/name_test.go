package resolve

import "testing"

func TestANameIsTheSameHoweverItIsTyped(t *testing.T) {
	for typed, same := range map[Name]bool{
		"SAINT-ÉTIENNE":       true,
		"Saint–Étienne":       true, // an editor's dash
		"\u200fSaint-Étienne": true, // pasted from Hebrew text
		"Saint-Étienne\ufe0f": true,
		"Saint-Etienne":       false,
		"Saint":               false,
	} {
		if typed.Is("Saint-Étienne") != same {
			t.Errorf("%q is Saint-Étienne: %v", typed, !same)
		}
	}
}
