package text

import (
	"os"
	"strings"
	"testing"
	"unicode"
)

func TestTidying(t *testing.T) {
	for _, c := range []struct {
		tidy        func(string) string
		typed, want string
	}{
		{StripInvisible, "\u200fa\u00adb \u2066c\u2069\ufeff", "ab c"},
		{StripInvisible, "می\u200cخواهم", "می\u200cخواهم"},
		{Tidy, " 3rd\u00a0 \tFoot – left\u200e ", "3rd Foot – left"},
		{TidyNotation, "d8 − 2 , notice : d6 ＋ 1", "d8-2,notice:d6+1"},
		{TidyNotation, "K♥\ufe0f 7C", "K♥ 7C"},
		{Keyword, " Gives–UP ", "gives-up"},
	} {
		if got := c.tidy(c.typed); got != c.want {
			t.Errorf("%q becomes %q, want %q", c.typed, got, c.want)
		}
	}
}

func TestPrintable(t *testing.T) {
	for text, want := range map[string]bool{"צבא 🐺": true, "a\x1b[2J": false, "a\nb": false, "\u009b": false, "\u2028": false, "caf\xe9": false} {
		if Printable(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestHint(t *testing.T) {
	for word, want := range map[string]string{
		"FORREST": "did you mean forest?",
		"tr":      "did you mean trenches?",
		"twon":    "use forest, town or trenches",
		"x":       "use forest, town or trenches",
	} {
		if got := Hint(word, []string{"forest", "town", "trenches"}); got != want {
			t.Errorf("%s: %s, want %s", word, got, want)
		}
	}
}

func TestDecode(t *testing.T) {
	for _, saved := range []string{"é\nא\n", "\ufeffé\r\nא\r\n", "é\rא\r", "\xff\xfe\xe9\x00\n\x00\xd0\x05\n\x00", "\xfe\xff\x00\xe9\x00\n\x05\xd0\x00\n"} {
		if got := Decode([]byte(saved)); got != "é\nא\n" {
			t.Errorf("%q decodes as %q", saved, got)
		}
	}
}

func TestReadAllStopsAtItsLimit(t *testing.T) {
	for size, refused := range map[int]bool{1 << 20: false, 1<<20 + 1: true} {
		if _, err := ReadAll("f", strings.NewReader(strings.Repeat("x", size))); (err != nil) != refused {
			t.Errorf("%d bytes: error %v", size, err)
		}
	}
}

func TestEveryDirectionMarkIsInvisible(t *testing.T) {
	for r := range rune(0x3000) {
		want := unicode.Is(unicode.Bidi_Control, r) || r == '\u00ad' || r == '\u200b' || r == '\u2060'
		if got := StripInvisible(string(r)) == ""; got != want {
			t.Errorf("%U is stripped: %v", r, got)
		}
	}
}

func TestOnlyATildeBeforeASlashIsHome(t *testing.T) {
	t.Setenv("HOME", "/home/gm")
	t.Setenv("USERPROFILE", "/home/gm")
	for path, want := range map[string]string{"~/log.md": "/home/gm/log.md", "~": "~", "~log.md": "~log.md"} {
		if got := ExpandHome(path); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
}

func TestParseNumber(t *testing.T) {
	for word, want := range map[string]int{"1": 1, "010": 10, "0": 0, "11": 0, "x": 0} {
		var got int
		if err := ParseNumber(&got, word, 1, 10); got != want || (err == nil) != (want != 0) {
			t.Errorf("%s is %d (%v), want %d", word, got, err, want)
		}
	}
}

func TestIsDigits(t *testing.T) {
	for word, want := range map[string]bool{"09": true, "": false, "1/": false, "1:": false} {
		if IsDigits(word) != want {
			t.Errorf("%q: want %v", word, want)
		}
	}
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{
		"": "", "tow": "town", "towm": "town", "down": "", "forestry": "forest", "forestland": "", "fxrxst": "",
	} {
		if got, ok := Nearest(word, []string{"forest", "town", "towns"}); got != want || ok != (want != "") {
			t.Errorf("%q is near %q (%v), want %q", word, got, ok, want)
		}
	}
}

func TestIsOneOff(t *testing.T) {
	for word, want := range map[string]bool{"vigr": true, "vigro": true, "vigor": false, "vigil": false, "pace": false} {
		if IsOneOff(word, "vigor") != want {
			t.Errorf("%s: want %v", word, want)
		}
	}
}

func TestEither(t *testing.T) {
	for _, want := range []string{"a", "a or b"} {
		if got := Either(strings.Split(want, " or ")); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestReadFileRefusesOnlyADevice(t *testing.T) {
	if _, err := ReadFile("text_test.go"); err != nil {
		t.Error(err)
	}
	if _, err := ReadFile(os.DevNull); err == nil {
		t.Errorf("%s was read", os.DevNull)
	}
}
