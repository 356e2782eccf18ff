package argv

import "slices"

// A Role is what a flag is for. Each flag declares its own in the tag "role". All that depends
// on the kind of a flag goes by this: what a line asks, and who wins in a pipe.
type Role string

// The roles.
const (
	Look         Role = "look"         // changes how a result is shown, and adds nothing
	Notes        Role = "notes"        // says where it is written, and adds nothing
	Setting      Role = "setting"      // a rule of the whole fight, which an alias may repeat
	Circumstance Role = "circumstance" // a setting that play may change, such as a unit's number
	Event        Role = "event"        // something that happened at the table, and lasts
	Moment       Role = "moment"       // an event that bears on this round alone
	Mark         Role = "mark"         // where play stands; only a next: line has it, at its end
	Request      Role = "request"      // asks this line for something other than the next step
	Own          Role = "own"          // is for one command, and bears on no fight
)

// Is reports whether an item is a flag with one of some roles.
func (item Item) Is(roles ...Role) bool { return slices.Contains(roles, item.Role) }

// BearsOnFight reports whether an item is an argument, or a flag that says something of the fight itself.
func (item Item) BearsOnFight() bool {
	return item.Flag == "" || item.Is(Setting, Circumstance, Event, Moment)
}

// Without is the line without the flags that have a role.
func (l CommandLine) Without(role Role) CommandLine {
	l.Items = slices.DeleteFunc(slices.Clone(l.Items), func(item Item) bool { return item.Is(role) })
	return l
}
