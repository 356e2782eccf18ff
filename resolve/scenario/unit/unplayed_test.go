package unit

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// testBlocks are all those of testdata that can be played.
func testBlocks(t *testing.T) (bodies []string) {
	for _, c := range casesIn(t, "testdata/blocks.txt") {
		bodies = append(bodies, bodyOf(c))
	}
	for _, c := range casesIn(t, "testdata/bestiary.txt") {
		_, body, _ := strings.Cut(c.written, "\n")
		bodies = append(bodies, body)
	}
	return slices.DeleteFunc(bodies, func(body string) bool {
		_, err := read("x", body)
		return err != nil
	})
}

// A gap is where one more item fits into a list, with what stands before and after it there.
type gap struct {
	at            int
	before, after string
}

var (
	inlineList = regexp.MustCompile(
		`(?im)^\W*(edges|hindrances|gear|weapons|powers|skills|special abilities|treasure)\W*: .*$`)
	bulletedItem = regexp.MustCompile(`(?m)^[-*•] `)
)

// gapsIn finds the start of each item in a block's lists, and the end of each list on one line.
func gapsIn(body string, src *rand.Rand) (gaps []gap) {
	for _, item := range bulletedItem.FindAllStringIndex(body, -1) {
		gaps = append(gaps, gap{item[0], body[item[0]:item[1]], "\n"})
	}
	for _, line := range inlineList.FindAllStringIndex(body, -1) {
		separator := []string{", ", "; ", " / ", " | "}[src.IntN(4)]
		list := strings.TrimRight(body[line[0]:line[1]], ".")
		gaps = append(gaps, gap{line[0] + strings.Index(list, ": ") + len(": "), "", separator})
		depth := 0
		for i, r := range list {
			depth += strings.Count(string(r), "(") - strings.Count(string(r), ")")
			if depth == 0 && strings.HasPrefix(list[i:], ", ") {
				gaps = append(gaps, gap{line[0] + i, separator, ""})
			}
		}
		if goesOn := strings.HasPrefix(body[line[1]:], "\n("); depth == 0 && !goesOn {
			gaps = append(gaps, gap{line[0] + len(list), separator, ""})
			gaps = append(gaps, gap{line[1], "\n", ""})
		}
	}
	return gaps
}

func TestAnythingInAnyListIsPlayedOrListed(t *testing.T) {
	inventions := []string{
		"Zork", "Improved Zork", "Zork of Ages", "Zork (Imp)", "Zork (2 PP)", "Zork: It glows at night",
		"Zork (Str+d12)", "Zork (Range 12/24/48, Damage 2d10)", "Zork (3d6, MBT)",
	}
	src := rand.New(rand.NewPCG(5, 6))
	tried := 0
	for _, body := range testBlocks(t) {
		for _, g := range gapsIn(body, src) {
			for _, invention := range inventions {
				changed := body[:g.at] + g.before + invention + g.after + body[g.at:]
				if got := summary(read("x", changed)); !strings.Contains(got, "Zork") {
					t.Errorf("%s\n is %s", changed, got)
				}
				tried++
			}
		}
	}
	if tried < 5000 {
		t.Errorf("only %d blocks were tried", tried)
	}
}
