package shell

import "testing"

func TestTheFileThatALineAppendsTo(t *testing.T) {
	for typed, want := range map[string]string{
		`two round>>notes.md`:                          `notes.md`,
		`two round >> "my notes.md" 2>&1 # the ambush`: `"my notes.md"`,
		`two round &>> my\ notes.md;`:                  `my\ notes.md`,
		`two round >> ~/$GAME/$(date +%F).md`:          `~/$GAME/$(date +%F).md`,
		`cd game && two round |& tee notes.md -a`:      `notes.md`,
		"two round |\n tee -ai notes.md > /dev/null":   `notes.md`,
		`two round | Tee-Object -Append C:\war\a.md`:   `C:\war\a.md`,
		`my-alias >> notes.md`:                         `notes.md`,

		`two round --say 'a >> b'`:              "",
		`two round | cat # >> notes.md`:         "",
		`two round > notes.md`:                  "",
		`two round 2>> errors.txt`:              "",
		`two round | tee notes.md`:              "",
		`two round | less; echo a >> ~/.bashrc`: "",
		``:                                      "",
	} {
		if file := appendedTo(typed, "round"); file != want {
			t.Errorf("%s: %q, want %q", typed, file, want)
		}
	}
}
