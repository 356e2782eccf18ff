package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/alecthomas/kong"
	"github.com/kballard/go-shellquote"
	"github.com/rogpeppe/go-internal/testscript"

	"skirmish/resolve/cli"
	"skirmish/resolve/cli/line/argv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"skirmish": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:             "testdata",
		UpdateScripts:   os.Getenv("UPDATE") != "",
		ContinueOnError: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"refuses":     neverNegated(refuses),
			"fails":       neverNegated(fails),
			"same":        neverNegated(same),
			"warns":       neverNegated(warns),
			"slip":        neverNegated(slip),
			"quiet":       neverNegated(quiet),
			"then":        neverNegated(then),
			"thenRefuses": neverNegated(thenRefuses),
			"settles":     neverNegated(settles),
		},
	})
}

// neverNegated refuses a ! before a command. Each checks several things, so its opposite would prove nothing.
func neverNegated(check func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, isNegated bool, args []string) {
		if isNegated {
			ts.Fatalf("this command cannot be negated with !")
		}
		check(ts, args)
	}
}

// "refuses TEXT WORD..." expects exit 2, no output, and a few lines with the text.
func refuses(ts *testscript.TestScript, args []string) {
	fails(ts, append([]string{"2", args[0], "skirmish"}, args[1:]...))
	if ts.ReadFile("stdout") != "" || strings.Count(ts.ReadFile("stderr"), "\n") > 4 {
		ts.Fatalf("want no output and a short error")
	}
}

// "fails CODE TEXT PROGRAM WORD..." expects that exit code, and the text in the error.
func fails(ts *testscript.TestScript, args []string) {
	exit, _ := ts.Exec(args[2], args[3:]...).(*exec.ExitError)
	if exit == nil || strconv.Itoa(exit.ExitCode()) != args[0] || !strings.Contains(ts.ReadFile("stderr"), args[1]) {
		ts.Fatalf("got %v, want exit %s with %q", exit, args[0], args[1])
	}
}

// "warns TEXT WORD..." expects a result, and one line of warning with the text.
func warns(ts *testscript.TestScript, args []string) {
	ts.Check(ts.Exec("skirmish", args[1:]...))
	if warning := ts.ReadFile("stderr"); ts.ReadFile("stdout") == "" || strings.Count(warning, "\n") != 1 || !strings.Contains(warning, args[0]) {
		ts.Fatalf("want a result, and one warning with %q", args[0])
	}
}

// "slip WORD... == WORD..." expects the first line to be refused with the second as its hint, which runs in silence.
func slip(ts *testscript.TestScript, args []string) {
	middle := slices.Index(args, "==")
	refuses(ts, append([]string{"\ntry: skirmish "}, args[:middle]...))
	if _, err := os.Stat(ts.MkAbs("never.md")); err == nil && slices.Contains(args, "never.md") {
		ts.Fatalf("a refused line has written its notes")
	}
	_, hint, _ := strings.Cut(ts.ReadFile("stderr"), "\ntry: skirmish ")
	likely, err := shellquote.Split(hint)
	if ts.Check(err); !slices.Equal(likely, args[middle+1:]) {
		ts.Fatalf("the hint is %s", hint)
	}
	quiet(ts, likely)
}

// "quiet WORD..." expects a result without a warning.
func quiet(ts *testscript.TestScript, args []string) {
	if ts.Check(ts.Exec("skirmish", args...)); ts.ReadFile("stderr") != "" {
		ts.Fatalf("want no warning")
	}
}

// "then WORD..." runs the next: line of the last result with those words, and expects a result.
func then(ts *testscript.TestScript, args []string) { quiet(ts, append(nextOf(ts), args...)) }

// "thenRefuses TEXT WORD..." expects that line to be refused. The next "then" goes on from the same result.
func thenRefuses(ts *testscript.TestScript, args []string) {
	refuses(ts, slices.Concat(args[:1], nextOf(ts), args[1:]))
}

func nextOf(ts *testscript.TestScript) []string {
	if _, next := cutNext(ts.ReadFile("stdout")); len(next) > 0 {
		ts.Setenv("NEXT", shellquote.Join(next...))
	}
	next, err := shellquote.Split(ts.Getenv("NEXT"))
	ts.Check(err)
	return next
}

// "settles BEFORE HIT WORD... == AFTER" answers a hit on Zeb of red.md, and expects that state on the next line.
func settles(ts *testscript.TestScript, args []string) {
	words := strings.Fields("round none none --scenario red.md -n 2 --hurt zeb=" + strings.Replace(args[0], "none", "fine", 1) + " --hurt Zeb=pending," + args[1])
	for _, answer := range args[2 : len(args)-2] {
		words = append(words, "zeb="+answer)
	}
	quiet(ts, words)
	_, next := cutNext(ts.ReadFile("stdout"))
	if got, want := strings.TrimPrefix(next[len(next)-1], "Zeb="), args[len(args)-1]; got != want {
		ts.Fatalf("Zeb is %s, want %s", got, want)
	}
}

// "same WORD... == WORD..." expects one result from two lines. The words may hold Go's \u escapes.
func same(ts *testscript.TestScript, args []string) {
	for i, arg := range args {
		var err error
		args[i], err = strconv.Unquote(`"` + arg + `"`)
		ts.Check(err)
	}
	middle := slices.Index(args, "==")
	output := func(words []string) string {
		ts.Check(ts.Exec("skirmish", append([]string{"--seed=s"}, words...)...))
		return ts.ReadFile("stdout")
	}
	if got, want := output(args[:middle]), output(args[middle+1:]); got != want {
		ts.Fatalf("got\n%s\nwant\n%s", got, want)
	}
}

// run is the program within this process.
func run(input string, words ...string) (stdout, stderr string, code int) {
	os.Unsetenv("SKIRMISH_LANG") // it may be set for whoever runs the tests
	var out, errs strings.Builder
	stdin, _ := fstest.MapFS{"input": {Data: []byte(input)}}.Open("input")
	code = cli.App{Stdin: stdin, Stdout: &out, Stderr: &errs}.Run(new(grammar), words)
	return out.String(), errs.String(), code
}

func mustRun(t testing.TB, input string, words ...string) string {
	t.Helper()
	stdout, stderr, code := run(input, words...)
	if code != 0 {
		t.Fatalf("%q: exit %d, %s", words, code, stderr)
	}
	return stdout
}

// cutNext parts a result from the words of its next: line, which are nil if it has none.
func cutNext(result string) (story string, words []string) {
	story, command, found := strings.Cut(result, "\nnext: ")
	if words, _ = shellquote.Split(strings.Trim(command, "`\n")); !found || len(words) == 0 {
		return result, nil
	}
	return story + "\n", words[1:]
}

// scenarioOf makes up the flags and the sides of a seeded skirmish.
func scenarioOf(seed int) (flags, sides []string) {
	src := rand.New(rand.NewPCG(uint64(seed), 0))
	pick := func(words ...string) string { return words[src.IntN(len(words))] }
	for _, name := range []string{"d'Arc", "3rd Foot", "x@2", "צבא"}[:2+src.IntN(3)] {
		sides = append(sides, name+"="+pick("d4-2", "e4", "d6", "d8,d6", "d6,2e4,notice:d8"))
	}
	flags = strings.Fields(pick("", "--ambush") + pick("", " --advantage") + pick("", " --mod -1", " --mod 3rd=2 --mod 1") +
		pick("", " --terrain town") + pick("", " --trait notice") + pick("", " --lost-lead d", " --lost-lead 3@4"))
	return append(flags, "--rounds", "12", "--seed", strconv.Itoa(seed)), sides
}

func TestFollowingNextLinesEqualsToEnd(t *testing.T) {
	t.Parallel()
	met := map[string]int{"lead lost": 0, "an ambush": 0, "no decision": 0}
	for seed := range 80 {
		flags, sides := scenarioOf(seed)
		words := slices.Concat([]string{"round"}, sides, flags, []string{"--format", []string{"text", "markdown"}[seed%2]})
		want, got := mustRun(t, "", append(words, "--to-end")...), ""
		for words != nil {
			var story string
			story, words = cutNext(mustRun(t, "", words...))
			got += story
		}
		if got != want {
			t.Fatalf("seed %d: following gives\n%s\n--to-end gives\n%s", seed, got, want)
		}
		for event := range met {
			met[event] += strings.Count(got, event)
		}
	}
	for event, count := range met {
		if count == 0 {
			t.Errorf("no skirmish met %q", event)
		}
	}
}

// A result is a round in JSON, as far as the steps fill it in.
type result struct {
	Sides []struct{ Name, Track, Hand, Card, Range, Complication, Status, Lost_Lead json.RawMessage }
	Order json.RawMessage
	End   json.RawMessage
	Next  []string
}

func results(t *testing.T, lines string) (all []result) {
	for line := range strings.Lines(lines) {
		var r result
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

func TestFourStepsEqualRound(t *testing.T) {
	t.Parallel()
	for seed := range 300 {
		flags, sides := scenarioOf(seed)
		alias := append(flags, "--json", "--round", strconv.Itoa(10+seed%3))
		if seed%4 == 0 {
			sides[0] = "d'Arc=5,d6" // so that its obstacles stay pending
		}
		for _, side := range sides {
			alias = append(alias, "--side", side)
		}
		alias = slices.Clip(alias)
		out := mustRun(t, "", append(alias, "track")...)
		for _, step := range []string{"deal", "resolve", "complication"} {
			out = mustRun(t, out, append(alias[:len(alias)*(seed%2):len(alias)*(seed%2)], step)...)
		}
		steps := results(t, out)
		got := steps[len(steps)-1]
		for i := range got.Sides {
			got.Sides[i].Track, got.Sides[i].Hand = steps[0].Sides[i].Track, steps[1].Sides[i].Hand
		}
		if want := results(t, mustRun(t, "", append(alias, "round")...))[0]; fmt.Sprintf("%s", got) != fmt.Sprintf("%s", want) {
			t.Fatalf("%q: the steps give\n%s\nround gives\n%s", alias, got, want)
		}
	}
}

func TestABennyChangesOnlyThatSide(t *testing.T) {
	for seed := range 100 {
		words := []string{"round", "French=d8,d6", "Germans=d6,e6", "--json", "--seed", strconv.Itoa(seed)}
		before := results(t, mustRun(t, "", words...))[0].Sides
		after := results(t, mustRun(t, "", append(words, "French=13,d6")...))[0].Sides
		helpers := func(track json.RawMessage) string { return strings.Split(string(track), `"help`)[1] }
		if fmt.Sprintf("%s", before[1]) != fmt.Sprintf("%s", after[1]) || helpers(before[0].Track) != helpers(after[0].Track) {
			t.Fatalf("seed %d: %s became %s", seed, before, after)
		}
	}
}

// A fightResult is a round with troops in JSON.
type fightResult struct {
	Round int
	Sides []struct {
		Name   string
		Gone   string
		Allies []string
		Troops []struct {
			Name, Kind         string
			Count, Out, Shaken int
			Wounds, Arrives    int
		}
	}
	Turns []struct {
		Side  string
		Shots []struct {
			Unit        string
			Target      struct{ Side, Unit string }
			Out, Shaken bool
			Damage      *struct{ Total int }
		}
	}
	Waiting *struct{ Side, For string }
	End     *struct{ Reason string }
	Next    []string
}

func (r fightResult) isGone(name string) bool {
	for _, side := range r.Sides {
		if side.Name == name {
			return side.Gone != ""
		}
	}
	return false
}

func decode(t testing.TB, object string) (r fightResult) {
	if err := json.Unmarshal([]byte(object), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// fightOf adds troops to [scenarioOf]. Only a Maxim has more than one shot.
func fightOf(seed int, players bool) []string {
	flags, sides := scenarioOf(seed)
	src := rand.New(rand.NewPCG(uint64(seed), 1))
	units := []string{"4 men", "Maxim: RoF 3, AP 2", "chief (WC): Toughness 7 (2)", "2 swords: Fighting d8, Str+d8"}
	for i, side := range sides {
		name, _, _ := strings.Cut(side, "=")
		for _, unit := range src.Perm(len(units))[:1+src.IntN(3)] {
			flags = append(flags, "--troops", name+"="+units[unit])
		}
		if players && i < 1+seed%2 {
			flags, sides[i] = append(flags, "--troops", name+"=hero (player): Toughness 5"), name+"=7"
		}
	}
	return slices.Concat([]string{"round"}, sides, flags, []string{"--morale", "--no-morale"}[seed%2:][:1], []string{"--mod", "-2@3"})
}

// answer adds to a next: line what it waits for, from every side that has players.
func answer(r fightResult, src *rand.Rand) []string {
	words := r.Next
	switch {
	case r.Waiting == nil || r.Waiting.For == "harm":
	case r.Waiting.For == "damage" && strings.Contains(strings.Join(words, " "), "=pending,shaken,"): // the player may be out
		words = append(words, r.Waiting.Side+"=miss")
	case r.Waiting.For == "damage":
		words = append(words, r.Waiting.Side+"="+[]string{"miss", "6", "12,7"}[src.IntN(3)])
	case r.Waiting.For == "obstacle":
		words = append(words, fmt.Sprint(r.Waiting.Side, "=", 2+src.IntN(9)))
	default:
		for _, word := range r.Next {
			if name, ok := strings.CutSuffix(word, "=ask"); ok && !r.isGone(name) || word == "--scenario" {
				words = append(words, fmt.Sprint(cmp.Or(strings.TrimPrefix(name, "--scenario"), "f"), "=", 2+src.IntN(9), ",5"))
			}
		}
	}
	return words
}

func TestWholeFights(t *testing.T) {
	t.Parallel()
	met := map[string]int{"beaten": 0, "retreats": 0, "ambush": 0, "no-decision": 0, "damage": 0, "obstacle": 0, "harm": 0}
	for seed := range 160 {
		players, src := seed%4 < 2, rand.New(rand.NewPCG(uint64(seed), 2))
		start := fightOf(seed, players)
		told, out, turns := "", map[[2]string]int{}, map[string]bool{}
		for words := start; words != nil; {
			object := mustRun(t, "", append(words, "--json")...)
			r := decode(t, object)
			checkLosses(t, r, out, turns)
			if told, words = told+object, answer(r, src); r.End != nil {
				met[r.End.Reason]++
			} else if r.Waiting != nil {
				met[r.Waiting.For]++
			}
		}
		if !players && told != mustRun(t, "", append(start, "--json", "--to-end")...) {
			t.Fatalf("%q: following its next: lines differs from --to-end", start)
		}
	}
	for event, count := range met {
		if count == 0 {
			t.Errorf("no fight met %q", event)
		}
	}
}

// checkLosses finds that nobody is lost, revived or fires twice. It keeps count
// of who is out, and of the turns taken.
func checkLosses(t *testing.T, r fightResult, out map[[2]string]int, turns map[string]bool) {
	for _, turn := range r.Turns {
		key, shots := fmt.Sprint(r.Round, turn.Side), map[string]int{}
		if turns[key] {
			t.Fatalf("%s takes a second turn in %+v", turn.Side, r)
		}
		turns[key] = true
		for _, shot := range turn.Shots {
			if shots[shot.Unit]++; shot.Out {
				out[[2]string{shot.Target.Side, shot.Target.Unit}]++
			}
		}
		for unit, most := range map[string]int{"men": 4, "Maxim": 1, "chief": 1, "swords": 2, "hero": 0} {
			if most -= out[[2]string{turn.Side, unit}]; shots[unit] > most && (unit != "Maxim" || shots[unit] > 3*most) {
				t.Fatalf("%s of %s fire %d shots in %+v", unit, turn.Side, shots[unit], r)
			}
		}
	}
	for _, side := range r.Sides {
		for _, unit := range side.Troops {
			if unit.Kind != "player" && unit.Out != out[[2]string{side.Name, unit.Name}] || unit.Out+unit.Shaken > unit.Count {
				t.Fatalf("%+v of %s, though the shots so far put out %v", unit, side.Name, out)
			}
		}
	}
}

func TestFiveStepsEqualRound(t *testing.T) {
	t.Parallel()
	for seed := range 100 {
		words := append(fightOf(seed, false), "--json")
		want := decode(t, mustRun(t, "", words...))
		words[0] = "track"
		out := mustRun(t, "", words...)
		for _, step := range slices.Delete([]string{"deal", "resolve", "complication", "fire"}, 2, 2+seed%2) {
			out = mustRun(t, out, step)
		}
		objects := slices.Collect(strings.Lines(out))
		if got := decode(t, objects[len(objects)-1]); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q: the steps give\n%+v\nround gives\n%+v", words, got, want)
		}
	}
}

// A standing is what a recap shares with the last result that stood.
type standing struct {
	Round, Rounds, Waiting, End, Next json.RawMessage
	Sides                             []struct{ Name, Gone, Troops json.RawMessage }
}

func TestRecapTellsWhatStood(t *testing.T) {
	t.Parallel()
	corrections := 0
	for seed := range 30 {
		src, notes := rand.New(rand.NewPCG(uint64(seed), 7)), filepath.Join(t.TempDir(), "log.md")
		first, reply := strings.Fields("round f=9,5 --scenario ardennes --seed "+strconv.Itoa(seed)), namedAnswer
		if seed%2 == 0 {
			first, reply = fightOf(seed, true), answer
		}
		var stood []string // the results, in JSON
		for words := append(first, "--notes", notes); words != nil; {
			stood = append(stood, mustRun(t, "", append(words, "--json")...))
			checkRecap(t, mustRun(t, "", "recap", notes, "--json"), stood)
			if len(stood) > 1 && src.IntN(5) == 0 {
				stood, corrections = stood[:max(1, len(stood)-1-src.IntN(3))], corrections+1
			}
			words = reply(decode(t, stood[len(stood)-1]), src)
		}
		for _, lang := range []string{"en", "he"} {
			if told := mustRun(t, "", "recap", notes, "--lang", lang); strings.Count(told, "\n") > 60 {
				t.Errorf("this is too long:\n%s", told)
			}
		}
	}
	if corrections < 30 {
		t.Errorf("only %d lines were corrected", corrections)
	}
}

func namedAnswer(r fightResult, src *rand.Rand) []string {
	if r.End != nil {
		return nil
	}
	return append(r.Next, tableSays(r, src)...)
}

func checkRecap(t *testing.T, object string, stood []string) {
	t.Helper()
	type deeds struct{ Hits, Out int }
	var want standing
	var got struct {
		standing
		Story   []struct{ Round int }
		Players []struct {
			Name string
			deeds
		}
	}
	last := stood[len(stood)-1]
	if err := errors.Join(json.Unmarshal([]byte(object), &got), json.Unmarshal([]byte(last), &want)); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got.standing, want) || len(got.Story) != decode(t, last).Round {
		t.Fatalf("the recap is\n%s\nafter\n%s", object, last)
	}
	did := map[string]deeds{}
	for _, result := range stood {
		for _, turn := range decode(t, result).Turns {
			for _, shot := range turn.Shots {
				tally := did[shot.Unit]
				if tally.Hits++; shot.Out {
					tally.Out++
				}
				did[shot.Unit] = tally
			}
		}
	}
	for _, player := range got.Players {
		if player.deeds != did[player.Name] {
			t.Fatalf("the recap has %+v, and the results that stood %+v", player, did[player.Name])
		}
	}
}

// A unitRound is what a round did to a unit.
type unitRound struct {
	fell, left, wounds int
	isWholeGroup       bool // All of a group fell in this one round.
}

func TestEveryCountInARecapIsTrue(t *testing.T) {
	t.Parallel()
	told := map[string]int{" fall to ": 0, " falls to ": 0, " takes ": 0, "; none is left": 0, "No casualties": 0}
	for seed := range 30 {
		src, notes := rand.New(rand.NewPCG(uint64(seed), 8)), filepath.Join(t.TempDir(), "log.md")
		words := []string{"round", "--seed", strconv.Itoa(seed), "--notes", notes, "--scenario"}
		if seed%2 == 0 {
			words = append(words, "ardennes", "f=9,5")
		} else {
			words = append(words, []string{"ardennes", "barrow", "dogfight", "scrapyard", "sherwood"}[seed%5], "--to-end")
		}
		var played []fightResult
		for words != nil {
			for object := range strings.Lines(mustRun(t, "", append(words, "--json")...)) {
				played = append(played, decode(t, object))
			}
			words = namedAnswer(played[len(played)-1], src)
		}

		var recap struct{ Story []struct{ Text string } }
		if err := json.Unmarshal([]byte(mustRun(t, "", "recap", notes, "--json")), &recap); err != nil {
			t.Fatal(err)
		}
		for i, want := range lossesByRound(played) {
			text := recap.Story[i].Text
			if got := lossesTold(t, text, want); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("seed %d, round %d: %q\ntells %v\nwant  %v", seed, i+1, text, got, want)
			}
			for phrase := range told {
				told[phrase] += strings.Count(text, phrase)
			}
		}
	}
	for phrase, count := range told {
		if count == 0 {
			t.Errorf("no recap has %q", phrase)
		}
	}
}

// lossesByRound compares each result's troops with those before it. It has only the units that fell or were wounded.
func lossesByRound(played []fightResult) []map[string]unitRound {
	rounds := make([]map[string]unitRound, played[len(played)-1].Round)
	out, wounds := map[string]int{}, map[string]int{}
	before := fightResult{}
	for _, r := range played {
		if rounds[r.Round-1] == nil {
			rounds[r.Round-1] = map[string]unitRound{}
		}
		for _, side := range r.Sides {
			for _, unit := range side.Troops {
				name, _, _ := strings.Cut(unit.Name, ", ")
				round := rounds[r.Round-1]
				if slices.ContainsFunc(before.Next, func(word string) bool { return strings.HasPrefix(word, name+"=pending") }) {
					round = rounds[before.Round-1] // in which the hit fell
				}
				loss := round[name]
				loss.fell += unit.Out - out[name]
				loss.wounds += unit.Wounds - wounds[name]
				if loss.fell > 0 {
					loss.wounds, loss.left = 0, unit.Count-unit.Out
					loss.isWholeGroup = unit.Count > 1 && loss.fell == unit.Count
				}
				if loss != (unitRound{}) {
					round[name] = loss
				}
				out[name], wounds[name] = unit.Out, unit.Wounds
			}
		}
		before = r
	}
	return rounds
}

// lossesTold reads a round of a recap, and fails if it has a fall or a wound of any other unit, or one twice.
func lossesTold(t *testing.T, text string, units map[string]unitRound) map[string]unitRound {
	number := func(word string) int {
		if n, err := strconv.Atoi(word); err == nil {
			return n
		}
		return slices.Index(strings.Fields("none one two three four five six seven eight nine ten"), strings.ToLower(word))
	}
	told := map[string]unitRound{}
	for name := range units {
		find := func(pattern string) []string {
			return regexp.MustCompile(fmt.Sprintf(pattern, regexp.QuoteMeta(name))).FindStringSubmatch(text)
		}
		if found := find(`(\w+) of the %s falls? to [^;.]+; (\w+) (?:is|are) left\.`); found != nil {
			told[name] = unitRound{fell: number(found[1]), left: number(found[2])}
		} else if find(`The %s fall to [^;.]+; none is left\.`) != nil {
			told[name] = unitRound{fell: units[name].fell, isWholeGroup: true}
		} else if find(`%s falls to `) != nil {
			told[name] = unitRound{fell: 1}
		} else if found := find(`%s takes? (\d+) wounds? from `); found != nil {
			told[name] = unitRound{wounds: number(found[1])}
		}
	}
	if all := regexp.MustCompile(` falls? to | takes? \d+ wound`).FindAllString(text, -1); len(all) != len(told) {
		t.Errorf("%q tells %d losses, want those of %v", text, len(all), units)
	}
	return told
}

// Each line is played once from the line before, and once from what recap hands on, with notes of their own.
func TestGoingOnFromRecapIsNeverStopping(t *testing.T) {
	t.Parallel()
	met := map[string]int{"--lost-lead": 0, "--recorded": 0, "--turn": 0, "complication": 0, "=pending": 0}
	for seed := range 40 {
		src, notes := rand.New(rand.NewPCG(uint64(seed), 8)), filepath.Join(t.TempDir(), "log.md")
		words := fightOf(seed, true)
		if seed%2 == 0 {
			flags, sides := scenarioOf(seed)
			sides[0] = "d'Arc=5"
			words = slices.Concat([]string{"round"}, sides, flags)
		}
		resumed := append(slices.Clip(words), "--notes", notes)
		var said []string
		for {
			r := decode(t, mustRun(t, "", append(words, "--json")...))
			again := decode(t, mustRun(t, "", append(resumed, "--json")...))
			var recap struct {
				Next  []string
				Story []struct{ Say []string }
			}
			if err := json.Unmarshal([]byte(mustRun(t, "", "recap", notes, "--json")), &recap); err != nil {
				t.Fatal(err)
			}
			var story []string
			for _, round := range recap.Story {
				story = append(story, round.Say...)
			}
			if again.Next = r.Next; !reflect.DeepEqual(again, r) || !slices.Equal(story, said) {
				t.Fatalf("%q gives\n%+v\n%q gives\n%+v\nand the recap says %q, not %q", words, r, resumed, again, story, said)
			}
			if r.End != nil {
				break
			}
			for event := range met {
				met[event] += strings.Count(strings.Join(r.Next, " "), event)
			}
			added := slices.Clone(answer(r, src)[len(r.Next):])
			if src.IntN(3) == 0 {
				said = append(said, fmt.Sprint("remark ", len(said)))
				added = []string{"--say", said[len(said)-1]}
			}
			words, resumed = slices.Concat(r.Next, added), slices.Concat(recap.Next, added)
		}
	}
	for event, count := range met {
		if count == 0 {
			t.Errorf("no fight met %q", event)
		}
	}
}

// withOrders adds aims, a hold, modifiers and Fatigue to a fight that has no players.
func withOrders(seed int) []string {
	src := rand.New(rand.NewPCG(uint64(seed), 9))
	pick := func(words ...string) string { return words[src.IntN(len(words))] }
	words := append(withFriends(seed, false), "--troops", "d'Arc=2 any", "--troops", "3rd Foot=3 foot")
	return append(words,
		"--aim", "3rd="+pick("d'Arc/any", "late", "early", "none"), "--aim", "3rd/foot="+pick("early", "any"),
		"--aim", "late="+pick("foot", "reserve"), "--hold", pick("early", "3rd/foot"),
		"--mod", pick("early=-2@2", "3rd/foot=3", "late=1"), pick("3rd/foot", "pals")+"="+pick("fatigued", "exhausted"))
}

func TestNextLinesCarryEveryOrder(t *testing.T) {
	t.Parallel()
	for seed := range 40 {
		start := append(withOrders(seed), "--json")
		var followed []fightResult
		for words := start; words != nil; words = followed[len(followed)-1].Next {
			followed = append(followed, decode(t, mustRunQuietly(t, append(words, "--json")...)))
		}
		for i, object := range slices.Collect(strings.Lines(mustRun(t, "", append(start, "--to-end")...))) {
			if want := decode(t, object); !reflect.DeepEqual(followed[i].Turns, want.Turns) {
				t.Fatalf("%q: round %d by its line is\n%+v\nand by --to-end\n%+v", start, i+1, followed[i], want)
			}
		}
	}
}

// FuzzArguments takes a line end for the gap between two words.
func FuzzArguments(f *testing.F) {
	for _, line := range []string{
		"round French=d8,d6,notice:d6 Germans=d6 --terrain forest --ambush --to-end", "track 9, 5 d8 -2 -n2 --lang he",
		"deal A=3 B=0 --without KH,joker --format markdown", "resolve joker 2c --mod b=-2 --lost-lead a@1", "resolve --end x=caught",
		"--side a=d8 --side b=ask complication b=2C 7 --rounds open", "attack x=3e6 d8 --at 9D --damage 2d8+1 --toughness 5 --one-target",
		"odds d8 e4-1 --advantage --json", "table", "terrain town", "help deal", "round --scenario ardennes f=9,5 --hurt r=2out,1s --hold g", "roll spirit:2e6 d20+1 --target 6",
		"fire A=KH B=9C,pass C=none a=12,b:7ap1 --troops A=p(player) --troops B=9 --troops C=2 --gone c --turn a --brief", "completion zsh", "complication",
		"fire KH 9C --scenario ardennes --aim g=scout --aim maxim=none --hold riflemen --mod leutnant=-2@1 --hit poilus=3x2d6ap1,9hw g=fatigued",
	} {
		f.Add(strings.ReplaceAll(line, " ", "\n"), "next: skirmish complication A=9C,7 B=none\n")
	}
	f.Fuzz(func(t *testing.T, line, input string) {
		if strings.Contains(strings.Map(letterOnly, line), "notes") || strings.ContainsAny(line+input, "/") {
			t.Skip("this might touch files")
		}
		stdout, stderr, code := run(input, append(strings.Split(line, "\n"), "--color=never")...)
		if (code == 0) != (stderr == "" || strings.HasPrefix(stderr, "skirmish: warning: ")) || code != 0 && stdout != "" || strings.ContainsFunc(strings.ReplaceAll(stderr, "\n", ""), unicode.IsControl) {
			t.Fatalf("exit %d with output %q and error %q", code, stdout, stderr)
		}
		_, next := cutNext(stdout)
		if next == nil || strings.Contains(stdout, strings.TrimSpace(input)) && input != "" {
			return // no next line, or one that was only passed on
		}
		// A next line may want a total or too many cards, but it must parse.
		if _, stderr, code := run("", next...); code == 2 && !strings.Contains(stderr, "put the total") &&
			!strings.Contains(stderr, "cannot deal") {
			t.Fatalf("the next line %q is refused: %s", next, stderr)
		}
	})
}

func letterOnly(r rune) rune {
	if !unicode.IsLetter(r) {
		return -1
	}
	return unicode.ToLower(r)
}

// heapWatcher notes the most memory that is in use whenever something is written.
type heapWatcher struct{ writes, peak uint64 }

func (w *heapWatcher) Write(p []byte) (int, error) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	w.writes, w.peak = w.writes+1, max(w.peak, stats.HeapAlloc)
	return len(p), nil
}

func TestALongFightIsWrittenAsItIsPlayed(t *testing.T) {
	words := strings.Fields("round d12 d12 --to-end --json --rounds 30 --seed 1")
	for _, side := range []string{"A", "B"} {
		words = append(words, "--troops", side+"=100: RoF 6, Toughness 99")
	}
	var out heapWatcher
	if code := (cli.App{Stdout: &out, Stderr: &out}).Run(new(grammar), words); code != 0 || out.writes != 30 || out.peak > 12<<20 {
		t.Errorf("exit %d after %d writes, with %d bytes in use", code, out.writes, out.peak)
	}
}

// hinted lists what a result's add: lines offer. Each list in brackets has choices, and a choice may be several words.
func hinted(t *testing.T, result string) (lists [][][]string) {
	_, hint, _ := strings.Cut(result, "\nadd: ")
	hint = strings.NewReplacer("\nadd: ", " ", "\u2066", "", "\u2068", "", "\u2069", "", "\u200e", "", "\u200f", "").Replace(hint)
	for _, match := range regexp.MustCompile(`\(([^()]*=[^()]*)\)`).FindAllStringSubmatch(hint, -1) {
		var choices [][]string
		for _, choice := range regexp.MustCompile(` +(or|או) +`).Split(match[1], -1) {
			words, err := shellquote.Split(choice)
			if err != nil {
				t.Fatalf("%s: %v", hint, err)
			}
			choices = append(choices, words)
		}
		lists = append(lists, choices)
	}
	return lists
}

// Every choice of every hint is tried, and the fight goes on with a random one from each list.
func TestEveryHintRunsAsItIsPrinted(t *testing.T) {
	t.Parallel()
	tried := 0
	for seed := range 40 {
		words, src := fightOf(seed, true), rand.New(rand.NewPCG(uint64(seed), 6))
		if seed%2 == 0 {
			words = []string{"round", "9", "--scenario", builtins[seed/2%len(builtins)], "--seed", strconv.Itoa(seed)}
		}
		words = append(words, "--lang", []string{"en", "en", "he"}[seed%3])
		for commands := 0; words != nil; commands++ {
			result, warnings, code := run("", words...)
			if code != 0 || warnings != "" || commands > 100 {
				t.Fatalf("command %d, %q: exit %d, %s", commands, words, code, warnings)
			}
			story, next := cutNext(result)
			lists := hinted(t, story)
			words = next
			for i, choices := range lists {
				for _, choice := range choices {
					if tried++; i > 0 { // with an answer to what the round waits for
						choice = slices.Concat(lists[0][0], choice)
					}
					mustRun(t, "", slices.Concat(next, choice)...)
				}
				words = slices.Concat(words, choices[src.IntN(len(choices))])
			}
		}
	}
	if tried < 500 {
		t.Errorf("only %d choices were hinted", tried)
	}
}

var builtins = []string{"ardennes", "barrow", "dogfight", "scrapyard", "sherwood"}

// evening plays a built-in scenario as a GM would, and gives each whole line and the words that were added to it.
// It types what the hints show. A player hits a third of the time, soaks half of the hits that wound, and recovers half of the time.
func evening(t *testing.T, scenario string, seed int) iter.Seq2[[]string, []string] {
	return func(yield func(line, added []string) bool) {
		src := rand.New(rand.NewPCG(uint64(seed), 5))
		line, added := strings.Fields("round --scenario "+scenario+" --seed "+strconv.Itoa(seed)), []string{"9,5"}
		for line != nil && yield(slices.Concat(line, added), added) {
			r := decode(t, mustRun(t, "", slices.Concat(line, added, []string{"--json"})...))
			story, _ := cutNext(mustRun(t, "", slices.Concat(line, added)...))
			line, added = r.Next, nil
			for _, choices := range hinted(t, story) {
				name, value, _ := strings.Cut(choices[0][0], "=")
				switch value {
				case "9,5", "9", "7":
					added = append(added, fmt.Sprint(name, "=", 2+src.IntN(10), strings.TrimLeft(value, "79")))
				case "12,7", "miss":
					var hits []string
					for _, unit := range r.Sides[0].Troops {
						if value != "miss" && unit.Kind == "player" && unit.Out+unit.Shaken == 0 && src.IntN(3) == 0 {
							hits = append(hits, strconv.Itoa(4+src.IntN(11)))
						}
					}
					added = append(added, name+"="+cmp.Or(strings.Join(hits, ","), "miss"))
				default:
					for _, choice := range choices {
						if !strings.Contains(choice[0], "=1soaked") && src.IntN(2) == 0 {
							added = append(added, choice...)
						}
					}
				}
			}
		}
	}
}

// The keys are Up, what is added, and Enter.
func TestAnEveningTakesTwoCommandsAndTwentyKeysARound(t *testing.T) {
	t.Parallel()
	commands, keys, rounds := 0, 0, 0
	for seed := range 40 {
		for line, added := range evening(t, "ardennes", seed) {
			commands, keys = commands+1, keys+2+len(strings.Join(added, " "))
			if line[0] == "round" {
				rounds++
			}
		}
	}
	t.Logf("%.2f commands and %.1f keys a round", float64(commands)/float64(rounds), float64(keys)/float64(rounds))
	if commands > 2*rounds || keys > 20*rounds {
		t.Fail()
	}
}

// A result is counted with its hint, but without the next: line, which the hook hides.
func TestNineteenResultsInTwentyFitTwentyTwoLines(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "he"} {
		results, fitting := 0, 0
		for seed := range 30 {
			for line := range evening(t, builtins[seed%len(builtins)], seed) {
				story, _ := cutNext(mustRun(t, "", append(line, "--lang", lang)...))
				if results++; strings.Count(story, "\n") <= 22 {
					fitting++
				}
				if lang == "he" && regexp.MustCompile(`זרע|עזרה|[ה ]קרב[ .,:]`).MatchString(strings.ReplaceAll(story, "סערת קרב", "")) {
					t.Errorf("this is not in the house rule's own terms:\n%s", story)
				}
			}
		}
		if t.Logf("%s: %d of %d fit", lang, fitting, results); fitting*20 < results*19 {
			t.Fail()
		}
	}
}

// withFriends adds to a fight an ally for its first side, late units and a count.
func withFriends(seed int, players bool) []string {
	return append(fightOf(seed, players), "Pals=d8,e6", "--ally", "pals,d'Arc", "--no-ambush",
		"--troops", "Pals=2 early", "--troops", "Pals=3 late: Arrives 3", "--troops", "3rd Foot=2 reserve: Arrives 5",
		"--count", "early=+2")
}

// A sheet is a player's own record, kept by the book and without the program's rules.
type sheet struct {
	shaken bool
	wounds int
}

// harm is the wounds that damage does to a player of Toughness 5, or -1 if it does not even Shake.
func (s sheet) harm(damage int) int {
	switch {
	case damage < 5:
		return -1
	case s.shaken:
		return max(1, (damage-5)/4)
	}
	return (damage - 5) / 4
}

// after is the sheet after a hit and its answer.
func (s sheet) after(damage int, answer string) sheet {
	wounds := s.harm(damage)
	switch {
	case wounds < 0:
		return s
	case answer == "soaked", answer == "1soaked" && wounds <= 1:
		return sheet{wounds: s.wounds}
	case answer == "1soaked":
		wounds--
	}
	return sheet{true, s.wounds + wounds}
}

// soakAtRandom answers each hit that was told as wounding, and works the hits out with those answers.
func (s sheet) soakAtRandom(hits []int, src *rand.Rand) (_ sheet, answers []string) {
	asTold := s
	for _, damage := range hits {
		answer := "stands"
		if asTold.harm(damage) > 0 {
			answer = []string{"stands", "soaked", "soaked", "1soaked"}[src.IntN(4)]
			answers = append(answers, answer)
		}
		asTold = asTold.after(damage, "stands")
		s = s.after(damage, answer)
	}
	return s, answers
}

// damageTo lists the damage of each hit on a side's player.
func damageTo(r fightResult, side string) (hits []int) {
	for _, turn := range r.Turns {
		for _, shot := range turn.Shots {
			if shot.Target.Side == side && shot.Target.Unit == "hero" && shot.Damage != nil {
				hits = append(hits, shot.Damage.Total)
			}
		}
	}
	return hits
}

// The GM follows the next: lines, and the players Soak at random, on the next line or on lines of their own.
func TestAPlayerIsWhatHisHitsMakeHimOneByOne(t *testing.T) {
	t.Parallel()
	met := map[string]int{"several answers": 0, "a line of its own": 0, "late": 0}
	for seed := range 90 {
		players, src := seed%3 > 0, rand.New(rand.NewPCG(uint64(seed), 4))
		start, told := withFriends(seed, players), ""
		sheets := map[string]sheet{} // of each side's player
		for words := start; words != nil; {
			object := mustRunQuietly(t, append(words, "--json")...)
			r := decode(t, object)
			checkFriends(t, r, met)
			checkSheets(t, r, sheets)
			told += object

			var soaks []string
			for _, side := range r.Sides {
				var answers []string
				sheets[side.Name], answers = sheets[side.Name].soakAtRandom(damageTo(r, side.Name), src)
				if len(answers) > 0 {
					soaks = append(soaks, side.Name+"/hero="+strings.Join(answers, ","))
				}
				if len(answers) > 1 {
					met["several answers"]++
				}
			}
			for len(soaks) > 0 && src.IntN(2) == 0 {
				alone := decode(t, mustRunQuietly(t, slices.Concat(r.Next, soaks[:1], []string{"--json"})...))
				if len(alone.Turns) > 0 || !slices.Contains(alone.Next, "--recorded") {
					break // That Soak leaves nothing to wait for.
				}
				r, soaks = alone, soaks[1:]
				met["a line of its own"]++
			}
			words = slices.Concat(answer(r, src), soaks)
		}
		if !players && told != mustRun(t, "", append(start, "--json", "--to-end")...) {
			t.Fatalf("%q: following its next: lines differs from --to-end", start)
		}
	}
	for event, count := range met {
		if count == 0 {
			t.Errorf("no fight met %q", event)
		}
	}
}

func mustRunQuietly(t *testing.T, words ...string) string {
	t.Helper()
	stdout, stderr, code := run("", words...)
	if code != 0 || stderr != "" {
		t.Fatalf("%q: exit %d, %s", words, code, stderr)
	}
	return stdout
}

func checkSheets(t *testing.T, r fightResult, sheets map[string]sheet) {
	for _, side := range r.Sides {
		want := sheets[side.Name]
		if want.wounds > 3 { // who is out
			want = sheet{wounds: 4}
		}
		for _, unit := range side.Troops {
			if got := (sheet{unit.Shaken > 0, unit.Wounds}); unit.Kind == "player" && got != want {
				t.Fatalf("the player of %s is %+v, but his sheet has %+v, in %+v", side.Name, got, want, r)
			}
		}
	}
}

func checkFriends(t *testing.T, r fightResult, met map[string]int) {
	for _, side := range r.Sides {
		for _, unit := range side.Troops {
			if unit.Name == "early" && unit.Count != 4 {
				t.Fatalf("%+v of %s has lost its --count", unit, side.Name)
			}
			for _, turn := range r.Turns {
				for _, shot := range turn.Shots {
					isTarget := shot.Target.Side == side.Name && shot.Target.Unit == unit.Name
					takesPart := isTarget || turn.Side == side.Name && shot.Unit == unit.Name
					if isTarget && slices.Contains(side.Allies, turn.Side) || takesPart && r.Round < unit.Arrives {
						t.Fatalf("%s fires %+v in round %d", turn.Side, shot, r.Round)
					}
					if takesPart && unit.Arrives > 1 {
						met["late"]++
					}
				}
			}
		}
	}
}

// tableSays is what the GM adds to a next: line of ardennes. Each player
// hits a third of the time, and soaks half of the hits with a wound.
func tableSays(r fightResult, src *rand.Rand) (words []string) {
	say := func(player, state string) {
		words = append(words, strings.ToLower(player)+"="+state)
	}
	able := map[string]bool{}
	for _, unit := range r.Sides[0].Troops {
		able[unit.Name] = unit.Kind == "player" && unit.Out == 0
		pending := slices.IndexFunc(r.Next, func(word string) bool { return strings.HasPrefix(word, unit.Name+"=pending") })
		switch {
		case pending >= 0 && strings.Contains(r.Next[pending], "wound") && src.IntN(2) == 0:
			say(unit.Name, strings.Repeat(",soaked", strings.Count(r.Next[pending], "wound"))[1:])
		case pending >= 0:
			able[unit.Name] = false
		case able[unit.Name] && unit.Shaken > 0 && r.Waiting != nil && r.Waiting.For == "damage":
			if able[unit.Name] = src.IntN(2) == 0; able[unit.Name] {
				say(unit.Name, "0s")
			}
		}
	}
	switch {
	case r.Waiting == nil || r.Waiting.For == "harm":
	case r.Waiting.For == "tracking":
		words = append(words, fmt.Sprintf("f=%d,%d", 2+src.IntN(10), 2+src.IntN(7)))
	case r.Waiting.For == "obstacle":
		words = append(words, fmt.Sprint("f=", 2+src.IntN(9)))
	default:
		var hits []string
		for _, player := range slices.Sorted(maps.Keys(able)) {
			if able[player] && src.IntN(3) == 0 {
				hits = append(hits, fmt.Sprint(strings.ToLower(player), "=", 4+src.IntN(11)))
			}
		}
		if hits == nil {
			return append(words, "f=miss")
		}
		words = append(words, hits...)
	}
	return words
}

// A grenade's 5 Shakes a man of Toughness 5, and a second 5 would put him out.
func TestOnePlayersHitsFallOnDifferentFighters(t *testing.T) {
	for seed := range 30 {
		for hits, out := range map[string]int{"scout=men:5,5,5": 0, "scout=5 scout=4 scout=5": 0, "scout=5,5,5,5": 1} {
			line := fmt.Sprintf("fire KH none --troops A=Scout(player) --troops B=men(3) --json --seed %d %s", seed, hits)
			if men := decode(t, mustRun(t, "", strings.Fields(line)...)).Sides[1].Troops[0]; men.Out != out {
				t.Fatalf("%s leaves %+v", line, men)
			}
		}
	}
}

// everyFlag lists the flags of all commands.
func everyFlag() []*kong.Flag {
	app := kong.Must(new(grammar), kong.NoDefaultHelp()).Model.Node
	flags := app.Flags
	for _, command := range app.Children {
		flags = slices.Concat(flags, command.Flags)
	}
	return flags
}

func roleOf(flag *kong.Flag) argv.Role { return argv.Role(flag.Tag.Get("role")) }

func TestEveryFlagHasARole(t *testing.T) {
	roles := []argv.Role{
		argv.Look, argv.Notes, argv.Setting, argv.Circumstance, argv.Event, argv.Moment, argv.Mark, argv.Request, argv.Own,
	}
	for _, flag := range everyFlag() {
		if !slices.Contains(roles, roleOf(flag)) {
			t.Errorf("--%s has the role %q: give it one of %v", flag.Name, roleOf(flag), roles)
		}
	}
}

// The five laws of skirmish-troops(7) are properties of whole fights, to which random words are added.
// To hunt for faults, set SEEDS to a multiple of the usual number of fights.

const lawScenario = `rounds: 4
## Red
Tracking: d8
- ann (player): Toughness 5
- 2 men: Shooting d8
- cid (player): Toughness 5, Arrives 2
## Blue
Tracking: d8
- king (Wild Card): Shooting d12, Damage 2d8, Toughness 5
- 3 orcs: Shooting d10
- witch (Wild Card): Shooting d10, Arrives 2
## Green
Tracking: d8
- duke (Wild Card): Shooting d10, Toughness 5
- 2 elves: Shooting d10
`

// A sample is what a GM might add to a line, and a pattern for what the next: line then has.
// In both, # stands for the number of the round.
type sample struct{ words, carried string }

// flagSamples has some for every flag that bears on a fight.
var flagSamples = map[string][]sample{
	"scenario":       {}, // Another would be another fight, and so would these two.
	"seed":           {},
	"round":          {},
	"side":           {{"--side Green=d4", "Green=d4"}},
	"troops":         {{"--troops Blue=ogre", "--troops Blue=ogre"}},
	"count":          {{"--count orcs=6", "--count orcs=6"}, {"--count men=4", "--count men=4"}},
	"ally":           {{"--ally Red,Green", "--ally Red,Green"}},
	"edition":        {{"--edition swade", "--edition swade"}},
	"trait":          {{"--trait notice", "--trait [nN]otice"}},
	"terrain":        {{"--terrain town", "--terrain town"}},
	"rounds":         {{"--rounds 5", "--rounds 5"}},
	"ambush":         {{"--no-ambush", "--no-ambush"}},
	"advantage":      {{"--no-advantage", "--no-advantage"}},
	"morale":         {{"--morale", "--morale"}},
	"two-loses-lead": {{"--two-loses-lead", "--two-loses-lead"}},
	"lost-lead":      {{"--lost-lead Blue", "--lost-lead Blue@#"}, {"--lost-lead Green@1", "--lost-lead Green@1"}},
	"hurt":           {{"--hurt orcs=2out", "orcs=2out"}, {"--hurt elves=2out", "elves=2out"}},
	"gone":           {{"--gone Green", "--gone Green"}, {"--gone Blue=retreats", "--gone Blue=retreats"}},
	"say":            {{"--say Charge!", ""}},
	"mod": {
		{"--mod Blue=-1@#", "--mod Blue=-1@#"}, {"--mod orcs=2@#", `--mod orcs=\+?2@#`},
		{"--mod duke=1", `--mod duke=\+?1`}, {"--mod 1@#", `--mod \+?1@#`},
	},
	"aim": {
		{"--aim king=none", "--aim king=none"}, {"--aim orcs=none", "--aim orcs=none"},
		{"--aim witch=none", "--aim witch=none"}, {"--aim duke=none", "--aim duke=none"},
		{"--aim king=any", ""}, {"--aim Blue=ann", "--aim Blue=ann"}, {"--aim elves=cid", "--aim elves=cid"},
		{"--aim Green=none", "--aim Green=none"},
	},
	"hold": {{"--hold Red", "--hold Red"}, {"--hold Blue", "--hold Blue"}, {"--hold king", "--hold king"}},
}

var stateSamples = []sample{
	{"men=2out", "men=2out"}, {"orcs=3out", "orcs=3out"}, {"elves=fatigued", `elves=\S*1fatigue`},
	{"ann=1benny", `ann=\S*1benn`}, {"ann=out", `ann=\S*out`}, {"king=out", `king=\S*out`},
	{"duke=2wounds", `duke=\S*2wounds`}, {"cid=shaken", `cid=\S*shaken`}, {"ann=recovers", ""},
	{"Red=fatigued", ""},
}

// recordSamples are all that a line can record. It fails for a flag that bears on a fight and has none.
func recordSamples(t *testing.T) []sample {
	all := slices.Clone(stateSamples)
	for _, flag := range everyFlag() {
		samples, isListed := flagSamples[flag.Name]
		if item := (argv.Item{Flag: flag.Name, Role: roleOf(flag)}); item.BearsOnFight() && !isListed {
			t.Fatalf("--%s bears on a fight: add it to flagSamples", flag.Name)
		}
		all = append(all, samples...)
	}
	return all
}

// A lawResult is a result or a recap in JSON, as far as the laws look at it.
type lawResult struct {
	Sides []struct {
		Name, Gone string
		Troops     []lawUnit
	}
	Turns   []struct{}
	Say     []string
	Waiting struct{ Side, For string }
	End     struct{ Reason, Side string }
	Next    []string

	json string // all of it, as it was printed
}

type lawUnit struct {
	Name                                                  string
	Count, Out, Shaken, Wounds, Bennies, Fatigue, Arrives int
}

func (r lawResult) isOver() bool { return r.End.Reason != "" }
func (r lawResult) line() string { return strings.Join(r.Next, " ") }

func (r lawResult) hasMark() bool {
	return slices.ContainsFunc(r.Next, func(word string) bool {
		return word == "--turn" || word == "--closing" || word == "--recorded"
	})
}

// pending gives the hits that are pending on each unit, as the next: line has them.
func (r lawResult) pending() map[string]string {
	hits := map[string]string{}
	for _, word := range r.Next {
		if unit, blows, isPending := strings.Cut(word, "=pending"); isPending {
			hits[unit] = blows
		}
	}
	return hits
}

// try runs a line, and reports whether it was accepted. Of a pipe it gives the last stage's result.
func try(t *testing.T, input string, words ...[]string) (r lawResult, isAccepted bool) {
	stdout, stderr, code := run(input, append(slices.Concat(words...), "--json")...)
	if code != 0 && code != 2 {
		t.Fatalf("%q: exit %d, %s", words, code, stderr)
	}
	for object := range strings.Lines(stdout) {
		r = lawResult{json: object}
		if err := json.Unmarshal([]byte(object), &r); err != nil {
			t.Fatal(err)
		}
	}
	return r, code == 0
}

// without takes a flag and its value off a line.
func without(flag string, words []string) []string {
	if at := slices.Index(words, flag); at >= 0 {
		return slices.Concat(words[:at], words[at+2:])
	}
	return words
}

// A stop is a result in a random fight, from which a law tries other ways to go on.
type stop struct {
	lawResult
	t       *testing.T
	src     *rand.Rand
	flags   []*kong.Flag
	samples []sample
	met     map[string]int
	notes   string
	typed   []string // the line that gave the result, without --notes, as Next is too
	text    string
}

func (s *stop) failf(format string, args ...any) {
	s.t.Helper()
	s.t.Errorf("after %s\nnext: %s\n%s", shellquote.Join(s.typed...), s.line(), fmt.Sprintf(format, args...))
}

// meets counts a case that a law would be empty without.
func (s *stop) meets(name string, isMet bool) {
	if isMet {
		s.met[name]++
	}
}

func (s *stop) pick(choices ...string) []string {
	return strings.Fields(choices[s.src.IntN(len(choices))])
}

// sample draws something to record.
func (s *stop) sample() (words []string, carried string) {
	drawn := s.samples[s.src.IntN(len(s.samples))]
	round := "1"
	if at := slices.Index(s.Next, "--round"); at >= 0 {
		round = s.Next[at+1]
	}
	return strings.Fields(strings.ReplaceAll(drawn.words, "#", round)), strings.ReplaceAll(drawn.carried, "#", round)
}

// answer draws from the add: lines what the round waits for, and perhaps a Soak or a recovery.
func (s *stop) answer() (words []string) {
	story, _ := cutNext(s.text)
	for i, choices := range hinted(s.t, story) {
		if i == 0 || s.src.IntN(2) == 0 {
			words = append(words, choices[s.src.IntN(len(choices))]...)
		}
	}
	return words
}

// soak draws an answer to one of the pending hits, if there is any.
func (s *stop) soak() []string {
	units := slices.Sorted(maps.Keys(s.pending()))
	if len(units) == 0 {
		return nil
	}
	return []string{s.pick(units...)[0] + "=" + s.pick("soaked", "1soaked", "0soaked", "stands")[0]}
}

// move draws any words at all.
func (s *stop) move() []string {
	recorded, _ := s.sample()
	switch s.src.IntN(8) {
	case 0:
		return recorded
	case 1:
		return append(recorded, s.answer()...)
	case 2:
		return s.pick("--hit ann=14", "--hit ann=5,9", "--hit king=13", "--hit duke=30",
			"--hit orcs=2x9", "--hit cid=30")
	case 3:
		return s.soak()
	case 4:
		return s.pick("Red=done", "Blue=done", "Green=done", "Red=king:14", "Red=duke:18", "Red=orcs:9,orcs:9")
	}
	return s.answer()
}

// play goes on to the result of a line, unless that is refused.
func (s *stop) play(words []string) bool {
	r, isAccepted := try(s.t, "", words, []string{"--notes", s.notes})
	if isAccepted {
		r.Next = without("--notes", r.Next)
		s.lawResult, s.typed, s.text = r, words, mustRun(s.t, "", words...)
	}
	return isAccepted
}

func (s *stop) firstLine(scenario string, seed int) []string {
	return slices.Concat([]string{"round", "Red=9", "--scenario", scenario, "--seed", strconv.Itoa(seed)},
		s.pick("", "--edition swade"), s.pick("", "--morale"), s.pick("", "", "--ally Blue,Green", "--gone Green"),
		s.pick("", "--aim king=none", "--aim king=none --aim orcs=none", "--aim witch=none"),
		s.pick("", "--aim Blue=ann"), s.pick("", "--count men=0"))
}

// holdLaw checks a law at every stop of some fights, in which each of some cases must be met.
func holdLaw(t *testing.T, fights int, law func(*stop), cases ...string) {
	t.Parallel()
	const mostLines = 25
	dir := t.TempDir()
	scenario := filepath.Join(dir, "laws.md")
	if err := os.WriteFile(scenario, []byte(lawScenario), 0o666); err != nil {
		t.Fatal(err)
	}
	times, _ := strconv.Atoi(os.Getenv("SEEDS"))
	flags, samples, met := everyFlag(), recordSamples(t), map[string]int{}
	for seed := range fights * max(times, 1) {
		s := &stop{t: t, flags: flags, samples: samples, met: met, notes: filepath.Join(dir, strconv.Itoa(seed)+".md")}
		s.src = rand.New(rand.NewPCG(uint64(seed), uint64(len(t.Name()))))
		if first := s.firstLine(scenario, seed); !s.play(first) {
			t.Fatalf("%q is refused", first)
		}
		for lines := 0; lines < mostLines && !s.isOver(); lines++ {
			law(s)
			s.play(slices.Concat(s.Next, s.move()))
		}
	}
	for _, name := range cases {
		if met[name] == 0 {
			t.Errorf("no fight met the case %q", name)
		}
	}
}

func TestNoWordIsDropped(t *testing.T) {
	holdLaw(t, 12, func(s *stop) {
		checkRecordIsCarried(s)
		checkPlayCounts(s)
	}, "carried", "refused", "said", "play counts", "play is refused")
}

// harmlessHit makes a line record, so that play spends nothing that is added beside it.
func (s *stop) harmlessHit() []string {
	for _, side := range s.Sides {
		for _, unit := range side.Troops {
			if side.Gone == "" && unit.Arrives <= 1 && unit.Out < unit.Count {
				return []string{"--hit", unit.Name + "=0"}
			}
		}
	}
	return nil
}

func checkRecordIsCarried(s *stop) {
	words, carried := s.sample()
	r, isAccepted := try(s.t, "", s.Next, words, s.harmlessHit())
	s.meets("refused", !isAccepted)
	unit, _, _ := strings.Cut(words[0], "=")
	if !isAccepted || r.isOver() || s.pending()[unit] != "" { // A hit that stands may change a state.
		return
	}
	if carried == "--lost-lead Green@1" && !s.hasMark() { // It may be an alias's, which has had its effect.
		return
	}
	s.meets("carried", carried != "")
	s.meets("said", len(r.Say) > 0)
	if !regexp.MustCompile(carried).MatchString(r.line()) || (words[0] == "--say") != (len(r.Say) > 0) {
		s.failf("%q is dropped from %s", words, r.line())
	}
}

// checkPlayCounts adds one of two totals, cards or damages. If both are accepted, their results must differ.
func checkPlayCounts(s *stop) {
	if len(s.pending()) > 0 { // Those hits would stand, and may put the side out before it plays.
		return
	}
	who := s.pick("Red", "Blue", "Green", "ann", "king")[0]
	values := s.pick("3 30", "2D AD")
	var outputs []string
	for _, value := range values {
		stdout, _, code := run("", slices.Concat(s.Next, s.totals(), []string{who + "=" + value, "--json"})...)
		if code != 0 {
			s.meets("play is refused", true)
			return
		}
		outputs = append(outputs, stdout)
	}
	s.meets("play counts", true)
	if outputs[0] == outputs[1] {
		s.failf("%s=%s is the same as %[1]s=%[3]s", who, values[0], values[1])
	}
}

// totals is the Tracking that the round waits for, if it does.
func (s *stop) totals() []string {
	if s.Waiting.For != "tracking" || s.Waiting.Side == "" {
		return nil
	}
	return []string{s.Waiting.Side + "=9"}
}

func TestNoSoakIsLost(t *testing.T) {
	holdLaw(t, 16, func(s *stop) {
		if len(s.pending()) == 0 {
			return
		}
		recorded, _ := s.sample()
		for _, words := range [][]string{recorded, s.soak(), {s.Waiting.Side + "=done"}, s.harmlessHit()} {
			checkHitsStayPending(s, words)
		}
	}, "a player's hit", "a foe's hit", "between rounds", "done")
}

func checkHitsStayPending(s *stop, words []string) {
	r, isAccepted := try(s.t, "", s.Next, words)
	if !isAccepted || len(words) == 0 {
		return
	}
	for unit, blows := range s.pending() {
		isAnswered := strings.HasPrefix(words[0], unit+"=") && !strings.HasSuffix(words[0], "benny")
		onlyShakes := !strings.Contains(blows, "wound")
		isPrograms := unit != "ann" && unit != "cid" && !slices.Contains(s.Next, unit+"=none")
		isTakenOver := isPrograms && strings.HasSuffix(words[0], "=done") // The program cannot play him in doubt.
		if isAnswered || isTakenOver || onlyShakes && r.isOver() {
			continue
		}
		s.meets("a player's hit", unit == "ann")
		s.meets("a foe's hit", unit == "king")
		s.meets("between rounds", s.Next[0] == "round")
		s.meets("done", strings.HasSuffix(words[0], "=done"))
		if r.pending()[unit] == "" {
			s.failf("%q lets the hit on %s stand", words, unit)
		}
	}
}

func TestNextAlwaysRuns(t *testing.T) {
	holdLaw(t, 12, func(s *stop) {
		s.meets(s.Waiting.For, true)
		answer := s.answer()
		if _, stderr, code := run("", slices.Concat(s.Next, answer)...); code != 0 {
			s.failf("%q is refused: %s", answer, stderr)
		}
		recap, _ := try(s.t, "", []string{"recap", s.notes})
		if !slices.Equal(without("--notes", recap.Next), s.Next) {
			s.failf("the recap has %s", recap.line())
		}
	}, "tracking", "obstacle", "damage", "harm")
}

func TestTheWayMakesNoDifference(t *testing.T) {
	holdLaw(t, 12, func(s *stop) {
		first, _ := s.sample()
		second, _ := s.sample()
		countsBennies := strings.HasSuffix(first[0], "benny") // That has the last word on a Soak's line.
		if soak := s.soak(); soak != nil && !countsBennies && s.src.IntN(2) == 0 {
			second = soak
		}
		checkTwoLinesEqualOne(s, first, second)
		checkStageEqualsLine(s, first)
	}, "two lines", "two lines beside a hit", "a stage", "a stage after a round")
}

// wordsOf is what a next: line says, whatever its order and however many lines it took.
func wordsOf(next []string) string {
	return strings.Join(slices.Sorted(slices.Values(without("--recorded", without("--notes", next)))), " ")
}

// position is all that a result says of where the fight stands.
func (r lawResult) position() string { return fmt.Sprint(r.Sides, r.End, wordsOf(r.Next)) }

// hasMovedOn reports whether a later result has played, or has changed what the table is asked for.
func (s *stop) hasMovedOn(later lawResult) bool {
	return later.isOver() || len(later.Turns) > 0 || later.Waiting != s.Waiting || later.Next[0] != s.Next[0]
}

func checkTwoLinesEqualOne(s *stop, first, second []string) {
	between, isAccepted := try(s.t, "", s.Next, first)
	if !isAccepted || s.hasMovedOn(between) {
		return
	}
	byTwo, twoRun := try(s.t, "", between.Next, second)
	byOne, oneRuns := try(s.t, "", s.Next, first, second)
	if !twoRun || !oneRuns {
		return
	}
	s.meets("two lines", true)
	s.meets("two lines beside a hit", len(s.pending()) > 0)
	if byTwo.position() != byOne.position() {
		s.failf("%q and then %q give\n%s\nand on one line\n%s", first, second, byTwo.position(), byOne.position())
	}
}

// losesToPipedLine reports whether a stage's words may be an alias's: a setting,
// a count that the line has too, or a flag that only repeats the line.
func (s *stop) losesToPipedLine(words []string) bool {
	if strings.Contains(s.line(), strings.Join(words, " ")) {
		return true
	}
	name := strings.TrimPrefix(strings.TrimPrefix(words[0], "--"), "no-")
	if name == "count" {
		unit, _, _ := strings.Cut(words[1], "=")
		return strings.Contains(s.line(), "--count "+unit)
	}
	return slices.ContainsFunc(s.flags, func(flag *kong.Flag) bool {
		return flag.Name == name && roleOf(flag) == argv.Setting
	})
}

func checkStageEqualsLine(s *stop, words []string) {
	if s.losesToPipedLine(words) {
		return
	}
	byLine, lineRuns := try(s.t, "", s.Next, words)
	byStage, stageRuns := try(s.t, s.json, []string{"fire"}, words)
	isAfterRound := s.Next[0] == "round"
	if !lineRuns || !stageRuns || isAfterRound && s.hasMovedOn(byLine) { // A stage begins no round.
		return
	}
	s.meets("a stage", !isAfterRound)
	s.meets("a stage after a round", isAfterRound)
	if wordsOf(byStage.Next) != wordsOf(byLine.Next) {
		s.failf("%q on a stage gives\n%s\nand on the line\n%s", words, byStage.line(), byLine.line())
	}
}

func TestTextJSONAndRecapAgree(t *testing.T) {
	holdLaw(t, 12, func(s *stop) {
		if _, next := cutNext(s.text); !slices.Equal(next, s.Next) {
			s.failf("the text has %q", next)
		}
		recap, _ := try(s.t, "", []string{"recap", s.notes})
		if !reflect.DeepEqual(recap.Sides, s.Sides) || recap.Waiting != s.Waiting {
			s.failf("the recap has\n%v %v\nand the result\n%v %v", recap.Sides, recap.Waiting, s.Sides, s.Waiting)
		}
		checkStateInText(s, s.text)
		told := mustRun(s.t, "", "recap", s.notes)
		checkStateInText(s, told)
		story, _ := cutNext(s.text)
		if recapStory, _ := cutNext(told); !reflect.DeepEqual(hinted(s.t, recapStory), hinted(s.t, story)) {
			s.failf("the recap asks for other words than\n%s\n%s", story, told)
		}
	}, "a pending hit", "a side that is gone", "losses")
}

// checkStateInText compares the state at the foot of a text with the JSON.
func checkStateInText(s *stop, text string) {
	start := regexp.MustCompile(`(?m)^Red +\d+ of`).FindStringIndex(text)
	if start == nil {
		s.failf("there is no state in\n%s", text)
		return
	}
	state, _, _ := strings.Cut(text[start[0]:], "\n\n")
	state = strings.Join(strings.Fields(state), " ")
	for _, side := range s.Sides {
		out := 0
		for _, unit := range side.Troops {
			out += unit.Out
		}
		var left, all int
		_, ofSide, _ := strings.Cut(state, side.Name+" ")
		fmt.Sscanf(ofSide, "%d of %d", &left, &all)
		s.meets("losses", out > 0)
		s.meets("a side that is gone", side.Gone != "")
		if all == 0 || all-left != out {
			s.failf("%s has %d out, and the text says %s", side.Name, out, state)
		}
	}
	wounded := 0
	for _, blows := range s.pending() {
		wounded += min(strings.Count(blows, "wound"), 1)
	}
	s.meets("a pending hit", wounded > 0)
	if told := strings.Count(state, "unless soaked"); told < wounded || told > len(s.pending()) {
		s.failf("hits wound %d, and the text says %s", wounded, state)
	}
}
