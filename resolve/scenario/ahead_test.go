package scenario

import (
	"os"
	"path/filepath"
	"testing"

	"skirmish/roll"
)

func TestAWrongGuessChangesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f.md")
	if err := os.WriteFile(path, []byte("# Mine\n## A\nSurvival: d8\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	deluxe, swade := roll.Deluxe, roll.SWADE
	for _, source := range []Source{Source(path), "ardennes", "./missing.md"} {
		for _, guessed := range []*roll.Edition{nil, &deluxe, &swade} {
			ahead := source.LoadAhead(guessed)
			for _, edition := range []*roll.Edition{nil, &deluxe, &swade} {
				file, err := ahead.Load(Source(path), edition)
				if knowsSurvival := edition == &swade; (err == nil) != knowsSurvival || err == nil && file.Title != "Mine" {
					t.Errorf("after %s under %v, the file under %v is %q: %v", source, guessed, edition, file.Title, err)
				}
			}
		}
	}
}

func TestARightGuessIsNotReadAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f.md")
	if err := os.WriteFile(path, []byte("# Mine\n## A\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	guessed, parsed := roll.SWADE, roll.SWADE
	ahead := Source(path).LoadAhead(&guessed)
	for range 2 {
		if file, err := ahead.Load(Source(path), &parsed); file.Title != "Mine" {
			t.Fatalf("the title is %q: %v", file.Title, err)
		}
		os.Remove(path)
	}
}

func TestOnlyAnOrdinaryFileIsLoadedAhead(t *testing.T) {
	if Source(t.TempDir()).LoadAhead(nil).load != nil || Source("ardennes").LoadAhead(nil).load == nil {
		t.Error("a folder is loaded ahead, or a built-in scenario is not")
	}
}
