// Package unit reads and prints units.
package unit

import "skirmish/resolve/fight"

// Parse reads "[COUNT] [NAME] [(Wild Card) | (player)] [: STAT, STAT...]",
// as people paste it. The name may be left empty.
func Parse(line string) (fight.Unit, error) { return fight.ParseUnit(line) }

// Print is the unit as [Parse] reads it, with every stat, in a language.
func Print(u fight.Unit, lang string) string { return u.Line(lang) }
