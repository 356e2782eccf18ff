package line

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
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
// side or the player that it names.
func (r *reader) takeAnswers() error {
	r.LeftOpen = r.OpenObstacles()
	for _, word := range r.args.answers {
		if err := r.takeAnswer(word); err != nil {
			return word.blame(err)
		}
	}
	return nil
}

// takeAnswer decides whether a word is an obstacle roll or damage. The
// first case that fits decides.
func (r *reader) takeAnswer(word argument) error {
	a, err := parseAnswer(word.Value, r.typed.Command)
	if err != nil {
		return err
	}
	side, player, err := r.sideOrPlayer(word.Name)
	if err != nil {
		return err
	}
	word.side = side
	word.byPlayer = player != nil

	isSidesRoll := a.roll != nil && player == nil
	switch {
	case isSidesRoll && slices.Contains(r.LeftOpen, side):
		// f=7 at an open obstacle, where the last such word counts
		r.takeObstacleRoll(word, *a.roll)
		return nil
	case isSidesRoll && !a.isDamage: // f=pass, or any roll on complication
		r.takeObstacleRoll(word, *a.roll)
		return nil
	case !a.isDamage: // scout=pass
		return r.obstacleComesFirst(side, a)
	case r.owesObstacleRoll(side): // f=12,7 or scout=12, before the roll
		return r.obstacleComesFirst(side, a)
	}
	return r.takeDamage(word, player, a.hits)
}

func (r *reader) takeObstacleRoll(word argument, attempt roll.Trait) {
	r.Sides[word.side].Attempt = &attempt
	r.rolls = append(r.rolls, obstacleRoll{word: word, roll: attempt})
}

// owesObstacleRoll reports whether the round cannot go on without the table's roll for a side.
func (r *reader) owesObstacleRoll(side int) bool {
	if !slices.Contains(r.LeftOpen, side) || r.Decided() {
		return false
	}
	return r.Sides[side].ObstacleTrait().Kind() == roll.Ask
}

func (r *reader) obstacleComesFirst(side int, a answer) error {
	total := "7"
	if a.roll != nil {
		total = a.roll.String()
	}
	return fmt.Errorf("the round waits for the obstacle roll of %s, which is one total under its name, as in %s",
		r.Sides[side].Name, r.example(side, total))
}

// example is a value for a side, as short as it can be typed.
func (r *reader) example(side int, value string) string {
	return shell.Quote(r.Names.shortest(r.roster.names, side) + "=" + value)
}

// sideOrPlayer finds whom an answer is for. The first case that fits decides.
func (r *reader) sideOrPlayer(name resolve.Name) (side int, player *fight.Place, err error) {
	sides := r.roster.names
	if !r.HasTroops() || r.Names.beginsAny(name, sides) { // The start of a side's name: f
		side, err = r.Names.find("side", name, sides)
		return side, nil, err
	}
	isNoPlayer := func(at fight.Place) bool { return r.Unit(at).Kind != fight.Player }
	players := slices.DeleteFunc(r.Places(), isNoPlayer)
	playerNames := unitNames(&r.Fight, players)
	unit, unitErr := r.Names.unit(&r.Fight, name, r.Places())
	switch {
	case unitErr == nil && slices.Contains(players, unit): // One player: scout
		return unit.Side, &unit, nil
	case unitErr != nil && len(r.Names.fitting(name, playerNames)) > 0:
		// A player and another unit: s
		return 0, nil, unitErr
	case len(r.Names.fitting(name, sides)) > 0:
		// A later word of a side's name: guard for Old Guard
		side, err = r.Names.find("side", name, sides)
		return side, nil, err
	case unitErr == nil: // A unit that the program plays: riflemen
		return 0, nil, fmt.Errorf("%s is no player, so the program rolls its attacks", r.Unit(unit).Name)
	}
	_, err = r.Names.find("side or player", name, slices.Concat(sides, playerNames))
	return 0, nil, err
}

// takeDamage gives the fight the hits of a side's players, or of one of them.
func (r *reader) takeDamage(word argument, player *fight.Place, typed []typedHit) error {
	var hits []fight.TypedHit
	for _, t := range typed {
		hit := fight.TypedHit{Damage: t.damage, Heavy: t.heavy, By: player, WeaponAP: t.ap == nil}
		if t.ap != nil {
			hit.AP = *t.ap
		}
		switch {
		case t.target != "":
			target, err := r.findEnemy(word.side, t.target)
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
	if len(hits) > 0 {
		r.damage = append(r.damage, word)
	}
	return r.Answer(word.side, player, hits)
}

func (r *reader) enemiesOf(side int) []fight.Place {
	isFriend := func(at fight.Place) bool { return !r.Enemies(side, at.Side) }
	return slices.DeleteFunc(r.Places(), isFriend)
}

// findEnemy looks for a unit among those that a side fights.
func (r *reader) findEnemy(side int, name resolve.Name) (fight.Place, error) {
	enemy, err := r.Names.unit(&r.Fight, name, r.enemiesOf(side))
	if err == nil {
		return enemy, nil
	}
	others := slices.DeleteFunc(r.Places(), func(at fight.Place) bool { return at.Side == side })
	if ally, allyErr := r.Names.unit(&r.Fight, name, others); allyErr == nil {
		return enemy, fmt.Errorf("%s is an ally of %s", r.Unit(ally).Name, r.Sides[side].Name)
	}
	return enemy, err
}
