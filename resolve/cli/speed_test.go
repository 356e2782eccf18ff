//go:build unix

package cli_test

import (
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

	for _, c := range []struct {
		name              string
		command, baseline []string
	}{
		{"round-vs-empty", skirmish("round --terrain forest" + fullSides), empty},
		{"ardennes-vs-empty", skirmish("round --scenario ardennes f=9,5"), empty},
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
