//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const fullSides = " French=d8,d6,d6,notice:d6,e6 Germans=d6,d8,d6,notice:d6,e6"

// BenchmarkProcess times the whole static binary. Each run is paired with one
// of a baseline, so that both meet the same load; "ratio" compares their medians.
func BenchmarkProcess(b *testing.B) {
	dir := b.TempDir()
	source := filepath.Join(dir, "empty.go")
	if err := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o666); err != nil {
		b.Fatal(err)
	}
	empty := []string{build(b, source, filepath.Join(dir, "empty"))}
	binary := build(b, "skirmish", filepath.Join(dir, "skirmish"))
	skirmish := func(line string) []string { return append([]string{binary}, strings.Fields(line)...) }

	notes := filepath.Join(dir, "log.md")
	timed(b, skirmish("round --scenario ardennes --to-end --seed 4 --notes "+notes)) // it lasts ten rounds

	for _, c := range []struct {
		name              string
		command, baseline []string
	}{
		{"round-vs-empty", skirmish("round --terrain forest" + fullSides), empty},
		{"ardennes-vs-empty", skirmish("round --scenario ardennes f=9,5"), empty},
		{"blocks-vs-empty", skirmish("round --scenario " + twentyBlocks(b, dir)), empty},
		{"recap-vs-empty", skirmish("recap " + notes), empty},
		{"odds-vs-empty", skirmish("odds --rounds 10" + fullSides), empty},
		{"odds-100-vs-10", skirmish("odds --rounds 100" + fullSides), skirmish("odds --rounds 10" + fullSides)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var times, baselines []time.Duration
			for b.Loop() {
				times = append(times, timed(b, c.command))
				baselines = append(baselines, timed(b, c.baseline))
			}
			b.ReportMetric(median(times), "ns/op")
			b.ReportMetric(median(baselines), "baseline-ns/op")
			b.ReportMetric(median(times)/median(baselines), "ratio")
		})
	}
}

// twentyBlocks writes a scenario of so many stat blocks.
func twentyBlocks(b *testing.B, dir string) (path string) {
	const block = `
### 3 raiders of band %d
They come at dusk, in flat boats, and take what is not tied down.
**Attributes:** Agility d8, Smarts d4, Spirit d6, Strength d8, Vigor d8
**Skills:** Boating d6, Fighting d8, Notice d6, Shooting d6, Stealth d8
**Pace:** 6; **Parry:** 6; **Toughness:** 7 (1)
**Edges:** Combat Reflexes, Woodsman
**Gear:** Hide vest (+1), spear (Str+d6, Reach 1), bow (Range 12/24/48, Damage 2d6)
**Special Abilities:**
- **Hardy:** Being Shaken again is no wound.
`
	var file []byte
	for i := range 20 {
		if i%10 == 0 {
			file = fmt.Appendf(file, "\n## Side %d\nTracking: d8, 2e6\n", i)
		}
		file = fmt.Appendf(file, block, i)
	}
	path = filepath.Join(dir, "blocks.md")
	if err := os.WriteFile(path, file, 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}

func build(b *testing.B, source, binary string) string {
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", binary, source)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func timed(b *testing.B, words []string) time.Duration {
	cmd := exec.Command(words[0], words[1:]...)
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatal(words, err)
	}
	return time.Since(start)
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2])
}
