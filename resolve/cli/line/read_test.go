package line

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/kballard/go-shellquote"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// red is the scenario that RED stands for in the tables.
const red = `## Red
Tracking: d8
- Zeb (player): Toughness 5
- Ann (player): Toughness 5, axe (Str+d6)
## Old Blue
Tracking: d6
- chief (Wild Card)
- 3 men
`

type testCommand struct {
	Words []Word `arg:"" optional:""`
}

type testGrammar struct {
	Flags
	End               *End
	Say               string
	Damage, Toughness string

	Play testCommand `cmd:""`
}

// typedOf parses a line as the program does.
func typedOf(t *testing.T, line string) (scenario.Scenario, Typed) {
	t.Helper()
	command, rest, _ := strings.Cut(line, " ")
	words, err := shellquote.Split("play " + strings.ReplaceAll(rest, "RED", "--scenario red.md"))
	if err != nil {
		t.Fatal(err)
	}
	var grammar testGrammar
	parser := kong.Must(&grammar)
	tidy, err := argv.Tidy(words, parser.Model.Node)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := parser.Parse(tidy.ForKong()); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	tidy.Command = command
	typed := Typed{Command: Command(command), Flags: grammar.Flags, Line: tidy, End: grammar.End}
	typed.Says = grammar.Say != ""
	typed.PlaysOut = typed.Command == Odds
	for _, value := range tidy.Values("") {
		typed.Words = append(typed.Words, Word{})
		_ = typed.Words[len(typed.Words)-1].UnmarshalText([]byte(value))
	}
	file, err := grammar.Scenario.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	return file, typed
}

func inFolderWithRed(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("red.md", []byte(red), 0o666); err != nil {
		t.Fatal(err)
	}
}

// reading says how a line is read: as each side with what it was given, as the
// line that a slip offers in its place, or as an error.
func reading(t *testing.T, line string) string {
	file, typed := typedOf(t, line)
	var game *Game
	var err error
	switch typed.Command {
	case "attack":
		game, _, err = ReadAttack(file, typed)
	case "roll":
		game, _, err = ReadRolls(file, typed, false)
	default:
		game, err = Read(file, typed)
	}
	var slip *Slip
	switch {
	case errors.As(err, &slip):
		return "try " + strings.ReplaceAll(shell.Join(slip.Likely), "--scenario red.md", "RED")
	case err != nil:
		return "error: " + err.Error()
	}
	var sides []string
	for i := range game.Sides {
		sides = append(sides, describeSide(game, i))
	}
	if game.Asked == fight.Record {
		sides = append(sides, "records")
	}
	return cmp.Or(strings.Join(sides, "; "), "no sides")
}

func describeSide(game *Game, i int) string {
	side := game.Sides[i]
	parts := []string{string(side.Name)}
	switch game.Stage {
	case fight.AfterTracking:
		parts = append(parts, fmt.Sprint(side.Cards))
	case fight.AfterDeal, fight.AtTurn, fight.Closing:
		parts = append(parts, side.Hand.String())
	default:
		parts = append(parts, side.Team.String())
	}
	if side.Attempt != nil {
		parts = append(parts, "roll "+side.Attempt.String())
	}
	for _, hit := range game.Forces[i].Hits {
		parts = append(parts, "hit "+hit.Damage.String())
		if hit.Target != nil {
			parts = append(parts, "on "+string(game.Unit(*hit.Target).Name))
		}
	}
	for _, unit := range game.Forces[i].Units {
		if changes := slices.Concat(unit.Changes(), unit.Pending.Changes()); changes != nil {
			parts = append(parts, State{Unit: unit.Name, Changes: changes}.String())
		}
	}
	return strings.Join(parts, " ")
}

// check takes rows of "LINE -> READING". An error need only have the text after its "error: ".
func check(t *testing.T, rows string) {
	inFolderWithRed(t)
	for row := range strings.Lines(strings.TrimSpace(rows)) {
		line, want, _ := strings.Cut(strings.TrimSpace(row), " -> ")
		if line == "" {
			continue
		}
		got := reading(t, line)
		cause, isError := strings.CutPrefix(want, "error: ")
		if isError && strings.HasPrefix(got, "error: ") && strings.Contains(got+"$", cause) {
			continue
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestTheRoleOfAnArgument(t *testing.T) {
	check(t, `
		round RED r=9 men=2s -> Red 9; Old Blue d6 men=2shaken
		round RED r=2s o=KH -> Red 2S; Old Blue KH
		round RED r=9 nobody=3out -> error: no unit is called "nobody"
		round RED r=9 zeb=sleepy -> error: "sleepy" is not a state
		round RED r=9 --ally r,nobody -> error: error: --ally: no side is called "nobody"
		round RED r=9 zeb=miss -> error: zeb=miss: "miss" is neither dice nor a total
		round RED r=9 men=7x -> error: men=7x: "7x" is neither dice nor a total
		fire RED KH 5D zeb=pass -> error: waits for the obstacle roll of Red, which is one total under its name, as in r=pass
		track KH 5D -> error: "KH" is neither dice nor a total
		deal 2 1 -> A 2; B 1
		resolve KH,7 5D -> error: "7"
		resolve men=2s B=KH --troops men=5 --troops B=5 -> men 2S; B KH
		resolve menace=2s B=KH --troops 'men=5 menaces' --troops B=5 -> menace 2S; B KH
		resolve men=KH B=KD menace=2s --troops 'men=5 menaces' --troops B=5 -> men KH menaces=2shaken; B KD
		round -> error: the sides are missing
		round men=3out -> error: the sides are missing
		round --end x=caught -> x ask
	`)
}

func TestTheSideOfAnArgument(t *testing.T) {
	check(t, `
		round d8 d6 d4 -> A d8; B d6; C d4
		round French=d8 d6 -> French d8; B d6
		round French=d8 Germans=d6 f=9 -> French 9; Germans d6
		round French=d8 Germans=d6 french=d4 -> French d4; Germans d6
		round French=d8 Germans=d6 f=d4 -> French d8; Germans d6; f d4
		round French=d8 Franks=d6 f=9 -> error: "f" could be French or Franks
		round 'Old Guard=d8' B=d6 guard=9 -> Old Guard d8; B d6; guard 9
		round French=d8,d6 Germans=d6 --seed 14 --round 2 f=d10,d6 -> French d10,d6; Germans d6
		round 'Old Guard=d8' B=d6 --seed 1 guard=d4 -> Old Guard d4; B d6
		round French=d8 Germans=d6 --seed 1 Belgians=d4 -> French d8; Germans d6; Belgians d4
		round 'Free French=d8' --seed 1 French=d6 -> Free French d8; French d6
		round Bandits=d8 Bandits=ask --seed 1 B=d6 -> Bandits ask; B d6
		round --seed 1 French=d8 Germans=d6 f=d4 -> French d8; Germans d6; f d4
		resolve French=KH Germans=9C --seed 1 f=QH -> French QH; Germans 9C
		deal French=2 Germans=1 --seed 1 f=3 -> French 3; Germans 1
		deal French=2 Germans=1 f=3 --seed 1 -> French 2; Germans 1; f 3
		round Red2=d8 Red=d6 -> Red2 d8; Red d6
		round Red2=9 Red=5 -> Red2 9; Red 5
		round Red2=d8 Red=5 -> Red2 5
		round Red2=9,ask Red=5 -> Red2 5
		round Red2=9 B=d6 Red=5 -> Red2 5; B d6
		round Red2=d8 Red=5 Red2=9 -> Red2 9; Red 5
		round Red=d6 Red2=d8 Red=5 -> Red 5; Red2 d8
		round French=d8 B=d6 f=d4 --troops French=2 --troops B=2 -> French d4; B d6
		round 'Old Guard=d8' B=d6 guard=d4 --troops Old=2 --troops B=2 -> Old Guard d4; B d6
		round A=d8 Zulus=d6 --troops A=2 --troops z=2 -> A d8; Zulus d6
		round A=d8 B=d6 x=d4 --troops A=2 --troops B=2 -> error: x has no troops, but A has
		round Red2=d8 Red=5 --troops Red2=2 --troops Red=2 -> Red2 d8; Red 5
		round RED r=9 blue=d4 -> Red 9; Old Blue d4
		round RED 9 d4 d6 -> error: there is no side 3: the scenario has 2
		round RED x=9 -> error: no side is called "x"
		round --side French=d8 f=9 Germans=d6 -> French 9; Germans d6
		round --side French=d8 d4 d6 -> French d4; B d6
		round d4 d4 d4 d4 d4 d4 d4 -> error: too many sides: 6 at most
		round B=d8 d6 -> error: by its position this is B again
		round French=d8 d6 Germans=d6 -> error: "d6" could belong to French
		round French=d8 d6 B=9 -> error: "d6" could belong to French
		round d8 French=d6 Germans=d6 -> A d8; French d6; Germans d6
		round French=d8 Germans=d6 f=KH g=5D -> French KH; Germans 5D
		round French=d8 Germans=d6 f=KH x=5D -> error: no side is called "x"
		round --troops A=2 --troops B=2 -> error: no dice for tracking are given to A or B
		round A=d8 --troops A=2 --troops 'B=Zeb (player)' -> A d8; B ask
		round A=d8 --troops A=2 --troops B=2 --troops C=2 --gone b -> error: are given to C:
		round A=d8 --troops A=2 --troops B=2 --end a=caught -> A d8; B ask
		odds RED r=ask -> Red d8; Old Blue d6
		odds RED r=d4 -> Red d4; Old Blue d6
		odds A=ask B=d6 -> A ask; B d6
	`)
}

func TestTotalsHaveTheSkillsOfThoseWhoRolledThem(t *testing.T) {
	check(t, `
		track A=d8,d6,notice:d6 a=6,3,4 -> A 6,3,notice:4
		track A=d8,d6,notice:d6 A=ask a=6,3,4,5 -> A 6,3,notice:4,5
		track A=d8,d6,notice:d6 a=6,notice:3,4 -> A 6,notice:3,4
		track A=d8,d6,notice:d6 a=6,4,tracking:3 -> A 6,notice:4,tracking:3
		track A=d8,d6,notice:d6 a=6,stealth:3,4,crit -> A 6,stealth:3,4,notice:crit
		track A=d8,notice:d6,notice:d4 a=6,3,NOTICE:4,5 -> A 6,notice:3,notice:4,5
		track A=d8,d6,notice:d6 a=6,d4,4 -> A 6,d4,notice:4
		track A=d8,d6,notice:d6 a=6,3,d4 -> A 6,3,d4
		track A=ask,notice:ask a=6,3 -> A 6,notice:3
		track A=d8,d6,notice:d6 a=6,tracking:3,4 --edition swade -> A 6,tracking:3,notice:4
		odds A=d8,notice:d6 A=ask B=d6 -> A d8,notice:d6; B d6
	`)
}

func TestHandsAndAnswers(t *testing.T) {
	check(t, `
		complication 2C 7 -> A 2C roll 7
		complication 'A=2C 7' B=9C d6 -> A 2C roll 7; B 9C roll d6
		complication 7 2C -> error: "7" has no card of its own
		complication 2C,7 5 -> error: "5" has no card of its own
		complication a=7 -> error: has no card of its own
		complication A=9C,7 a=5C -> A 5C
		complication A=9C B=8C a=7 a=5 -> A 9C roll 5; B 8C
		complication A=9C,x -> error: "x" is neither a card such as 9C nor a roll
		complication A=9C,d7 -> error: d7
		complication A=9C,1C -> error: "1C"
		complication --side A=d8 --side B=d6 b=9C -> B 9C
		complication --side A=d8 --side B=d6 --side C=d6 b=9C --gone c -> error: A needs a hand
		complication --side A=d8 --side B=d6 b=9C --end a=caught -> A none; B 9C
		resolve joker joker -> A RJ; B BJ
		resolve --side A=d8 --side B=d6 a=KH -> error: B needs a hand (or none) too
		resolve KH 5D 9H --gone c -> A KH; B 5D; C none
		deal --side A=d8 --side B=d6 a=2 -> error: B needs a number of cards too
		deal --side A=d8 --side B=d6 a=2 --end b=caught -> A 2; B 0
		fire RED KH 5D --gone o --turn Red -> Red KH; Old Blue 5D
		fire KH 5D -> error: fire needs troops
		fire RED KH 5D 12,7 -> error: "12,7" needs its side
		fire RED KH 5D --turn Red 12 -> error: "12" needs its side
		fire RED KH 5C r=12 --mod 1 7 -> error: "7" needs its side
		fire RED KH 5C 7 -> Red KH; Old Blue 5C roll 7
		fire RED 9C 5D r=7 -> Red 9C roll 7; Old Blue 5D
		fire RED 9C,7 5D r=7 -> Red 9C roll 7 hit 7; Old Blue 5D
		fire RED 9C,7 5D r=fail -> Red 9C roll fail; Old Blue 5D
		fire RED 9C 5D r=12,7 -> error: waits for the obstacle roll of Red, which is one total under its name, as in r=7
		fire RED 9C 5D zeb=12 -> error: as in r=12
		fire RED 9C 5D r=7 zeb=12 -> Red 9C roll 7 hit 12; Old Blue 5D
		fire RED 9C 5D r=miss --end o=caught -> Red 9C; Old Blue 5D
		fire RED KH 5D r=chief:9,7 -> Red KH hit 9 on chief hit 7; Old Blue 5D
		fire RED KH 5D zeb=chief:9,miss,7 zeb=5 -> Red KH hit 9 on chief hit 7 on chief hit 5; Old Blue 5D
		fire RED KH 5D r=12 r=miss -> Red KH; Old Blue 5D
		fire RED KH 5D zeb=ann:9 -> error: no unit is called "ann"
		fire RED KH 5D men=9 -> error: men is no player
		fire RED KH 5D blue=9 -> error: Old Blue has no obstacle to roll for
		fire RED KH 5D x=9 -> error: no side or player is called "x"
		fire RED KH 5D --troops 'o=2 zebras' ze=9 -> error: "ze" could be Zeb or zebras
		fire KH 5D 9H --troops 'A=Zeb (player)' --troops B=2 --troops 'C=2 pals' --ally a,c zeb=pals:9 -> error: pals is an ally of A
	`)
}

func TestCountsAndStates(t *testing.T) {
	check(t, `
		round RED r=9 men=3out --count men=+2 -> Red 9; Old Blue d6 men=3out
		round RED r=9 --count men=5 men=4s --count men=2 -> Red 9; Old Blue d6 men=2shaken
		round RED r=9 men=3out --count men=2 -> error: men cannot be 2, with 3 out already
		round RED r=9 --count men=5 --troops 'o=2 men' men=3out -> error: 2 at most
		round RED r=9 --troops 'o=2 men' --count men=5 men=3out -> Red 9; Old Blue d6 men=3out
		round RED r=9 --troops 'o=gun' gun=out --count gun=+1 -> Red 9; Old Blue d6 gun=1out
		round RED r=9 men=out -> error: "out" needs a number here
		round RED r=9 --count men=0 --count chief=0 -> error: red.md:5: Old Blue has nobody from round 1
		odds RED --count men=1..2 --count chief=0..1 -> error: is a second range
		round RED r=9 zeb=s,+1w --hurt zeb=0s -> Red 9 Zeb=1wound; Old Blue d6
		round RED r=9 --hurt zeb=0s zeb=s,+1w -> Red 9 Zeb=shaken,1wound; Old Blue d6
		round RED r=9 --troops 'o=2 MG42s' 42=1out -> error: no unit is called "42"
		round RED r=9 --troops 'o=2 x2gun' gun=1out -> error: no unit is called "gun"
		round RED r=9 old/men=1out -> Red 9; Old Blue d6 men=1out
		round RED r=9 red/men=1out -> error: no unit is called "men"
		round RED r=9 --troops 'r=2 o/men' o/men=1out -> Red 9 o/men=1out; Old Blue d6
	`)
}

func TestWhichLinesOnlyRecord(t *testing.T) {
	const zeb = "Zeb=pending,shaken,+1wound"
	check(t, strings.ReplaceAll(`
		round RED --hurt ZEB men=1out -> Red ask ZEB; Old Blue d6 men=1out; records
		round RED --hurt ZEB --say x -> Red ask ZEB; Old Blue d6; records
		round RED --hurt ZEB --hurt men=1out -> Red ask ZEB; Old Blue d6 men=1out; records
		round RED --hurt ZEB --say x o=9 -> Red ask Zeb=shaken,1wound; Old Blue 9
		round RED --hurt ZEB --say x r=d8 -> Red d8 ZEB; Old Blue d6; records
		round RED --hurt ZEB --say x KH 5D -> Red KH Zeb=shaken,1wound; Old Blue 5D
		round RED --hurt ZEB --say x --end o=caught -> Red ask Zeb=shaken,1wound; Old Blue d6
		track RED --hurt ZEB --say x -> Red ask ZEB; Old Blue d6; records
		fire RED KH 5D --hurt ZEB --mod 1 -> Red KH ZEB; Old Blue 5D; records
		fire RED KH 5D --turn Red --count men=4 -> Red KH; Old Blue 5D
		fire RED KH 5D --mod 1 --hurt ZEB -> Red KH Zeb=shaken,1wound; Old Blue 5D
		fire RED KH 5D --mod 1 -> Red KH; Old Blue 5D
		fire RED KH 5D --turn Red -> Red KH; Old Blue 5D
		fire RED KH 5D --hurt ZEB --say x r=miss -> Red KH Zeb=shaken,1wound; Old Blue 5D
		fire RED 5D KH --hurt ZEB --say x -> Red 5D ZEB; Old Blue KH; records
		fire RED KH 5D --hurt ZEB --morale -> Red KH ZEB; Old Blue 5D; records
		fire RED KH 5D --hurt ZEB --notes n.md -> Red KH Zeb=shaken,1wound; Old Blue 5D
		fire RED KH 5D --hurt ZEB o=6D -> Red KH Zeb=shaken,1wound; Old Blue 6D
		fire RED KH 5D --hurt ZEB r=done -> Red KH ZEB; Old Blue 5D
	`, "ZEB", zeb))
}

// Each slip has a line that it refuses, and the nearest lines that it must let through.
func TestSlips(t *testing.T) {
	check(t, `
		round d8 d6 rounds=10 -> try round d8 d6 --rounds 10
		round d8 d6 terrain=forest -> try round d8 d6 --terrain forest
		round d8 seed=d6 -> A d8; seed d6
		resolve KH seed=5D -> A KH; seed 5D
		round d8 seed=ask seed=9 -> A d8; seed 9
		round RED r=9 --troops 'o=2 seeds' seed=1out -> Red 9; Old Blue d6 seeds=1out

		fire RED KH 5D --notes r=12,7 -> try fire RED KH 5D r=12,7
		round d8 d6 --notes r=12.md -> A d8; B d6
		round d8 d6 --notes a=log -> A d8; B d6
		round d8 d6 --notes 12 -> A d8; B d6
		round d8 d6 --notes 'a.b=12' -> A d8; B d6

		fire RED KH 5D zeb=none -> try fire RED KH 5D zeb=miss
		fire RED KH 5D zeb=QH -> error: no side is called "zeb"
		round RED KH 5D zeb=none -> error: no side is called "zeb"

		round Germans=d6 82 Airborne=d8 -> try round Germans=d6 '82 Airborne=d8'
		round '1 Corps=d6' 2 Corps=d8 -> try round '1 Corps=d6' '2 Corps=d8'
		round Germans=d6 30 Airborne=d8 -> try round Germans=d6,30 Airborne=d8
		round 82 B=d8 -> A 82; B d8
		round 3 B=d8 b=d6 -> A 3; B d6
		round 82 B=d8 b=d6 -> try round '82 B=d8' b=d6
		round RED 82 o=d8 r=9 -> Red 9; Old Blue d8

		round A=d8,2 e6 B=d6 -> try round A=d8,2e6 B=d6
		round d8,1 e6 -> A d8,1; B e6
		round 2 e6 -> A 2; B e6
		round d8,2 d6 -> A d8,2; B d6
		round d8,9 e6 -> A d8,9; B e6
		round d8,2 B=e6 -> A d8,2; B e6

		round French=7 5 -> try round French=7,5
		round French=7 5 4 B=d6 -> try round French=7,5,4 B=d6
		round RED r=d8 d6 -> try round RED r=d8,d6
		round --side A=d8 --side B=ask a=7 5 -> try round --side A=d8 --side B=ask a=7 B=5
		round --side A=d8 --side B=ask a=7 5 b=4 -> try round --side A=d8 --side B=ask a=7,5 b=4
		round RED r=7 o=5 4 -> try round RED r=7 o=5,4
		round RED r=7 5 o=xx -> error: "xx" is neither

		round RED zeb=9 -> error: goes under the side's name, as in r=9
		round d8 d6 zeb=9 --troops 'A=Zeb (player)' -> error: as in A=9
		round RED r=9 men=9 -> error: no side is called "men"
		round Zeb=9 B=d6 --troops 'Zeb=Zeb (player)' --troops B=2 -> Zeb 9; B d6

		fire RED KH 5D r=12 7 -> try fire RED KH 5D r=12,7
		fire RED KH 5D r=12 xx -> error: "xx" is not a card, a roll or a hit
		fire RED KH 5D r=12 zeb=7 -> Red KH hit 12 hit 7; Old Blue 5D

		round d8 d6 3 Corps=d6 -> try round d8 d6 '3 Corps=d6'
		round d8 d6 3 -> A d8; B d6; C 3
		round French=ask Germans=d6 Frnch=9 -> try round French=ask Germans=d6 French=9
		round French=ask Germans=d6 Frnch=d6 -> French ask; Germans d6; Frnch d6
		round French=ask Germans=d6 Frnch=ask Frnch=9 -> French ask; Germans d6; Frnch 9
		round French=ask Frnch=9 Germans=d6 -> French ask; Frnch 9; Germans d6
		round Squad1=d6 Squad2=d6 Squad3=9 -> Squad1 d6; Squad2 d6; Squad3 9
		round Orcs=d6 Elves=d6 Orcs2=9 -> Orcs d6; Elves d6; Orcs2 9
		round French=d6 Germans=d6 Belgians=9 -> French d6; Germans d6; Belgians 9

		round RED r=9 men=3out chief=out --gone o=beaten --count men=5 -> try round RED r=9 men=3out chief=out --gone o=beaten --count men=5 --gone 'Old Blue=no'
		round RED r=9 men=3out chief=out --count men=+2 --gone o=beaten -> try round RED r=9 men=3out chief=out --count men=+2 --gone o=beaten --gone 'Old Blue=no'
		round RED r=9 men=3out chief=out --gone o=beaten --troops o=2 -> try round RED r=9 men=3out chief=out --gone o=beaten --troops o=2 --gone 'Old Blue=no'
		round RED r=9 --troops o=2 --count men=5 --gone o=beaten -> Red 9; Old Blue d6
		round RED r=9 --gone o=beaten --troops r=2 --count zeb=1 -> Red 9; Old Blue d6
		round RED r=9 --gone o=beaten --gone o=no --count men=5 -> Red 9; Old Blue d6
		round RED r=9 --gone o --count men=5 -> Red 9; Old Blue d6

		round RED 9 5 -> try round RED Red=9,5
		round RED 9 d4 -> Red 9; Old Blue d4
		round RED d8 5 -> Red d8; Old Blue 5
		round RED 9 o=5 -> Red 9; Old Blue 5
		round 9 5 -> A 9; B 5
		round RED 9 5 r=KH o=5D -> Red KH; Old Blue 5D

		fire RED r=KH o=5D r=none -> try fire RED r=KH o=5D r=miss
		fire RED r=KH o=5D o=none -> Red KH; Old Blue none
		fire RED r=KH o=5D r=QH -> Red QH; Old Blue 5D
		round RED r=KH o=5D r=none -> Red none; Old Blue 5D

		fire RED r=5D o=KH --turn Red o=2H -> error: other sides would have had their turns already
		fire RED r=5D o=KH --turn Red o=QH -> Red 5D; Old Blue QH
		fire RED r=5D o=KH --turn Red o=2H --end o=caught -> Red 5D; Old Blue 2H

		complication A=KH,7 B=5D -> try complication A=KH B=5D
		complication KH 7 9C -> try complication KH 9C B=7
		complication A=KH B=9C a=7 -> try complication A=KH B=9C B=7
		complication A=KH B=9C C=8C a=7 -> try complication A=KH B=9C C=8C
		complication A=KH,d6 B=5D -> A KH roll d6; B 5D
		complication A=KH,7 B=5D a=QH -> A QH; B 5D
		complication A=KH,7 B=5D C=9H --gone a -> A none; B 5D; C 9H
		complication A=KH,7 B=5D --end b=caught -> A KH roll 7; B 5D

		fire RED KH 5D r=12 --end o=caught -> try fire RED KH 5D r=12
		fire RED KH 5D r=12 --closing -> try fire RED KH 5D --closing
		fire RED KH 5D r=12 --gone o --end o=caught -> try fire RED KH 5D --gone o
		fire RED KH 5D r=12 r=7 r=5 -> try fire RED KH 5D r=12,7,5

		attack 6 e6 -> try attack 6e6
		attack 6 d6 -> no sides
		roll 2 d6 -> try roll 2d6
		roll d8 2 9 -> no sides
		attack d8 --toughness 5 -> try attack d8 --toughness 5 --damage 2d8
		attack d8 --toughness 5 --damage 2d6 -> no sides
		attack crit -2 -> try attack crit --mod -2
		attack -2 -> no sides
		attack crit A=-2 -> A ask
		attack d8 --damage 12 7 -> try attack d8 --damage 12
		attack d8 --damage 2 d6 -> try attack d8 --damage 2d6
		attack d8 --damage d8 d6 -> try attack d8 --damage d8+d6
		attack d8 --damage d8 e6 -> no sides
		attack d8 --damage 2d6 d6 -> no sides
		attack d8 --damage 2d6 7 -> no sides
		attack --damage 2 d6 d8 -> no sides
	`)
}

func TestWhatAResultAsksFor(t *testing.T) {
	inFolderWithRed(t)
	for line, want := range map[string]string{
		"fire RED KH 5D":                           "[r=12,7 zeb=chief:12 r=miss] [] []",
		"fire RED KH 5D zeb=shaken":                "[r=12,7 ann=chief:12 r=miss] [] [zeb=recovers]",
		"fire RED QH 5D zeb=shaken":                "[r=12,7 r=miss] [] [zeb=recovers]",
		"fire RED QH 5D zeb=out":                   "[r=miss] [] []",
		"fire RED KH 5D chief=out":                 "[r=12,7 zeb=12 r=miss] [] []",
		"fire RED 9C 5D":                           "[r=7] [] []",
		"round RED --say x":                        "[r=9,5] [] []",
		"round RED ann=out":                        "[r=9] [] []",
		"round A=ask,d6,ask B=ask --say x":         "[A=9,d6,5 B=9,5] [] []",
		"round RED zeb=pending,shaken,+2w":         "[r=9,5] [zeb=soaked zeb=1soaked] []",
		"round RED zeb=0b,pending,shaken,+2w":      "[r=9,5] [zeb=soaked zeb=1soaked] []",
		"round RED zeb=pending,shaken":             "[r=9,5] [] []",
		"round RED zeb=p,s,+1w,p,s,+2w":            "[r=9,5] [zeb=soaked,stands] []",
		"round RED zeb=p,s,+2w ann=p,s,+2w":        "[r=9,5] [zeb=soaked zeb=1soaked ann=soaked] []",
		"round RED zeb=s,p,s,+1w,unless-recovered": "[r=9,5] [zeb=soaked] [zeb=recovers]",
		"fire RED KH 5D ann=out zeb=p,s,+4w":       "[] [zeb=soaked zeb=1soaked] []",
	} {
		game, err := Read(typedOf(t, line))
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		played, err := fight.Advance(game.Fight, fight.Fired, resolve.Seed("s").Stream)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		hint := WantedBy(&played).Spell(&played, game.Names)
		if got := fmt.Sprint(hint.Answers, hint.Soaks, hint.Recoveries); got != want {
			t.Errorf("%s: %s, want %s", line, got, want)
		}
	}
}

func TestTheNamesOnAHalfTypedLine(t *testing.T) {
	inFolderWithRed(t)
	set := argv.Set
	for want, items := range map[string][]argv.Item{
		"{[Red Old Blue] [Zeb Ann chief men] [zeb ann chief men]}": {set("scenario", "red.md"), set("side", "=")},
		"{[A B] [] []}":               {set("side", "A=d8"), set("side", "B=d6"), set("troops", "x"), set("mod", "C=2")},
		"{[A B] [Old Tom B] [old B]}": {set("troops", "A=Old Tom"), set("troops", "B=2"), set("edition", "x")},
	} {
		if got := fmt.Sprint(NamesOn(argv.CommandLine{Items: items})); got != want {
			t.Errorf("%v: %s, want %s", items, got, want)
		}
	}
}
