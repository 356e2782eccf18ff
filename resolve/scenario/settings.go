package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// A setting is a line such as "rounds: 10" above the first side.
type setting struct {
	name, hebrew string
	read         func(f *Flags, value string) error
	show         func(f *Flags) []string // the value of each line to print
}

// settings are in the order in which they are printed.
var settings = []setting{
	{
		"edition", "מהדורה",
		func(f *Flags, value string) error {
			f.Edition = new(roll.Edition)
			return f.Edition.UnmarshalText([]byte(value))
		},
		func(f *Flags) []string {
			if f.Edition == nil {
				return nil
			}
			return []string{f.Edition.String()}
		},
	},
	{
		"trait", "תכונה",
		func(f *Flags, value string) error { return f.Trait.UnmarshalText([]byte(value)) },
		func(f *Flags) []string { return []string{f.traitName()} },
	},
	{
		"terrain", "שטח",
		func(f *Flags, value string) error { return f.Terrain.UnmarshalText([]byte(value)) },
		func(f *Flags) []string { return []string{string(cmp.Or(f.Terrain, terrain.None))} },
	},
	{
		"rounds", "סיבובים",
		func(f *Flags, value string) error {
			f.Rounds = new(words.Length)
			return f.Rounds.UnmarshalText([]byte(value))
		},
		func(f *Flags) []string { return []string{words.Length(f.Rules().Rounds).String()} },
	},
	{
		"allies", "בעלי ברית",
		func(f *Flags, value string) error {
			f.Ally = append(f.Ally, nil)
			return f.Ally[len(f.Ally)-1].UnmarshalText([]byte(strings.TrimSuffix(value, ".")))
		},
		func(f *Flags) (values []string) {
			for _, alliance := range f.Ally {
				values = append(values, strings.Join(text.Strings(alliance), ", "))
			}
			return values
		},
	},
	modOf(""),
	yesOrNo("ambush", "מארב", func(f *Flags) **bool { return &f.Ambush }),
	yesOrNo("advantage", "יתרון", func(f *Flags) **bool { return &f.Advantage }),
	yesOrNo("morale", "מורל", func(f *Flags) **bool { return &f.Morale }),
	{
		"notes", "רשימות",
		func(*Flags, string) error {
			return errors.New("a scenario must not choose a file to write to: use --notes")
		},
		func(*Flags) []string { return nil },
	},
}

func (s setting) isCalled(key string) bool {
	key = text.Keyword(key)
	return key == s.name || key == s.hebrew
}

func findSetting(key string) (setting, bool) {
	for _, s := range settings {
		if s.isCalled(key) {
			return s, true
		}
	}
	return setting{}, false
}

// set reads a setting, as the flag of that name would.
func (f *Flags) set(key, value string) error {
	s, ok := findSetting(key)
	if !ok {
		return unknownSetting(key)
	}
	if err := s.read(f, value); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

func unknownSetting(key string) error {
	var names []string
	for _, s := range settings {
		names = append(names, s.name)
	}
	if nearest, ok := text.Nearest(key, names); ok {
		return fmt.Errorf("%.40q is not a setting; did you mean %s?", key, nearest)
	}
	return fmt.Errorf(`%.40q is not a setting such as "rounds: 10": `+
		"begin the title with #, a side with ## and a remark with >", key)
}

// modOf is the one setting that a side can have too. With no side it is everyone's.
func modOf(side resolve.Name) setting {
	read := func(f *Flags, value string) error {
		mod := words.Mod{Word: value, Name: side}
		err := mod.Value.UnmarshalText([]byte(value))
		f.Mod = append(f.Mod, mod)
		return err
	}
	show := func(f *Flags) (values []string) {
		for _, mod := range f.Mod {
			if mod.Name == side {
				values = append(values, mod.Value.String())
			}
		}
		return values
	}
	return setting{"mod", "תנאים", read, show}
}

func yesOrNo(name, hebrew string, field func(*Flags) **bool) setting {
	read := func(f *Flags, value string) error {
		yes := slices.Contains([]string{"yes", "true", "on"}, text.Term(value))
		if !yes && !slices.Contains([]string{"no", "false", "off"}, text.Term(value)) {
			return fmt.Errorf("%.40q is neither yes nor no", value)
		}
		*field(f) = &yes
		return nil
	}
	show := func(f *Flags) []string {
		if IsOn(*field(f)) {
			return []string{"yes"}
		}
		return []string{"no"}
	}
	return setting{name, hebrew, read, show}
}

// traitName is the governing trait, with a capital.
func (f *Flags) traitName() string {
	trait := []rune(f.Rules().Trait)
	trait[0] = unicode.ToTitle(trait[0])
	return string(trait)
}
