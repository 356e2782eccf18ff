package argv

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"
)

// Encode is the inverse of Kong: the flags that would fill in this struct, in
// the order of its fields. A zero field was not given, and is left out.
func Encode[T any](flags T) []Flag {
	var encoded []Flag
	fields := reflect.ValueOf(flags)
	for i := range fields.NumField() {
		if field := fields.Field(i); !field.IsZero() {
			encoded = append(encoded, encode(flagName(fields.Type().Field(i).Name), reflect.Indirect(field))...)
		}
	}
	return encoded
}

func encode(name string, value reflect.Value) (flags []Flag) {
	_, isWord := value.Interface().(fmt.Stringer)
	switch {
	case isWord:
	case value.Kind() == reflect.Bool:
		if !value.Bool() {
			name = "no-" + name
		}
		return []Flag{{Name: name}}
	case value.Kind() == reflect.Slice:
		for _, item := range value.Seq2() {
			flags = append(flags, encode(name, item)...)
		}
		return flags
	}
	return []Flag{Set(name, fmt.Sprint(value))}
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
