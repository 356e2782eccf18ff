package roll

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	maxHelpers        = 4
	maxHelp           = 4
	otherSkillPenalty = -1
)

// A Team makes a cooperative roll: one character leads and up to four help.
// In the zero Team the lead is of kind [Ask].
type Team struct {
	Lead    Trait
	Helpers []Helper
}

// A Helper adds +1 to the lead's roll for each success and raise. In SWADE that
// is +2 at most, and a critical failure takes 2 off.
type Helper struct {
	Skill Skill // empty for the skill that the lead rolls
	Trait Trait
}

// A Check is the circumstances of a cooperative roll.
type Check struct {
	Skill    Skill
	Everyone Modifiers
	LeadOnly Modifiers
	Edition  Edition
}

// A TeamResult is a cooperative roll.
type TeamResult struct {
	Lead    Result
	Helpers []HelperResult
	Help    int // what the helpers added, at most 4
	Offered int // what they would add without that limit
}

// A HelperResult is one helper's part in a cooperative roll.
type HelperResult struct {
	Result
	Skill Skill // empty unless it differs from the lead's
	Help  int
}

// Roll makes a cooperative roll. Each member has a source of their own, so that
// no one's roll shifts another's: the lead is member 0, the helpers count from 1.
func (t Team) Roll(check Check, source func(member int) Source) (r TeamResult) {
	t.roll(&check, source, &r)
	return r
}

// Successes rolls as [Team.Roll] does, but gives only the lead's successes. It is for a simulation,
// which takes twice as long if it records every die.
func (t Team) Successes(check Check, source func(member int) Source) int {
	return t.roll(&check, source, nil)
}

// roll has the helpers roll and then the lead. It writes every die into record, unless
// that is nil, and gives the lead's successes.
func (t *Team) roll(check *Check, source func(member int) Source, record *TeamResult) int {
	var room [4]Modifier
	offered := 0
	for i := range t.Helpers {
		helper := &t.Helpers[i]
		throw := check.Edition.Throw(helper.Trait, source(i+1))
		modifiers := check.forHelper(room[:0], helper)
		help := check.Edition.help(throw.Successes(modifiers.Sum(), Target), throw.critical())
		offered += help
		if record != nil {
			result := HelperResult{throw.Result(modifiers...), check.otherSkill(helper), help}
			record.Helpers = append(record.Helpers, result)
		}
	}
	throw := check.Edition.Throw(t.Lead, source(0))
	modifiers := check.forLead(room[:0], offered)
	if record != nil {
		record.Lead = throw.Result(modifiers...)
		record.Help = modifiers[0].Value
		record.Offered = offered
	}
	return throw.Successes(modifiers.Sum(), Target)
}

// otherSkill is the helper's skill if it is not the lead's, and else empty.
func (c *Check) otherSkill(h *Helper) Skill {
	if h.Skill == "" || c.Edition.SameSkill(h.Skill, c.Skill) {
		return ""
	}
	return h.Skill
}

// forHelper appends a helper's modifiers to m.
func (c *Check) forHelper(m Modifiers, h *Helper) Modifiers {
	if c.otherSkill(h) != "" {
		m = append(m, Modifier{otherSkillPenalty, OtherSkill})
	}
	return append(m, c.Everyone...)
}

// forLead appends the lead's modifiers to m, with the help first.
func (c *Check) forLead(m Modifiers, offered int) Modifiers {
	m = append(m, Modifier{min(offered, maxHelp), Help})
	m = append(m, c.Everyone...)
	return append(m, c.LeadOnly...)
}

// Members lists the lead's trait and then the helpers'.
func (t Team) Members() []Trait {
	members := []Trait{t.Lead}
	for _, helper := range t.Helpers {
		members = append(members, helper.Trait)
	}
	return members
}

// Waits reports whether a member's roll is yet to be asked for.
func (t Team) Waits() bool { return slices.Contains(t.Members(), Trait{}) }

// HasDice reports whether every member has dice, so that the team can roll time after time.
func (t *Team) HasDice() bool {
	for _, helper := range t.Helpers {
		if !helper.Trait.HasDice() {
			return false
		}
	}
	return t.Lead.HasDice()
}

// WithSkillsOf gives the totals of a team the skills of the known helpers who rolled them.
// A helper who names a skill takes the place of the first known one who has it. The
// others fill the places that are left, in order, and any beyond those have the lead's skill.
func (t Team) WithSkillsOf(known Team, check Check) Team {
	free := slices.Clone(known.Helpers)
	for _, helper := range t.Helpers {
		hasItsSkill := func(other Helper) bool {
			return check.Edition.SameSkill(cmp.Or(other.Skill, check.Skill), helper.Skill)
		}
		if i := slices.IndexFunc(free, hasItsSkill); i >= 0 && helper.Skill != "" {
			free = slices.Delete(free, i, i+1)
		}
	}
	t.Helpers = slices.Clone(t.Helpers)
	for i, helper := range t.Helpers {
		if helper.Skill != "" || len(free) == 0 {
			continue
		}
		if helper.Trait.IsTotal() {
			t.Helpers[i].Skill = free[0].Skill
		}
		free = free[1:]
	}
	return t
}

// HasTotal reports whether any member's roll was made at the table.
func (t Team) HasTotal() bool { return slices.ContainsFunc(t.Members(), Trait.IsTotal) }

// IsTotal reports whether the roll was made at the table.
func (t Trait) IsTotal() bool { return !t.HasDice() && t.kind != Ask }

// Again is the team for its next roll: dice stay, and what was rolled at the
// table must be asked for anew. A team with no dice at all is a single ask.
func (t Team) Again() Team {
	if t.HasDice() {
		return t
	}
	if !slices.ContainsFunc(t.Members(), Trait.HasDice) {
		return Team{}
	}
	again := Team{Lead: t.Lead.again()}
	for _, helper := range t.Helpers {
		again.Helpers = append(again.Helpers, Helper{helper.Skill, helper.Trait.again()})
	}
	return again
}

func (t Trait) again() Trait {
	if t.HasDice() {
		return t
	}
	return Trait{kind: Ask}
}

// UnmarshalText reads the lead and then the helpers, as in "d8,2e6,notice:d6".
func (t *Team) UnmarshalText(text []byte) error {
	var members []Helper
	for i, item := range strings.Split(string(text), ",") {
		group, err := parseMembers(item)
		switch {
		case err != nil:
			return err
		case i == 0 && group[0].Skill != "":
			return fmt.Errorf("%q comes first, but only a helper rolls another skill: write %s",
				item, group[0].Trait)
		case i == 0 && len(group) > 1:
			return fmt.Errorf(
				"%q comes first, but one character leads: "+
					"write %s, or %s for a group rolling as one",
				item, Team{group[0].Trait, group[1:]}, group[0].Trait.die)
		}
		members = append(members, group...)
		if len(members) > 1+maxHelpers {
			return fmt.Errorf("%q makes too many helpers: %d at most", item, maxHelpers)
		}
	}
	*t = Team{members[0].Trait, members[1:]}
	return nil
}

func parseMembers(item string) ([]Helper, error) {
	var skill Skill
	if name, rest, ok := strings.Cut(item, ":"); ok {
		if err := skill.UnmarshalText([]byte(name)); err != nil {
			return nil, err
		}
		item = rest
	}
	traits, err := ParseGroup(item)
	members := make([]Helper, len(traits))
	for i, trait := range traits {
		members[i] = Helper{skill, trait}
	}
	return members, err
}

func (t Team) String() string {
	items := []string{t.Lead.String()}
	for rest := t.Helpers; len(rest) > 0; {
		helper := rest[0]
		count := 1
		for helper.Trait.kind == Extra && count < len(rest) && rest[count] == helper {
			count++
		}
		item := helper.Trait.String()
		if count > 1 {
			item = strconv.Itoa(count) + item
		}
		if helper.Skill != "" {
			item = string(helper.Skill) + ":" + item
		}
		items = append(items, item)
		rest = rest[count:]
	}
	return strings.Join(items, ",")
}
