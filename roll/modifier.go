package roll

// MaxModifier bounds a typed modifier, up and down.
const MaxModifier = 20

// A Reason names a modifier, so that a player can check the sum.
// Callers define their own beside these.
type Reason string

// The reasons for the modifiers that this package adds.
const (
	Own        Reason = "own" // written with the dice, as in d4-2
	Help       Reason = "help"
	OtherSkill Reason = "other-skill"
)

// A Modifier is added to a roll.
type Modifier struct {
	Value  int
	Reason Reason
}

// Modifiers are everything added to one roll.
type Modifiers []Modifier

// Sum adds the modifiers up.
func (m Modifiers) Sum() int {
	sum := 0
	for _, modifier := range m {
		sum += modifier.Value
	}
	return sum
}

// Needs is the least that a roll must show, before the modifiers, to reach target.
func (m Modifiers) Needs(target int) int { return target - m.Sum() }

// gather copies the modifiers that make a difference.
func gather(groups ...Modifiers) Modifiers {
	var all Modifiers
	for _, group := range groups {
		for _, modifier := range group {
			if modifier.Value != 0 {
				all = append(all, modifier)
			}
		}
	}
	return all
}
