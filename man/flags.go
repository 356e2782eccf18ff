package man

// A Usage is how --help shows a flag.
type Usage struct{ Placeholder, Help string }

// SharedFlags describes the flags of every command. In their struct tags these
// words would be parsed on every run, at about a tenth of the start-up time.
func SharedFlags() map[string]Usage {
	return map[string]Usage{
		"side":      {"NAME=DICE", "A side and its usual dice."},
		"trait":     {"NAME", "The governing trait (default Tracking)."},
		"terrain":   {"NAME|FILE", "The ground; see the terrain command."},
		"round":     {"N", "Which round this is (default 1)."},
		"rounds":    {"N|open", "How many there are (default 5)."},
		"mod":       {"[NAME=]N", "Conditions, on all trait rolls or one side's."},
		"lost-lead": {"NAME[@N]", "That tracker is at -2 in round N, or this one."},
		"ambush":    {"", "A Joker ends the skirmish in an ambush."},
		"advantage": {"", "A side may attack only a lower card."},
		"seed":      {"TEXT", "Replay the dice and cards of this seed."},
		"notes":     {"FILE", "Also append the result to a Markdown file."},
		"format":    {"FORMAT", "text, markdown or json."},
		"json":      {"", "The same as --format json."},
		"color":     {"WHEN", "auto, always or never."},
		"lang":      {"LANG", "en or he (default: SKIRMISH_LANG, or en)."},
		"next":      {"", "End with a next: or done: line (the default)."},
		"help":      {"", "Show help, for a command if one is named."},
		"version":   {"", "Show the version."},
	}
}
