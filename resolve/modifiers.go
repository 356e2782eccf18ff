package resolve

import "skirmish/roll"

// The reasons for the modifiers that a skirmish adds.
const (
	ForConditions roll.Reason = "conditions"
	ForLostLead   roll.Reason = "lost-lead"
	ForObstacle   roll.Reason = "obstacle"
	ForRange      roll.Reason = "range"
	ForCover      roll.Reason = "cover"
	ForJoker      roll.Reason = "joker"
	ForRate       roll.Reason = "rate-of-fire"
	ForShotgun    roll.Reason = "shotgun"
)

// LostLeadPenalty hampers a tracker in the round after losing the lead.
const LostLeadPenalty = -2

// TrackingCheck is what bears on a side's tracking roll in this round.
func (r Round) TrackingCheck(side Side) roll.Check { return r.trackingCheck(&side) }

func (r *Round) trackingCheck(side *Side) roll.Check {
	return roll.Check{
		Skill:    r.Rules.Trait,
		Edition:  r.Rules.Edition,
		Everyone: modifier(side.Conditions(r.Number), ForConditions),
		LeadOnly: modifier(r.lostLead(side), ForLostLead),
	}
}

// ObstacleModifiers is what bears on the obstacle roll in a side's Verdict.
func (r Round) ObstacleModifiers(side Side) (modifiers roll.Modifiers) {
	for _, m := range r.obstacleModifiers(&side) {
		modifiers = append(modifiers, modifier(m.Value, m.Reason)...)
	}
	return modifiers
}

func (r *Round) obstacleModifiers(side *Side) [3]roll.Modifier {
	return [...]roll.Modifier{
		{Value: side.Verdict.Row.Obstacle, Reason: ForObstacle},
		{Value: side.Conditions(r.Number), Reason: ForConditions},
		{Value: r.lostLead(side), Reason: ForLostLead},
	}
}

func (r *Round) lostLead(side *Side) int {
	if side.Behind == 0 || side.Behind != r.Number {
		return 0
	}
	return LostLeadPenalty
}

func modifier(value int, reason roll.Reason) roll.Modifiers {
	if value == 0 {
		return nil
	}
	return roll.Modifiers{{Value: value, Reason: reason}}
}

// Behind is what [Side.Behind] becomes at the end of a round, from what it was
// and whether the lead was lost in that round.
func Behind(round, was int, lostLead bool) int {
	switch {
	case lostLead:
		return round + 1
	case was > round:
		return was
	}
	return 0
}
