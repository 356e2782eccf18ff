package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// settings has the Hebrew for the name of each setting.
var settings = map[string]string{
	"edition":        "מהדורה",
	"trait":          "תכונה",
	"terrain":        "שטח",
	"rounds":         "סיבובים",
	"allies":         "בעלי ברית",
	"mod":            "תנאים",
	"ambush":         "מארב",
	"advantage":      "יתרון",
	"morale":         "מורל",
	"two loses lead": "זוג מאבד הובלה",
	"notes":          "רשימות",
}

// settingCalled gives the English name of a setting, or "" if there is no such setting.
func settingCalled(key string) string {
	key = text.Keyword(key)
	for english, hebrew := range settings {
		if key == english || key == hebrew {
			return english
		}
	}
	return ""
}

// readSetting reads a line such as "rounds: 10", as the flag of that name would.
func (r *reader) readSetting(key, value string, line int) (err error) {
	switch settingCalled(key) {
	case "edition":
		r.namesEdition = true
		err = r.Edition.UnmarshalText([]byte(value))
	case "trait":
		err = r.Trait.UnmarshalText([]byte(value))
	case "terrain":
		err = r.Terrain.UnmarshalText([]byte(value))
	case "rounds":
		err = r.Rounds.UnmarshalText([]byte(value))
	case "allies":
		alliance := Alliance{Line: line}
		err = alliance.UnmarshalText([]byte(strings.TrimSuffix(value, ".")))
		r.Alliances = append(r.Alliances, alliance)
	case "mod":
		err = r.readMod("", value)
	case "ambush":
		r.Ambush, err = parseYesOrNo(value)
	case "advantage":
		r.Advantage, err = parseYesOrNo(value)
	case "morale":
		r.Morale, err = parseYesOrNo(value)
	case "two loses lead":
		r.TwoLosesLead, err = parseYesOrNo(value)
	case "notes":
		err = errors.New("a scenario must not choose a file to write to: use --notes")
	default:
		if nearest, ok := text.Nearest(key, slices.Sorted(maps.Keys(settings))); ok {
			return fmt.Errorf("%.40q is not a setting; did you mean %s?", key, nearest)
		}
		return fmt.Errorf(`%.40q is not a setting such as "rounds: 10": `+
			"begin the title with #, a side with ## and a remark with >", key)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

// isSetting tells a valid setting from a block's own lore.
func isSetting(line text.Line) bool {
	key, value := keyAndValue(line)
	hasSentence := strings.HasSuffix(value, ".") || strings.Contains(value, ". ")
	switch name := settingCalled(key); {
	case name == "": // Pace: 6
		return false
	case name == "terrain" && hasSentence: // "Terrain: Hills and woods." would pass for a path.
		return false
	default: // "Morale: yes" is one, and "Morale: fights to the death" is not.
		var trial reader
		return trial.readSetting(key, text.Tidy(value), 0) == nil
	}
}

// isAllSettings reports whether the first paragraph has only settings and remarks.
func isAllSettings(lines []text.Line) bool {
	for i, line := range lines {
		switch {
		case i > 0 && hasGap(lines[i-1], line):
			return true
		case i > 0 && line.Kind == text.Rule:
			return true
		case !isSetting(line) && !isRemark(line):
			return false
		}
	}
	return true
}

// readLateSettings reads the settings that follow a stat block. One that the rest of the file
// speaks against is listed as not played.
func (r *reader) readLateSettings() {
	for _, line := range r.lateSettings {
		key, value := keyAndValue(line)
		name := settingCalled(key)
		changed := *r
		err := changed.readSetting(key, text.Tidy(value), line.Number)
		switch {
		case err != nil || r.given[name]: // The top of the file wins.
			r.passOver(line)
		case name == "trait" && r.hasDice: // "Trait: Cowardly" cannot rename dice that were read.
			r.passOver(line)
		case name == "allies" && changed.lacksLastAllies(): // Allies: goblins, wolves
			r.passOver(line)
		default:
			*r = changed
		}
	}
}

// lacksLastAllies reports whether the latest alliance names someone who is no side.
func (r *reader) lacksLastAllies() bool {
	return slices.ContainsFunc(r.Alliances[len(r.Alliances)-1].Sides, r.lacksSide)
}

// readMod reads the one setting that a side can have too. With no side it is everyone's.
func (r *reader) readMod(side resolve.Name, value string) error {
	mod := Mod{Side: side}
	err := mod.readValue(value)
	r.Mods = append(r.Mods, mod)
	return err
}

func parseYesOrNo(value string) (bool, error) {
	switch text.Term(value) {
	case "yes", "true", "on":
		return true, nil
	case "no", "false", "off":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is neither yes nor no", value)
}
