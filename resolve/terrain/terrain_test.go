package terrain

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

const swamp = "# A swamp\nobstacle: Deep mud: é.\ndisaster: A boot is lost.\nblocked: Reeds 🌾.\n"

func inUTF16(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

var saved = map[string]string{
	"clean":             swamp,
	"CRLF":              strings.ReplaceAll(swamp, "\n", "\r\n"),
	"CR":                strings.ReplaceAll(swamp, "\n", "\r"),
	"BOM":               "\ufeff" + swamp,
	"no last line end":  strings.TrimSpace(swamp),
	"blanks and spaces": strings.NewReplacer("\n", " \t\n\n\u00a0 ", "le:", "le :  ", " mud", "\u200f  mud").Replace(swamp),
	"letter case":       strings.NewReplacer("obstacle", "OBSTACLE", "blocked", "Blocked").Replace(swamp),
	"UTF-16LE":          string(inUTF16("\ufeff"+swamp, binary.LittleEndian)),
	"UTF-16BE":          string(inUTF16("\ufeff"+swamp, binary.BigEndian)),
	"UTF-16LE, no BOM":  string(inUTF16(swamp, binary.LittleEndian)),
	"UTF-16BE, no BOM":  string(inUTF16(swamp, binary.BigEndian)),
}

var broken = map[string]string{
	"":                              "f:1: the file has no",
	"blocked: a\n\nobstacle: b\n":   `f:3: this obstacle needs a "disaster:"`,
	"obstacle: a\n\nblocked: b":     "f:1: this obstacle needs",
	"#\ndisaster: a":                "f:2: this disaster has no",
	"blocked: a\r\nobstacel: b":     `f:2: "obstacel" is not a label`,
	"blocked:":                      "f:1: \"blocked:\" needs a sentence",
	"blocked: a\x1b[2Jb":            `f:1: "blocked: a\x1b[2Jb" holds a control`,
	"#\nblocked: caf\xe9":           "f:2: this is not UTF-8",
	"\xff\xfe\x00\x00#\x00\x00\x00": "f:1: this is not UTF-8", // UTF-32
	"\x00\x00\xfe\xff\x00\x00\x00#": "f:1: this is not UTF-8",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := Terrain{Scenes{{"Deep mud: é.", "A boot is lost."}}, Scenes{{Text: "Reeds 🌾."}}}
	for how, file := range saved {
		if got, err := Parse("f", []byte(file)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, error %v", how, got, err)
		}
	}
}

func TestErrorsNameFileAndLine(t *testing.T) {
	for file, want := range broken {
		if _, err := Parse("f", []byte(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: error %v, want %s...", file, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, file := range saved {
		f.Add([]byte(file))
	}
	for file := range broken {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if ground, err := Parse("f", file); err == nil {
			if again, err := Parse("f", []byte(ground.String())); !reflect.DeepEqual(ground, again) {
				t.Errorf("%+v prints back as %+v (%v)", ground, again, err)
			}
		}
	})
}
