//go:build linux

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkRound times a round of the whole program against an empty Go program.
func BenchmarkRound(b *testing.B) {
	dir := b.TempDir()
	const empty = "package main\n\nfunc main() {}\n"
	if err := os.WriteFile(filepath.Join(dir, "empty.go"), []byte(empty), 0o666); err != nil {
		b.Fatal(err)
	}
	compare(b, 6, build(b, root, "."), build(b, dir, "empty.go"), "round", "--scenario", "ardennes", "f=9,5")
}

// BenchmarkSimulation times the odds of a fight against an earlier release, which
// it builds from the history. Both must give the same figures.
func BenchmarkSimulation(b *testing.B) {
	const release = "71c8129"
	dir := b.TempDir()
	archive := filepath.Join(dir, "source.tar")
	output(b, "git", "-C", root, "archive", "-o", archive, release)
	output(b, "tar", "-xf", archive, "-C", dir)
	now, then := build(b, root, "."), build(b, dir, ".")

	words := strings.Fields("odds --scenario ardennes --seed 1 --json")
	if got, want := output(b, now, words...), output(b, then, words...); got != want {
		b.Errorf("the figures are\n%sbut those of %s are\n%s", got, release, want)
	}
	compare(b, 1.05, now, then, words...)
}

// BenchmarkMemory finds the peak memory of the largest fight: six sides of a
// hundred, who fire six shots each for a hundred rounds and never fall.
func BenchmarkMemory(b *testing.B) {
	words := strings.Fields("round d12 d12 d12 d12 d12 d12 --to-end --json --rounds 100 --seed 1")
	for _, side := range strings.Fields("A B C D E F") {
		words = append(words, "--troops", side+"=100: RoF 6, Toughness 99")
	}
	checkPeak(b, 64, words...)
}

// BenchmarkReading finds the peak memory of the costliest scenario file that
// is known: a stat block that fills the limit with lines of one letter.
func BenchmarkReading(b *testing.B) {
	const head = "## A\n- 3 men\n## B\n### orc\nSkills: Fighting d8\nGear: axe (2d6)\n"
	file := filepath.Join(b.TempDir(), "long.md")
	if err := os.WriteFile(file, []byte(head+strings.Repeat("a\n", (1<<20-len(head))/2)), 0o666); err != nil {
		b.Fatal(err)
	}
	checkPeak(b, 256, "scenario", file)
}

// BenchmarkReadingTerrain finds the peak memory of the costliest terrain files that are known.
func BenchmarkReadingTerrain(b *testing.B) {
	for name, shape := range map[string]struct{ head, filling string }{
		"lines": {"obstacle: Mud\n", "#a\n"},
		"cells": {"|Obstacle|\n|-|\n|Mud", "|"},
		"CSV":   {"Obstacle,Roll\nMud", ","},
	} {
		b.Run(name, func(b *testing.B) {
			filling := strings.Repeat(shape.filling, (1<<20-len(shape.head))/len(shape.filling))
			file := filepath.Join(b.TempDir(), "long.md")
			if err := os.WriteFile(file, []byte(shape.head+filling), 0o666); err != nil {
				b.Fatal(err)
			}
			checkPeak(b, 256, "terrain", file)
		})
	}
}

// checkPeak holds the peak memory of a run to a bound.
func checkPeak(b *testing.B, boundMiB float64, words ...string) {
	binary, peakMiB := build(b, root, "."), 0.0
	for b.Loop() {
		cmd := exec.Command(binary, words...)
		if err := cmd.Run(); err != nil {
			b.Fatal(err)
		}
		peakMiB = max(peakMiB, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	b.ReportMetric(peakMiB, "MiB")
	if peakMiB > boundMiB {
		b.Errorf("it takes %.0f MiB, and the bound is %.0f", peakMiB, boundMiB)
	}
}

// root is the folder of the module.
const root = "../.."

// compare runs two programs in turns, so that both meet the same load, and
// holds the ratio of their median times to a bound.
func compare(b *testing.B, bound float64, program, baseline string, words ...string) {
	var times, baselines []time.Duration
	for b.Loop() {
		times = append(times, timed(b, program, words))
		baselines = append(baselines, timed(b, baseline, words))
	}
	ratio := median(times) / median(baselines)
	b.ReportMetric(median(times), "ns/op")
	b.ReportMetric(ratio, "ratio")
	if ratio > bound {
		b.Errorf("it takes %.2f times as long, and the bound is %v", ratio, bound)
	}
}

// build makes a static binary, as a release has.
func build(b *testing.B, dir, source string) (binary string) {
	b.Setenv("CGO_ENABLED", "0")
	binary = filepath.Join(b.TempDir(), "program")
	output(b, "go", "build", "-C", dir, "-trimpath", "-ldflags=-s -w", "-o", binary, source)
	return binary
}

func output(b *testing.B, program string, words ...string) string {
	out, err := exec.Command(program, words...).CombinedOutput()
	if err != nil {
		b.Fatalf("%s %q: %v\n%s", program, words, err, out)
	}
	return string(out)
}

func timed(b *testing.B, program string, words []string) time.Duration {
	start := time.Now()
	if err := exec.Command(program, words...).Run(); err != nil {
		b.Fatal(program, words, err)
	}
	return time.Since(start)
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2])
}
