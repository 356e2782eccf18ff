package line

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// An answer is what the table says once the cards are dealt. A lone number can be
// an obstacle roll or damage, and what the round waits for decides.
type answer struct {
	roll     *roll.Trait // nil if it cannot be a roll
	isDamage bool        // whether it can be damage, or a miss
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

// takeAnswers gives each obstacle roll, and each word of damage, to the
// side or the player that it names. It adds them to what is done.
func takeAnswers(t table, command Command, words []argument, done progress) (progress, error) {
	done.leftOpen = t.OpenObstacles()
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
	side, player, err := sideOrPlayer(t, word.Name)
	if err != nil {
		return err
	}
	word.side = side
	word.byPlayer = player != nil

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
	if len(a.hits) > 0 {
		done.damage = append(done.damage, word)
	}
	return takeDamage(t, side, player, a.hits)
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

// sideOrPlayer finds whom an answer is for. The first case that fits decides.
func sideOrPlayer(t table, name resolve.Name) (side int, player *fight.Place, err error) {
	sides := sideNames(t.Fight)
	if !t.HasTroops() || t.names.beginsAny(name, sides) { // The start of a side's name: f
		side, err = t.names.find("side", name, sides)
		return side, nil, err
	}
	isNoPlayer := func(at fight.Place) bool { return t.Unit(at).Kind != fight.Player }
	players := slices.DeleteFunc(t.Places(), isNoPlayer)
	playerNames := unitNames(t.Fight, players)
	unit, unitErr := t.unit(name)
	switch {
	case unitErr == nil && slices.Contains(players, unit): // One player: scout
		return unit.Side, &unit, nil
	case unitErr != nil && len(t.names.fitting(name, playerNames)) > 0:
		// A player and another unit: s
		return 0, nil, unitErr
	case len(t.names.fitting(name, sides)) > 0:
		// A later word of a side's name: guard for Old Guard
		side, err = t.names.find("side", name, sides)
		return side, nil, err
	case unitErr == nil: // A unit that the program plays: riflemen
		return 0, nil, fmt.Errorf("%s is no player, so the program rolls its attacks", t.Unit(unit).Name)
	}
	_, err = t.names.find("side or player", name, slices.Concat(sides, playerNames))
	return 0, nil, err
}

// takeDamage gives the fight the hits of a side's players, or of one of them.
func takeDamage(t table, side int, player *fight.Place, typed []typedHit) error {
	var hits []fight.TypedHit
	for _, one := range typed {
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
	return t.Answer(side, player, hits)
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
