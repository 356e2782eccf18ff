package unit

import (
	"cmp"
	"slices"
	"strings"
	"testing"
)

// roleOf says what a unit does with the thing of that name. The unit also has a twig, which
// displaces nothing, so that the thing is never its last resort.
func roleOf(t *testing.T, skills, written, name string) string {
	t.Helper()
	u, err := read("x", "Skills: "+skills+"\n"+written+"\nHindrances: Twig: 2d4-9")
	isRanged := u.Ranged != nil && u.Ranged.Name == name
	isInHand := u.Hand != nil && u.Hand.Name == name
	switch {
	case err != nil:
		return err.Error()
	case slices.Contains(u.Unplayed.Attacks, name):
		return "not played"
	case isRanged && isInHand:
		return "thrown"
	case isRanged:
		return "ranged"
	case isInHand:
		return "hand"
	}
	return "no weapon"
}

// TestKindsOfWeapon has a row for each case of kindOf, in its order.
func TestKindsOfWeapon(t *testing.T) {
	const all, special = "Fighting d6, Shooting d6, Athletics d6", "Special Abilities: "
	for _, c := range []struct{ skills, written, name, want string }{
		{all, "Powers: blast", "blast", "not played"},
		{all, "Gear: rope", "rope", "no weapon"},
		{all, special + "Poison: 2d6 damage", "Poison", "no weapon"},
		{all, special + "Gore: A charge does 2d6 damage", "Gore", "not played"},
		{all, "Tactics: It flees after 2d6 damage", "It flees after", "no weapon"},
		{all, "Treasure: a sword (Str+d8)", "sword", "no weapon"},
		{all, "Gear: shell (3d6, MBT)", "shell", "not played"},
		{all, "Powers: dart (12/24/48, 2d6)", "dart", "not played"},
		{all, "Powers: bolt", "bolt", "not played"},
		{all, "Gear: grenades (5/10/20, 3d6)", "grenades", "not played"},
		{all, "Gear: potion (2d6)", "potion", "no weapon"},
		{all, "Gear: spear (3/6/12, Str+d6)", "spear", "thrown"},
		{all, "Gear: zapper (Fighting, 2d6)", "zapper", "hand"},
		{all, "Gear: atlatl (6/12/24, Str+d6)", "atlatl", "ranged"},
		{all, "Gear: zapper (2d6, Reach 1)", "zapper", "hand"},
		{"Fighting d6", "Gear: Betsy (1-3d6)", "Betsy", "ranged"},
		{all, special + "Eye Lasers: 2d8", "Eye Lasers", "ranged"},
		{all, "Gear: chainsaw (2d6+4)", "chainsaw", "hand"},
		{all, special + "Spines: 2d4, RoF 3", "Spines", "ranged"},
		{all, "Gear: kukri (d8+d4)", "kukri", "hand"},
		{"Fighting d6", "Gear: Lebel (2d8)", "Lebel", "hand"},
		{all, "Gear: Lebel (2d8)", "Lebel", "ranged"},
		{"Shooting d6", special + "Zap: 2d6", "Zap", "ranged"},
		{all, special + "Zap: 2d6", "Zap", "hand"},
	} {
		if got := roleOf(t, c.skills, c.written, c.name); got != c.want {
			t.Errorf("%s, with %s: %s, want %s", c.written, c.skills, got, c.want)
		}
	}
}

// TestWhichWeaponIsUsed has rows for each step of choose and best, in their order.
// The weapon that must be taken is called A.
func TestWhichWeaponIsUsed(t *testing.T) {
	const special = "\nSpecial Abilities: "
	for _, c := range []struct{ heading, written string }{
		// The heading goes first.
		{"x: A (12/24/48, 2d4)", "Gear: B (24/48/96, 2d8)"},
		{"x: A (Str+d4)", "Gear: B (Str+d8)"},
		// At range: a gun or a bow, then bolt, then a thrown weapon, then one without its skill.
		{"x", "Faith d8\nPowers: bolt\nGear: A (12/24/48, 2d4)"},
		{"x", "Athletics d8\nGear: B (3/6/12, Str+d12), A (Faith d8, 2d4)"},
		{"x", "Athletics d8\nGear: B (Faith, 3d10), A (3/6/12, Str+d4)"},
		// A later weapon with a slip is passed over.
		{"x", "Gear: A (12/24/48, 2d6), B (12/24/48, 2d8, RoF 9), C (12/24/48, 3d7)"},
		{"x", "Gear: A (Str+d4), B (1-3d12, Reach 1)"},
		// Dice alone displace nothing else.
		{"x", "Gear: B (3d6), A (12/24/48, 2d6)"},
		{"x", "Gear: B (3d6), A (2d6, AP 1)"},
		{"x", "Gear: B (2d6), A (2d8)"},
		// Gear goes before natural attacks, and those before what is mentioned.
		{"x", special + "B: Str+d8\nGear: A (Str+d4)"},
		{"x", special + "B: One held foe takes Str+d8.\nA: Str+d4"},
		// A Heavy or one-shot weapon wins only if it is first.
		{"x", "Gear: A (50/100/200, 4d8, HW), B (30/60/120, 2d8, RoF 3)"},
		{"x", "Gear: A (12/24/48, 2d6), B (50/100/200, 4d8, HW)"},
		{"x", "Gear: A (12/24/48, 2d6), B (12/24/48, 4d8, Shots 1), C (12/24/48, 4d8, single-use)"},
		{"x", "Gear: A (12/24/48, 2d6), scroll of fire (12/24/48, 3d6)"},
		{"x", special + "A: Str+d4\nB: Str+d12. It can do this once a day."},
		{"x", special + "A: Str+d4\nB: Str+d12 damage if it charges."},
		{"x", "Gear: B (12/24/48, 2d6), A musket (10/20/40, 2d8, Shots 1)"},
		{"x", "Gear: B (12/24/48, 2d6), A (12/24/48, 2d8, Shots 10)"},
		// The best does most in a turn, with a shotgun at medium range.
		{"x", "Gear: B (24/48/96, 2d10), A (12/24/48, 2d6, RoF 2)"},
		{"x", "Gear: B (12/24/48, 1-3d6), A (12/24/48, 2d6+1)"},
		{"x", "Gear: B (12/24/48, 2d6-1), A (12/24/48, 1-3d6)"},
		{"x", "Gear: B (Str+d6, AP 4), A (Str+d4+2)"},
		// Then the higher AP, and then the first.
		{"x", "Gear: B (Str+d6), A (Str+d4+1, AP 1)"},
		{"x", "Gear: A (Str+d6), B (Str+d4+1)"},
		// On a unit line the first is taken.
		{"x: A (Str+d4), B (Str+d10)", ""},
		{"x: A (2d6), B (24/48/96, 2d8)", ""},
	} {
		written := strings.NewReplacer("A ", "Alpha ", "A:", "Alpha:")
		u, err := read(written.Replace(c.heading), usual+written.Replace(c.written))
		if err != nil {
			t.Errorf("%s: %v", c, err)
			continue
		}
		if used := cmp.Or(u.Ranged, u.Hand); !strings.HasPrefix(used.Name, "Alpha") {
			t.Errorf("%s takes %s", c, used.Name)
		}
	}
}

func TestWhatANameTells(t *testing.T) {
	for name, want := range map[string]nameKind{
		"Laser Sword": meleeWeapon, "greatswords": meleeWeapon, "sword of the gun god": meleeWeapon,
		"rifle with bayonet": gun, "pair of pistols": gun, "Poison Crossbow": gun, "gun blast": gun,
		"rifle grenades": areaWeapon, "Stielhandgranate 24": areaWeapon, "רימון": areaWeapon,
		"grenades and Garand": unknownName, "M16 w/ grenade launcher": unknownName,
	} {
		if got := thingCalled(name); got != want {
			t.Errorf("%s is of kind %d, want %d", name, got, want)
		}
	}
}

func TestAUnitLineHasNoRulesOfABlock(t *testing.T) {
	for line, want := range map[string]string{
		"grenade (5/10/20, 3d6), axe (Str+d4)": "grenade (Shooting d6, Damage 3d6), axe (Fighting d6, Damage d6+d4)",
		"sword (2d8)":                          "sword (Shooting d6, Damage 2d8)",
		"kukri (d8+d4)":                        "kukri (Shooting d6, Damage d8+d4)",
		"Fighting d8, gun (2d8, RoF 3)":        "gun (Fighting d8, Damage 2d8)",
		"bolt, axe (Str+d4)":                   "bolt (Spellcasting d6, Damage 2d6), axe (Fighting d6, Damage d6+d4)",
		"Gargantuan":                           "Size 12",
	} {
		u, err := Parse("x: " + line)
		checkSummary(t, line, want, u, err)
	}
}
