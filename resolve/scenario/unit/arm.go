package unit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// arm gives a unit its ranged weapon and its hand weapon, and lists the rest.
func (b *builder) arm(u *fight.Unit) error {
	all := slices.Concat(b.weapons, b.pasted)
	ranged, hand := b.choose(b.weapons)
	pastedRanged, pastedHand := b.choose(b.pasted)
	ranged, hand = cmp.Or(ranged, pastedRanged), cmp.Or(hand, pastedHand)
	var spare []string
	for i := range all {
		switch w := &all[i]; {
		case !w.isPlayable():
			b.unplayed.Attacks = append(b.unplayed.Attacks, w.title())
		case !w.isLike(ranged) && !w.isLike(hand):
			spare = append(spare, w.title())
		}
	}

	// A player rolls damage at the table, so a block that gives none is read as a line is.
	if u.Kind == fight.Player && ranged == nil && hand == nil && !b.has(mainDamage) && !b.has(meleeDamage) {
		b.isBlock, all = false, nil
	}
	ranged, hand = b.withLooseStats(ranged, hand, len(all) == 0 && !b.isBlock)
	switch {
	case hand == nil && b.has(meleeAP):
		return errors.New("melee ap: it needs a hand weapon, such as Melee Str+d6")
	case ranged == nil && hand == nil:
		return errors.New(`it has no weapon with numbers that can be played: ` +
			`add such as "Damage 2d6" or "sword (Str+d6)" after a colon in its heading or line`)
	case ranged != nil:
		skill, die := b.skillFor(ranged)
		u.Ranged = b.weapon(ranged, skill, die)
	case b.has(shooting): // as when a rifle is given only by its name
		b.unplayed.Others = append(b.unplayed.Others, "Shooting "+b.die(shooting, b.values[shooting]).Die().String())
	}
	if hand != nil {
		die := b.values[fighting]
		if !hand.isRanged() {
			die = cmp.Or(hand.values[ownDie], die)
		}
		u.Hand = b.weapon(hand, fighting, die)
	} else if b.has(fighting) {
		u.Unarmed = b.die(fighting, b.values[fighting])
	}
	if w := u.Hand; w != nil && w.Damage.IsShotgun() {
		return fmt.Errorf("%s is a shotgun's damage, not a hand weapon's: write it as Damage, with Shooting", w.Damage)
	}
	u.Unplayed.Attacks = listed(b.unplayed.Attacks)
	u.Unplayed.Others = listed(append(spare, b.unplayed.Others...))
	return nil
}

// choose takes a gun or a bow, then bolt, then a thrown weapon, and last one whose skill is missing.
// The hand weapon is the first, or else a thrown one that no other outdoes. Either may be nil.
func (b *builder) choose(weapons []weapon) (ranged, hand *weapon) {
	var inHand []*weapon
	var shot, cast, hurled, unskilled *weapon // the first of each kind at range
	var thrown *weapon                        // the first that serves both at range and in the hand
	for _, w := range weapons {
		skill, die := b.skillFor(&w)
		if !w.isPlayable() {
			continue
		}
		if w.isThrown() && die != "" {
			thrown = cmp.Or(thrown, &w)
		} else if w.isThrown() || !w.isRanged() {
			inHand = append(inHand, &w)
			continue
		}
		switch {
		case die == "":
			unskilled = cmp.Or(unskilled, &w)
		case skill == shooting:
			shot = cmp.Or(shot, &w)
		case slices.Contains(arcaneSkills, skill):
			cast = cmp.Or(cast, &w)
		default:
			hurled = cmp.Or(hurled, &w)
		}
	}
	ranged = cmp.Or(shot, cast, hurled, unskilled)
	if thrown != nil {
		byDamage := func(x, y *weapon) int { return b.strike(x) - b.strike(y) }
		return ranged, slices.MaxFunc(append([]*weapon{thrown}, inHand...), byDamage)
	}
	return ranged, cmp.Or(inHand...)
}

// withLooseStats lays Damage, AP, RoF, Melee and Melee AP over the weapons, or makes nameless ones of them.
// A line without named weapons gets the usual damage.
func (b *builder) withLooseStats(ranged, hand *weapon, getsUsual bool) (_, _ *weapon) {
	v := b.values
	gun := weapon{values: details{damage: v[mainDamage], piercing: v[mainAP], rateOfFire: v[rof]}}
	blade := weapon{values: details{damage: v[meleeDamage], piercing: v[meleeAP]}}
	if getsUsual && !b.has(mainDamage) && (b.has(shooting) || !b.has(meleeDamage)) {
		gun.values[damage] = usualDamage
	}
	// Damage and AP are the hand weapon's, for a unit that does not shoot.
	if !b.has(shooting) && !b.has(meleeDamage) && (b.isBlock || b.has(fighting) && hand == nil) {
		blade.values[damage], gun.values[damage] = gun.values[damage], ""
	}
	if ranged == nil && gun.values[damage] == "" {
		blade.values[piercing] = cmp.Or(v[meleeAP], v[mainAP])
	}
	if gun.values[damage] != "" && ranged != nil {
		if skill, _ := b.skillFor(ranged); skill != shooting && b.has(shooting) {
			ranged = nil
		}
	}
	if ranged == nil && b.has(mainDamage) && !b.has(shooting) && !b.has(fighting) {
		if skill := b.bestOf(slices.Concat(arcaneSkills, throwingSkills)); b.has(skill) {
			gun.values[ownSkill] = string(skill)
		}
	}
	return gun.over(ranged), blade.over(hand)
}

// skillFor gives the skill that a weapon is used with at range, and the die, which is empty if the unit lacks it.
func (b *builder) skillFor(w *weapon) (skill stat, die string) {
	skill = cmp.Or(stat(w.values[ownSkill]), shooting)
	switch {
	case w.values[ownDie] != "":
		return skill, w.values[ownDie]
	case w.name != "" && (w.isThrown() || slices.Contains(throwingSkills, skill)):
		skill = b.bestOf(throwingSkills)
	case w.values[ownSkill] == "" && w.isBolt():
		skill = b.bestOf(arcaneSkills)
	}
	return skill, b.values[skill]
}

func (b *builder) bestOf(skills []stat) stat {
	level := func(skill stat) int {
		if die, err := roll.ParseTrait(b.values[skill]); err == nil {
			return roll.MaxTotal + die.Level() // so that any die beats a missing skill
		}
		return 0
	}
	return slices.MaxFunc(skills, func(x, y stat) int { return level(x) - level(y) })
}

// weapon reads the numbers of one that is played.
func (b *builder) weapon(w *weapon, skill stat, die string) *fight.Weapon {
	if die == "" && b.isBlock {
		die = unskilledDie
	}
	played := &fight.Weapon{Name: w.name, Skill: b.die(skill, die), Rate: 1, Heavy: w.values[heavy] != "",
		AP: b.number(mainAP, cmp.Or(w.values[piercing], "0"), 0, roll.MaxTotal)}
	b.check(mainDamage, played.Damage.UnmarshalText([]byte(b.sum(w))))
	bonus, _ := strconv.Atoi(w.values[handBonus])
	if skill != fighting {
		least, most, _ := strings.Cut(cmp.Or(w.values[rateOfFire], "1"), "-")
		if played.Damage.IsShotgun() || strings.Contains(strings.ToLower(w.name), "shotgun") {
			most = least // its 1-2 is one barrel or both
		}
		played.Rate = b.number(rof, cmp.Or(most, least), 1, resolve.MaxRate)
		played.NoRecoil = w.values[noRecoil] != ""
		bonus, _ = strconv.Atoi(w.values[rangedBonus])
		bonus -= min(max(bonus, 0), resolve.ShotgunBonus(played.Damage)) // which the rules add
	}
	if skill.isOtherSkill() {
		played.SkillName = roll.Skill(skill)
	}
	if bonus != 0 {
		played.Skill = b.die(skill, fmt.Sprintf("%s%+d", played.Skill.Die(), played.Skill.Modifier()+bonus))
	}
	return played
}

// sum is a weapon's damage, with the unit's die in place of Str.
func (b *builder) sum(w *weapon) string {
	if added, ok := cutStrength(w.values[damage]); ok {
		return b.die(strength, b.values[strength]).As(roll.WildCard).String() + added
	}
	return w.values[damage]
}

// strike is what a weapon does if every die shows half its faces.
func (b *builder) strike(w *weapon) int {
	dice, _ := roll.ParseDice(b.sum(w), true) // one that cannot be read does nothing
	return dice.Throw(halves{}, false).Total
}

type halves struct{}

func (halves) IntN(faces int) int { return faces/2 - 1 }
