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

var errNoWeapon = errors.New(`it has no weapon with numbers that can be played: ` +
	`add such as "Damage 2d6" or "sword (Str+d6)" after a colon in its heading or line`)

// arm gives a unit its ranged weapon and its hand weapon, and lists the rest.
func (b *builder) arm(u *fight.Unit) error {
	ranged, hand := b.choose()
	hasBareDamage := b.has(mainDamage, meleeDamage)
	if cmp.Or(ranged, hand) == nil && !hasBareDamage {
		b.admitLastResorts()
		ranged, hand = b.choose()
	}
	b.listUnused(ranged, hand)

	// A player rolls damage at the table, so a block that gives none is read as a line is.
	hasDamage := cmp.Or(ranged, hand) != nil || hasBareDamage
	if u.Kind == fight.Player && !hasDamage {
		b.isBlock = false
		b.weapons = nil
	}
	ranged, hand = b.withBareStats(ranged, hand)
	if hand == nil && b.has(meleeAP) {
		return errors.New("melee ap: it needs a hand weapon, such as Melee Str+d6")
	}
	if ranged == nil && hand == nil {
		return errNoWeapon
	}

	if ranged != nil {
		u.Ranged = b.rangedWeapon(ranged)
	} else if b.has(shooting) { // Its rifle may be given only by name.
		die := b.die(shooting, b.values[shooting]).Die()
		b.unplayed.Others = append(b.unplayed.Others, "Shooting "+die.String())
	}
	b.applyRockAndRoll(u.Ranged)
	if hand != nil {
		u.Hand = b.handWeapon(hand)
	} else if b.has(fighting) {
		u.Unarmed = b.die(fighting, b.values[fighting])
	}
	u.Unplayed.Attacks = shortList(b.unplayed.Attacks)
	u.Unplayed.Others = shortList(b.unplayed.Others)
	return nil
}

// applyRockAndRoll takes the penalty off a Rate of Fire. Without one the Edge is only listed.
func (b *builder) applyRockAndRoll(ranged *fight.Weapon) {
	switch {
	case b.rockAndRoll == "":
	case ranged != nil && ranged.Rate > 1:
		ranged.NoRecoil = true
	default:
		b.unplayed.Others = append(b.unplayed.Others, b.rockAndRoll)
	}
}

// admitLastResorts is for a unit that has no other attack. It reads whatever does damage to one
// target as a unit line would, so that a man with nothing but a flask of acid still fights.
func (b *builder) admitLastResorts() {
	for i := range b.weapons {
		w := &b.weapons[i]
		w.place = onLine
		w.kind = b.kindOf(w)
	}
}

// listUnused lists the weapons that were not chosen, but for any with the name of a chosen one.
func (b *builder) listUnused(chosen ...*weapon) {
	var spare []string
	for _, w := range b.weapons {
		isNamesake := func(other *weapon) bool { return other != nil && other.title() == w.title() }
		switch {
		case w.kind == unplayedAttack, w.kind == passedOverAttack:
			b.unplayed.Attacks = append(b.unplayed.Attacks, w.title())
		case !slices.ContainsFunc(chosen, isNamesake):
			spare = append(spare, w.title())
		}
	}
	b.unplayed.Others = append(spare, b.unplayed.Others...)
}

// withBareStats applies the stats that stand outside any weapon's brackets: Damage, AP, RoF,
// Melee and Melee AP. They replace those of the chosen weapons, or make weapons without a name.
func (b *builder) withBareStats(ranged, hand *weapon) (_, _ *weapon) {
	v := b.values
	gun := details{damage: v[mainDamage], piercing: v[mainAP], rateOfFire: v[rof]}
	blade := details{damage: v[meleeDamage], piercing: v[meleeAP]}
	if b.needsUsualDamage() {
		gun[damage] = usualDamage
	}
	if b.damageIsForMelee(hand) {
		blade[damage] = gun[damage]
		gun[damage] = ""
	}
	hasGun := gun[damage] != ""
	switch {
	case ranged == nil && !hasGun: // Nothing else can have the AP.
		blade[piercing] = cmp.Or(v[meleeAP], v[mainAP])
	case ranged == nil:
		gun[ownSkill] = string(b.skillForBareDamage())
	case hasGun && b.has(shooting):
		if skill, _ := b.skillFor(ranged); skill != shooting {
			ranged = nil // The Damage is that of a gun, which goes before bolt or a javelin.
		}
	}
	return ranged.with(gun), hand.with(blade)
}

// needsUsualDamage reports whether this is a line that gives no damage for its main attack.
func (b *builder) needsUsualDamage() bool {
	if b.isBlock || len(b.weapons) > 0 || b.has(mainDamage) {
		return false
	}
	return b.has(shooting) || !b.has(meleeDamage)
}

// damageIsForMelee reports whether Damage is the hand weapon's, as in "Fighting d8, Damage 2d6".
func (b *builder) damageIsForMelee(hand *weapon) bool {
	switch {
	case b.has(shooting, meleeDamage):
		return false
	case b.isBlock: // A block without Shooting does not shoot, but a line has it by default.
		return true
	}
	return b.has(fighting) && hand == nil
}

// skillForBareDamage finds the skill of "Faith d8, Damage 2d6". It is empty for Shooting.
func (b *builder) skillForBareDamage() stat {
	if !b.has(mainDamage) || b.has(shooting, fighting) {
		return ""
	}
	if skill := b.bestOf(slices.Concat(arcaneSkills, throwingSkills)); b.has(skill) {
		return skill
	}
	return ""
}

// with is a copy of the weapon, which may be nil, with these details in place of its own.
// The copy is nil if it would do no damage.
func (w *weapon) with(replacements details) *weapon {
	var changed weapon
	if w != nil {
		changed = *w
	}
	for d, value := range replacements {
		changed.values[d] = cmp.Or(value, changed.values[d])
	}
	if !changed.has(damage) {
		return nil
	}
	return &changed
}

func (b *builder) rangedWeapon(w *weapon) *fight.Weapon {
	skill, die := b.skillFor(w)
	played := b.anyWeapon(w, skill, die)
	played.Rate = b.number(rof, w.rate(played.Damage), 1, resolve.MaxRate)
	played.NoRecoil = w.has(noRecoil)
	if skill.isOtherSkill() {
		played.SkillName = roll.Skill(skill)
	}
	bonus, _ := strconv.Atoi(w.values[rangedBonus])
	// The rules add a shotgun's +2, so it must not count again where its notes repeat it.
	bonus -= min(max(bonus, 0), resolve.ShotgunBonus(played.Damage))
	played.Skill = b.withBonus(skill, played.Skill, bonus)
	return played
}

func (b *builder) handWeapon(w *weapon) *fight.Weapon {
	die := b.values[fighting]
	if w.kind != thrownWeapon { // The own die of a thrown weapon is for throwing it.
		die = cmp.Or(w.values[ownDie], die)
	}
	played := b.anyWeapon(w, fighting, die)
	if played.Damage.IsShotgun() {
		b.err = fmt.Errorf("%s is a shotgun's damage, not a hand weapon's: "+
			"write it as Damage, with Shooting", played.Damage)
	}
	bonus, _ := strconv.Atoi(w.values[handBonus])
	played.Skill = b.withBonus(fighting, played.Skill, bonus)
	return played
}

// anyWeapon parses the numbers that weapons of both kinds have.
func (b *builder) anyWeapon(w *weapon, skill stat, die string) *fight.Weapon {
	if die == "" && b.isBlock {
		die = unskilledDie
	}
	played := &fight.Weapon{
		Name:  w.name,
		Skill: b.die(skill, die),
		AP:    b.number(mainAP, cmp.Or(w.values[piercing], "0"), 0, roll.MaxTotal),
		Heavy: w.has(heavy) || b.attacksAreHeavy,
		Rate:  1,
	}
	b.check(mainDamage, played.Damage.UnmarshalText([]byte(b.damageOf(w))))
	return played
}

func (b *builder) withBonus(skill stat, die roll.Trait, bonus int) roll.Trait {
	if bonus == 0 {
		return die
	}
	return b.die(skill, fmt.Sprintf("%s%+d", die.Die(), die.Modifier()+bonus))
}

// rate is the Rate of Fire that is played. That of "RoF 1-3" is 3, but a shotgun's "RoF 1-2"
// means one barrel or both, and is 1.
func (w *weapon) rate(does roll.Damage) string {
	least, most, _ := strings.Cut(cmp.Or(w.values[rateOfFire], "1"), "-")
	if does.IsShotgun() || strings.Contains(strings.ToLower(w.name), "shotgun") {
		return least
	}
	return cmp.Or(most, least)
}

// damageOf is a weapon's damage, with the unit's die in place of Str.
func (b *builder) damageOf(w *weapon) string {
	if added, ok := cutStrength(w.values[damage]); ok {
		return b.die(strength, b.values[strength]).As(roll.WildCard).String() + added
	}
	return w.values[damage]
}
