// Package unit reads a unit from a line or from a pasted stat block, and prints it as a line.
//
// A unit line is written for this program, so it is read strictly, and an unknown word is an
// error. head.go reads the count, the name and the kind, brackets.go the weapons after the colon,
// and line.go the other stats.
//
// A stat block was written for people, so it is read for what can be played, and the rest is
// listed. block.go runs these stages, in this order:
//
//  1. The markup is dropped (flatten.go), and the rows of a table become lines (tables.go).
//  2. The text is cut into words, numbers, dice and signs (scan.go). Such a token knows whether
//     it begins a line and whether it is in brackets (tokens.go). Str+d6 is one token (dice.go).
//  3. Labels such as "Skills:" and "Gear:" cut the tokens into sections (sections.go).
//  4. The attributes, the skills, Parry and Toughness are read (traits.go), and then Size and
//     armour (size.go).
//  5. Edges, special abilities and powers are cut into entries (entries.go). Each is an ability
//     that is played (spelling.go), an attack, or something to list (abilities.go).
//  6. Gear and all other text is cut into items (items.go), by details such as "12/24/48" and
//     "AP 2" (details.go, phrases.go).
//  7. One list of cases says whether an entry or an item is a weapon, and of which kind
//     (kinds.go). It looks up what a name tells in one table (names.go).
//  8. Each of those stages marks the tokens that it takes. The rest is listed as not played
//     (unplayed.go), but for sentences with no die or bonus (story.go).
//  9. A heading such as "Four orcs" gives the count, if it has none in digits (count.go).
//
// Both readers give the stats and the weapons as they were written (stats.go, weapons.go).
// From those, choose.go picks a ranged weapon and a hand weapon, arm.go works out their dice,
// and build.go gives every other stat its default. print.go writes the result as a unit line.
package unit
