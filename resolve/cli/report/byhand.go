package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// briefings give the GM what he needs for the turn of the units that he plays by hand, so
// that their stat blocks can stay shut.
func (r Round) briefings(l *voice, side int) (notes []layout.Note) {
	acting := r.ActingByHand(side)
	if len(acting) == 0 || !r.waitsForDamage(side) {
		return nil
	}
	for _, at := range acting {
		brief := r.BriefingOf(at)
		if r.Unit(at).Kind == fight.Extra {
			notes = append(notes, noteOf(r.readyExtras(l, at, brief).In(layout.Strong))...)
		}
		for _, option := range brief.Options {
			notes = append(notes, r.option(l, at, option))
		}
		notes = append(notes, noteOf(r.otherDeeds(l, at))...)
	}
	return notes
}

// readyExtras says how many of a unit have recovered, and how many may attack.
func (r Round) readyExtras(l *voice, at fight.Place, brief fight.Briefing) (text prose) {
	unit := r.Unit(at)
	so := func(count int) prose {
		if count == unit.InFight() {
			return r.group(l, at, count, at.Side)
		}
		return l.some(l.unit(&r.Fight, at), count, unit.Count)
	}
	if brief.Recovered > 0 {
		text = l.Recover.With(so(brief.Recovered))
	}
	able, verb := brief.Ready, l.MayAttack
	switch {
	case brief.Ready == 0:
		able, verb = unit.InFight(), l.StillShaken
	case len(brief.Options) == 0:
		verb = l.OutOfReach
	}
	return layout.Words(text, verb.With(so(able)))
}

// option is one weapon: its die, what that needs against whom, and its damage.
func (r Round) option(l *voice, at fight.Place, option fight.Option) layout.Note {
	weapon := option.Weapon
	skill := l.ShootingSkill.With()
	switch {
	case option.Melee:
		skill = l.FightingSkill.With()
	case weapon.SkillName != "":
		skill = l.skill(weapon.SkillName)
	}
	die := layout.Words(skill, l.traitDie(weapon.Skill))
	if option.Dice > 1 {
		die = l.SeveralDice.With(die, layout.Number(option.Dice))
	}
	damage := []prose{layout.Words(l.notation(option.Damage))}
	if weapon.AP > 0 {
		damage = append(damage, l.AP.With(layout.Number(weapon.AP)))
	}
	who := layout.Join(", ", l.label(&r.Fight, at), l.name(resolve.Name(weapon.Name)))
	text := l.Option.With(who, die, r.needs(l, option.Needs), layout.Join(", ", damage...))
	return layout.Note{Text: text, Aside: r.reckoning(l, option.Modifiers, option.Needs, option.Melee)}
}

// traitDie is a die with its own modifier. The sentence around it tells who has a Wild Die.
func (l *voice) traitDie(trait roll.Trait) prose {
	return l.team(roll.Team{Lead: trait.As(roll.WildCard)})
}

// otherDeeds lists what a unit has that the program does not play, and so the GM may.
func (r Round) otherDeeds(l *voice, at fight.Place) prose {
	const most = 12
	unplayed := slices.Concat(r.Unit(at).Unplayed.Attacks, r.Unit(at).Unplayed.Others)
	if len(unplayed) == 0 {
		return nil
	}
	var items []prose
	if own := r.Unit(at).Unplayed; own.Arcane != "" {
		items = append(items, layout.Words(l.skill(own.Arcane), l.traitDie(own.ArcaneDie)))
	}
	for _, item := range unplayed[:min(len(unplayed), most)] {
		items = append(items, layout.Quoted(item))
	}
	items = append(items, l.Some(l.More, max(len(unplayed)-most, 0)))
	return l.AlsoHas.With(l.unit(&r.Fight, at), layout.Join("; ", items...), hitFlag)
}

// waitsForSoak has the Soak and Spirit rolls that the GM is to make for his Wild Cards,
// and tells of any morale roll that waits for them.
func (r Round) waitsForSoak(l *voice) (text prose) {
	if l.story || r.End != nil {
		return nil
	}
	wanted := line.WantedBy(&r.Fight)
	for _, at := range r.Places() {
		unit := r.Unit(at)
		if unit.Kind != fight.WildCard || !r.AtTable(unit) {
			continue
		}
		brief := r.BriefingOf(at)
		name := l.unit(&r.Fight, at)
		if unit.Pending.Wounds() > 0 {
			bennies := l.Count(l.Parts[fight.PartBennies], unit.Bennies)
			text = layout.Words(text, l.SoaksWith.With(name, l.prospect(brief.Soak), bennies))
		}
		if slices.Contains(wanted.Shaken, at) {
			text = layout.Words(text, l.RecoversWith.With(name, l.prospect(brief.Spirit)))
		}
	}
	if r.Stage == fight.AtMorale {
		text = layout.Words(text, l.MoraleWaits.With(l.side(r.Sides[r.Turn].Name)))
	}
	return text
}

func (l *voice) prospect(p fight.Prospect) prose {
	return layout.Words(l.traitDie(p.Trait), layout.Bracketed(l.modifiers(p.Modifiers)))
}
