// Package argv is a command line as data: it tidies typed words into a [CommandLine]
// that Kong can parse, and encodes a struct of flags back into one.
package argv

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// A CommandLine is a command, and its arguments and flags in the order in which they were typed.
type CommandLine struct {
	Command string
	Items   []Item
}

// An Item is an argument, or a flag with any value.
type Item struct {
	Flag     string // its long name without dashes, or empty for an argument
	Value    string
	HasValue bool
	Role     Role // that of a flag that was typed

	OfStage  bool   // it was typed on a stage of a pipe, and not piped in
	Dashless string // for an argument such as rounds=10, the flag that it would be with dashes
}

// Argument is the item of one.
func Argument(value string) Item { return Item{Value: value, HasValue: true} }

// Set is a flag with its value.
func Set(flag, value string) Item { return Item{Flag: flag, Value: value, HasValue: true} }

// String is the item as one word.
func (item Item) String() string {
	switch {
	case item.Flag == "":
		return item.Value
	case item.HasValue:
		return "--" + item.Flag + "=" + item.Value
	}
	return "--" + item.Flag
}

// Last finds the last of some flags.
func (l CommandLine) Last(flags ...string) (last Item, ok bool) {
	for _, item := range l.Items {
		if slices.Contains(flags, item.Flag) {
			last, ok = item, true
		}
	}
	return last, ok
}

// Places lists the indexes of the items that are one of some flags, or for "" the arguments.
// Kong keeps each flag's values in a list of its own, and so loses their order on the line.
func (l CommandLine) Places(flags ...string) (places []int) {
	for i, item := range l.Items {
		if slices.Contains(flags, item.Flag) {
			places = append(places, i)
		}
	}
	return places
}

// Values are those of a flag, or for "" the arguments.
func (l CommandLine) Values(flag string) (values []string) {
	for _, i := range l.Places(flag) {
		values = append(values, l.Items[i].Value)
	}
	return values
}

// Words is the line as a person would type it.
func (l CommandLine) Words() []string { return append([]string{l.Command}, Words(l.Items)...) }

// Words are some items as a person would type them.
func Words(items []Item) (words []string) {
	for _, item := range items {
		if item.Flag != "" && item.HasValue && !LooksLikeFlag(item.Value) {
			words = append(words, "--"+item.Flag, item.Value)
		} else {
			words = append(words, item.String())
		}
	}
	return words
}

// ForKong is the line in an order that Kong always accepts: no flag cuts the
// arguments short, and no negative number is taken for a flag.
func (l CommandLine) ForKong() []string {
	words := []string{l.Command}
	for _, item := range l.Items {
		if item.Flag != "" {
			words = append(words, item.String())
		}
	}
	return slices.Concat(words, []string{"--"}, l.Values(""))
}

// Encode is the inverse of Kong: the flags that would fill in this struct, in
// the order of its fields. A zero field was not given, and is left out.
func Encode[T any](flags T) []Item {
	var encoded []Item
	fields := reflect.ValueOf(flags)
	for i := range fields.NumField() {
		if field := fields.Field(i); !field.IsZero() {
			name := flagName(fields.Type().Field(i).Name)
			for _, item := range encode(name, reflect.Indirect(field)) {
				item.Role = Role(fields.Type().Field(i).Tag.Get("role"))
				encoded = append(encoded, item)
			}
		}
	}
	return encoded
}

func encode(name string, value reflect.Value) (flags []Item) {
	_, isWord := value.Interface().(fmt.Stringer)
	switch {
	case isWord:
	case value.Kind() == reflect.Bool:
		if !value.Bool() {
			name = "no-" + name
		}
		return []Item{{Flag: name}}
	case value.Kind() == reflect.Slice:
		for _, item := range value.Seq2() {
			flags = append(flags, encode(name, item)...)
		}
		return flags
	}
	return []Item{Set(name, fmt.Sprint(value))}
}

// flagName turns LostLead into lost-lead, as Kong does.
func flagName(field string) string {
	var name strings.Builder
	for i, r := range field {
		if i > 0 && unicode.IsUpper(r) {
			name.WriteByte('-')
		}
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}
