package shell

import (
	"os"
	"testing"
)

func checkAppended(t *testing.T, output *os.File, cases map[string]string) {
	t.Helper()
	defer output.Close()
	info, err := output.Stat()
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range cases {
		if file := appendedTo(typed, "round", info); file != want {
			t.Errorf("%s: %q, want %q", typed, file, want)
		}
	}
}

func TestTheFileOfARunThatWritesToOne(t *testing.T) {
	t.Chdir(t.TempDir())
	output, err := os.Create("n.md")
	if err != nil {
		t.Fatal(err)
	}
	checkAppended(t, output, map[string]string{
		`two round>>n.md`:                         `n.md`,
		`two round >> "n.md" 2>&1 # the ambush`:   `"n.md"`,
		`two round &>> n\.md;`:                    `n\.md`,
		`two round >> ~/$GAME/$(date +%F).md`:     `~/$GAME/$(date +%F).md`,
		`two round >> n.md; cat n.md`:             `n.md`,
		`two round >> $F && tail $F`:              `$F`,
		`two round >> n.md || echo no >> log`:     `n.md`,
		`date >> log; two round 2>> log 1>> n.md`: `n.md`,
		`date >> n.md; two round >> n.md`:         `n.md`,
		`two round >> a.md; two round >> n.md`:    `n.md`,
		`my-alias >> n.md; date >> log`:           `n.md`,
		`{ date; two round; } >> n.md`:            `n.md`,
		`two round >> ~/n.md; cd ..`:              `~/n.md`,

		`two round > n.md`:                   "",
		`two round >| n.md`:                  "",
		`two round >> a.md > n.md`:           "",
		`two round > n.md; date >> n.md`:     "",
		`two round > n.md; echo round >> $F`: "",
		`two round >> $A || two round >> $B`: "",
		`two round >> n.md; cd ..`:           "",
		`my-function >> log`:                 "",
	})
}

func TestTheFileOfARunThatWritesToAPipe(t *testing.T) {
	input, output, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	checkAppended(t, output, map[string]string{
		`cd game && two round |& tee n.md -a`:                  `n.md`,
		"two round |\n tee -ai n.md > /dev/null":               `n.md`,
		`two ROUND | tee -a n.md | head; ls`:                   `n.md`,
		`two round | tee -a n.md | wc -l >> log`:               `n.md`,
		`two round | tee /dev/tty | cat >> n.md`:               `n.md`,
		`two round | tee -a n.md; echo round over >> log`:      `n.md`,
		`my-alias | /usr/bin/tee --append -- n.md`:             `n.md`,
		`two round >> n.md; Get-Content n.md`:                  `n.md`,
		`two round | Tee-Object -Append C:\war\a.md`:           `C:\war\a.md`,
		`two round | Add-Content n.md`:                         `n.md`,
		`two round | ac -Encoding utf8 -Path 'a, b.md'`:        `'a, b.md'`,
		`two round | add-content -LiteralPath:n.md -PassThru`:  `n.md`,
		`two round | Out-File -Width 200 n.md -Append`:         `n.md`,
		`two round | Out-String | Out-File -App -FilePath $F`:  `$F`,
		`two round | Out-File -Append:$true -Encoding:utf8 nn`: `nn`,

		`two round --say 'a >> b' | cat`:         "",
		`two round | cat # >> n.md`:              "",
		`two round 2>> log | cat`:                "",
		`two round | tee n.md`:                   "",
		`two round | tee -a /dev/stderr`:         "",
		`two round | tee -a *.md`:                "",
		`two round | wc -l >> log`:               "",
		`two round | cat a.md >> log`:            "",
		`two round | grep x | tee -a log`:        "",
		`two round > a.md | tee -a log`:          "",
		`two round | less; echo a >> ~/.bashrc`:  "",
		`date | tee -a log; two round | less`:    "",
		`my-function; date | tee -a log`:         "",
		`two round | Out-File n.md`:              "",
		`two round | Out-File -Append:$false nn`: "",
		`two round | Add-Content n.md -WhatIf`:   "",
		`two round | Add-Content n.md -Value x`:  "",
		`two round | Add-Content n.md x`:         "",
		`two round | Add-Content a.md,b.md`:      "",
		`two round >> $null`:                     "",
		``:                                       "",
	})
}
