// Package ability is the table of the Edges and special abilities that are played.
package ability

// An Effect is one way in which an ability can bear on a fight.
type Effect int

// The effects. Each has a number, which is 0 for none.
const (
	Recovery        Effect = iota // added to the roll to recover from Shaken
	Soak                          // added to the Soak roll
	IgnoredWounds                 // the number of wounds that bring no penalty
	LedRecovery                   // as Recovery, for the Extras of the side's other units
	LedToughness                  // added to the Toughness of those Extras
	Hardiness                     // being Shaken again is no wound
	ExtraWounds                   // the number of wounds that leave an Extra in the fight
	Dodging                       // taken off shots at the unit, on top of cover
	LeastCover                    // taken off shots at the unit, unless its cover is more
	FightingDice                  // the number of dice rolled in melee, as with a Rate of Fire
	FightingBonus                 // added to each of those dice
	Steadiness                    // the side holds when this unit is the one to roll morale
	Impenetrability               // only a Heavy Weapon harms the unit
	effectCount
)

type effects [effectCount]int8

type row struct {
	name, hebrew string
	replaces     string // a lesser form, which does not add to this one
	deluxe       effects
	swade        effects // zero where SWADE is the same as Deluxe
}

const allWounds = 4

// table has a row for each ability, in the order in which they are printed.
var table = [...]row{
	{name: "Combat Reflexes", hebrew: "רפלקסים קרביים", deluxe: effects{Recovery: 2}},
	{name: "Undead", hebrew: "אל-מת",
		deluxe: effects{Recovery: 2, IgnoredWounds: allWounds},
		swade:  effects{Recovery: 2, IgnoredWounds: 1}},
	{name: "Construct", hebrew: "גולם", replaces: "Undead",
		deluxe: effects{Recovery: 2, IgnoredWounds: allWounds},
		swade:  effects{Recovery: 2, IgnoredWounds: 1}},
	{name: "Nerves of Steel", hebrew: "עצבי פלדה", deluxe: effects{IgnoredWounds: 1}},
	{name: "Improved Nerves of Steel", hebrew: "עצבי פלדה משופרים", replaces: "Nerves of Steel",
		deluxe: effects{IgnoredWounds: 2}},
	{name: "Command", hebrew: "פיקוד", deluxe: effects{LedRecovery: 1}},
	{name: "Hold the Line!", hebrew: "החזיקו את הקו!", deluxe: effects{LedToughness: 1}},
	{name: "Hardy", hebrew: "עמיד", deluxe: effects{Hardiness: 1}},
	{name: "Resilient", hebrew: "איתן", deluxe: effects{ExtraWounds: 1}},
	{name: "Very Resilient", hebrew: "איתן מאוד", replaces: "Resilient",
		deluxe: effects{ExtraWounds: 2}},
	{name: "Iron Jaw", hebrew: "לסת ברזל", deluxe: effects{Soak: 2}},
	{name: "Dodge", hebrew: "התחמקות",
		deluxe: effects{Dodging: 1}, swade: effects{LeastCover: 2}},
	{name: "Improved Dodge", hebrew: "התחמקות משופרת", replaces: "Dodge",
		deluxe: effects{Dodging: 2}, swade: effects{LeastCover: 2}},
	{name: "Frenzy", hebrew: "סערת קרב",
		deluxe: effects{FightingDice: 2, FightingBonus: -2}, swade: effects{FightingDice: 2}},
	{name: "Improved Frenzy", hebrew: "סערת קרב משופרת", replaces: "Frenzy",
		deluxe: effects{FightingDice: 2}, swade: effects{FightingDice: 3}},
	{name: "Fearless", hebrew: "חסר פחד", deluxe: effects{Steadiness: 1}},
	{name: "Heavy Armor", hebrew: "שריון כבד", deluxe: effects{Impenetrability: 1}},
}
