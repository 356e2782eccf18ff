package line

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// An answer is what the table says once the cards are dealt. A lone number can be
// an obstacle roll or damage, and what the round waits for decides.
type answer struct {
	roll     *roll.Trait // nil if it cannot be a roll
	isDamage bool        // whether it can be damage, a miss or done
	isDone   bool
	hits     []typedHit
}

// parseAnswer reads a roll or, for fire, also hits.
func parseAnswer(value string, command Command) (a answer, _ error) {
	trait, rollErr := roll.ParseTrait(value)
	if rollErr == nil {
		a.roll = &trait
	}
	if command != Fire {
		if strings.Contains(value, ",") {
			return a, errors.New("an obstacle takes one total or one die, since the tracker rolls for it alone")
		}
		if rollErr != nil {
			return a, notCardOrRoll(value, rollErr)
		}
		return a, nil
	}
	if isDone(value) {
		return answer{isDamage: true, isDone: true}, nil
	}
	hits, hitsErr := parseHits(value)
	if rollErr != nil && hitsErr != nil {
		return a, hitsErr
	}
	a.hits = hits
	a.isDamage = hitsErr == nil
	return a, nil
}

// An obstacleRoll is one that the line gives a side: as an answer, or after a hand as in 9C,7.
type obstacleRoll struct {
	word argument
	roll roll.Trait
	hand string // empty for an answer
}

// progress is what the table has done of a round, beyond what the fight itself shows.
type progress struct {
	rolls    []obstacleRoll
	damage   []argument // the answers that have hits
	leftOpen []int      // the sides whose obstacles were open before the answers
}

// wasAskedFor reports whether the GM has added to a line on which a hand waits for its roll, and has changed no card.
func (p progress) wasAskedFor(in *input, args arguments) bool {
	waits := slices.ContainsFunc(p.rolls, func(o obstacleRoll) bool { return o.roll.Kind() == roll.Ask })
	adds := len(args.answers)+len(in.hits) > 0 || addsToRecord(in, args)
	for i, hand := range args.cards {
		if hasWordFor(hand.side, args.cards[:i]) {
			return false
		}
	}
	return waits && adds
}

// takeAnswers gives each obstacle roll, and each word of damage, to the side
// or the attacker that it names. The rolls that came with the hands are done already.
func takeAnswers(t table, command Command, words []argument, rolls []obstacleRoll) (progress, error) {
	done := progress{rolls: rolls}
	if command.TakesAnswers() {
		done.leftOpen = t.OpenObstacles()
	}
	for _, word := range words {
		if err := takeAnswer(t, command, word, &done); err != nil {
			return done, word.blame(err)
		}
	}
	return done, nil
}

// takeAnswer decides whether a word is an obstacle roll or damage. The
// first case that fits decides.
func takeAnswer(t table, command Command, word argument, done *progress) error {
	a, err := parseAnswer(word.Value, command)
	if err != nil {
		return err
	}
	side, player, err := sideOrAttacker(t, word.Name)
	if err != nil {
		return err
	}
	word.side = side

	isOpen := slices.Contains(done.leftOpen, side)
	isSidesRoll := a.roll != nil && player == nil
	switch {
	case isSidesRoll && (isOpen || !a.isDamage): // f=7 at an open obstacle, where the last such word counts, or f=pass
		t.Sides[side].Attempt = a.roll
		done.rolls = append(done.rolls, obstacleRoll{word: word, roll: *a.roll})
		return nil
	case !a.isDamage: // scout=pass
		return obstacleComesFirst(t, side, a)
	case isOpen && owesObstacleRoll(t.Fight, side): // f=12,7 or scout=12, before the roll
		return obstacleComesFirst(t, side, a)
	}
	attackers, err := attackersOf(t, side, player, a)
	if err != nil {
		return err
	}
	if len(a.hits) > 0 {
		word.byName = attackers[0] != nil
		done.damage = append(done.damage, word)
	}
	for _, by := range attackers {
		if err := takeDamage(t, side, by, a); err != nil {
			return err
		}
	}
	return nil
}

// attackersOf says whose an answer is. Under a side's name it is its players', for which
// nil stands. Where there are none, it is that of the units that are played by hand.
func attackersOf(t table, side int, named *fight.Place, a answer) (attackers []*fight.Place, _ error) {
	byHand := slices.DeleteFunc(t.InFightWhere(side, t.IsByHand), t.HoldsFire)
	if named != nil || t.HasPlayersAtTable(side) || len(byHand) == 0 {
		return []*fight.Place{named}, nil
	}
	if len(byHand) > 1 && len(a.hits) > 0 {
		example := string(t.names.handle(t.Fight, byHand[0])) + "=12"
		return nil, fmt.Errorf("the hit could be by %s: give it under that name, as in %s",
			text.Either(unitNames(t.Fight, byHand)), shell.Quote(example))
	}
	for i := range byHand {
		attackers = append(attackers, &byHand[i])
	}
	return attackers, nil
}

// owesObstacleRoll reports whether the round cannot go on without the table's roll for an open obstacle.
func owesObstacleRoll(f *fight.Fight, side int) bool {
	return !f.Decided() && f.Sides[side].ObstacleTrait().Kind() == roll.Ask
}

func obstacleComesFirst(t table, side int, a answer) error {
	total := "7"
	if a.roll != nil {
		total = a.roll.String()
	}
	return fmt.Errorf("the round waits for the obstacle roll of %s, which is one total under its name, as in %s",
		t.Sides[side].Name, t.example(side, total))
}

// sideOrAttacker finds whom an answer is for. The first case that fits decides.
func sideOrAttacker(t table, name resolve.Name) (side int, player *fight.Place, err error) {
	sides := sideNames(t.Fight)
	if !t.HasTroops() || t.names.beginsAny(name, sides) { // The start of a side's name: f
		side, err = t.names.find("side", name, sides)
		return side, nil, err
	}
	isPrograms := func(at fight.Place) bool {
		return t.Unit(at).Kind != fight.Player && t.Unit(at).Aim.Kind != fight.AtNone
	}
	players := slices.DeleteFunc(t.Places(), isPrograms)
	playerNames := unitNames(t.Fight, players)
	unit, unitErr := t.unit(name)
	switch {
	case unitErr == nil && slices.Contains(players, unit): // One player, or one unit that is played by hand: scout
		return unit.Side, &unit, nil
	case unitErr != nil && len(t.names.fitting(name, playerNames)) > 0:
		// A player and another unit: s
		return 0, nil, unitErr
	case len(t.names.fitting(name, sides)) > 0:
		// A later word of a side's name: guard for Old Guard
		side, err = t.names.find("side", name, sides)
		return side, nil, err
	case unitErr == nil: // A unit that the program plays: riflemen
		return 0, nil, fmt.Errorf("%s is no player, so the program rolls its attacks; to play it by hand, add --aim %s",
			t.Unit(unit).Name, shell.Quote(string(t.names.handle(t.Fight, unit))+"="+noFoe))
	}
	_, err = t.names.find("side or player", name, slices.Concat(sides, playerNames))
	return 0, nil, err
}

// takeDamage gives the fight the answer of a side's players, or of one attacker.
func takeDamage(t table, side int, player *fight.Place, a answer) error {
	var hits []fight.TypedHit
	for _, one := range a.hits {
		hit := fight.TypedHit{Damage: one.damage, Heavy: one.heavy, By: player, WeaponAP: one.ap == nil}
		if one.ap != nil {
			hit.AP = *one.ap
		}
		switch {
		case one.target != "":
			target, err := findEnemy(t, side, one.target)
			if err != nil {
				return err
			}
			hit.Target = &target
		case player != nil && len(hits) > 0:
			// A player keeps to the last target that the word has named.
			hit.Target = hits[len(hits)-1].Target
			hit.Follows = true
		}
		hits = append(hits, hit)
	}
	return t.Answer(fight.Answer{Side: side, By: player, Hits: hits, IsDone: a.isDone})
}

// findEnemy looks for a unit among those that a side fights.
func findEnemy(t table, side int, name resolve.Name) (fight.Place, error) {
	enemy, err := t.names.unit(t.Fight, name, t.enemiesOf(side))
	if err == nil {
		return enemy, nil
	}
	others := slices.DeleteFunc(t.Places(), func(at fight.Place) bool { return at.Side == side })
	if ally, allyErr := t.names.unit(t.Fight, name, others); allyErr == nil {
		return enemy, fmt.Errorf("%s is an ally of %s", t.Unit(ally).Name, t.Sides[side].Name)
	}
	return enemy, err
}
