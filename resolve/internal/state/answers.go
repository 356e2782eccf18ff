package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// An opening is an argument of round: a side's dice or totals, or else its real cards.
type opening struct {
	team *roll.Team
	draw draw
}

func (o *opening) UnmarshalText(word []byte) error {
	team := new(roll.Team)
	err := team.UnmarshalText(word)
	first, _, _ := strings.Cut(string(word), ",")
	switch {
	case err == nil:
		o.team = team
	case new(handText).UnmarshalText([]byte(first)) == nil:
		return o.draw.UnmarshalText(word)
	}
	return err
}

// withFullNames lets totals at the end of a line answer a side that an earlier
// argument left waiting, though they give only a prefix of its name.
func (s Scenario) withFullNames(args []Team) ([]Team, error) {
	var waiting []resolve.Name // with troops, which a new side would lack, every side so far
	args = slices.Clone(args)
	for i, arg := range args {
		isSide := slices.ContainsFunc(s.state.Troops, func(t Troop) bool { return t.side.Is(arg.name) })
		isAnswer := !s.roster.closed && arg.name != "" && !isSide && (hasTotal(arg.value) || len(s.state.Troops) > 0)
		if isAnswer && !namedIn(args[:i], arg.name) && len(s.roster.glossary.matches(arg.name, waiting)) > 0 {
			found, err := s.roster.glossary.find("side", arg.name, waiting)
			if err != nil {
				return nil, err
			}
			args[i].name = waiting[found]
		} else if !namedIn(args[i+1:], arg.name) && (waits(arg.value) || len(s.state.Troops) > 0) {
			waiting = append(waiting, arg.name)
		}
	}
	return args, nil
}

func namedIn(args []Team, name resolve.Name) bool {
	return slices.ContainsFunc(args, func(arg Team) bool { return arg.name.Is(name) })
}

func hasTotal(team roll.Team) bool {
	return slices.ContainsFunc(team.Members(), func(t roll.Trait) bool { return !t.HasDice() && t.Kind() != roll.Ask })
}

// A draw is a hand, an obstacle roll, or a hand and then its roll.
type draw struct {
	hand    handText
	attempt *roll.Trait
}

func (d *draw) UnmarshalText(word []byte) error {
	if attempt, err := roll.ParseTrait(string(word)); err == nil {
		d.attempt = &attempt
		return nil
	}
	if new(handText).UnmarshalText(word) == nil {
		return d.hand.UnmarshalText(word)
	}
	cut := strings.LastIndexAny(string(word), ", ")
	last := string(word[cut+1:])
	attempt, err := roll.ParseTrait(last)
	switch {
	case err == nil:
		d.attempt = &attempt
		return d.hand.UnmarshalText(word[:cut])
	case new(handText).UnmarshalText([]byte(last)) == nil:
		return d.hand.UnmarshalText(word)
	case strings.TrimRight(last, "0123456789") != last: // no card ends in a digit
		return err
	}
	return fmt.Errorf("%q is neither a card such as 9C nor a roll such as d6, 7, pass or fail", last)
}

// A Report is an argument of fire: a draw, or the damage of a side's players.
// A lone number could be either, until it is known what the round waits for.
type Report = named[report, *report]

type report struct {
	draw    draw
	shots   bool // the word can be read as damage
	damages []typedHit
}

// A typedHit is [UNIT:]DAMAGE[apN].
type typedHit struct {
	target resolve.Name
	damage roll.Damage
	ap     AP
}

func (r *report) UnmarshalText(word []byte) error {
	drawErr := r.draw.UnmarshalText(word)
	first, _, _ := strings.Cut(string(word), ",")
	if r.draw.hand != "" && drawErr == nil || new(handText).UnmarshalText([]byte(first)) == nil {
		return drawErr
	}
	if drawErr != nil {
		r.draw = draw{}
	}
	var err error
	if r.damages, err = parseHits(string(word)); err != nil && drawErr != nil {
		return err
	}
	r.shots = err == nil
	return nil
}

func parseHits(list string) (hits []typedHit, err error) {
	for item := range strings.SplitSeq(list, ",") {
		if word := text.Term(item); word != "" && strings.HasPrefix("miss", word) {
			continue
		}
		var hit typedHit
		value := item
		if colon := strings.LastIndexByte(item, ':'); colon >= 0 {
			hit.target, value = resolve.Name(item[:colon]), item[colon+1:]
		}
		total, ap, pierces := strings.Cut(strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(value), " ", ""), "חדירה", "ap"), "ap")
		if !text.IsDigits(total) {
			return nil, fmt.Errorf("%q is not a card, a roll or a hit: write 9C, 7, or damage such as 12,7, miss or Leutnant:9ap2\nthe first letters of a name will do; one with a space needs quotes", item)
		}
		if err = hit.damage.UnmarshalText([]byte(total)); err == nil && pierces {
			err = hit.ap.UnmarshalText([]byte(ap))
		}
		if hits = append(hits, hit); err != nil || len(hits) > fight.MaxFighters {
			return nil, cmp.Or(err, fmt.Errorf("too many hits: %d at most", fight.MaxFighters))
		}
	}
	return hits, nil
}

// HasCards reports whether an argument of complication or fire gives a hand.
func (n named[T, P]) HasCards() bool {
	holder, ok := any(n.value).(interface{ hasCards() bool })
	return ok && holder.hasCards()
}

func (d draw) hasCards() bool   { return d.hand != "" }
func (r report) hasCards() bool { return r.draw.hasCards() }

// withAnswers gives each answer to its side: as the obstacle roll if the line
// left that open, and else as the damage of its players.
func (g Game) withAnswers(answers []Report) (Game, error) {
	open := resolve.Resolve(g.Round).Sides
	answered := map[int]bool{}
	for _, answer := range answers {
		i, err := g.Glossary().find("side", answer.name, g.scenario.roster.names)
		if err != nil {
			return g, fmt.Errorf("%s: %w", answer.word, err)
		}
		atObstacle := open[i].Verdict.Status == resolve.Pending && (open[i].Attempt == nil || open[i].Attempt.Kind() == roll.Ask)
		if attempt := answer.value.draw.attempt; attempt != nil && (atObstacle || !answer.value.shots) {
			if g.Sides[i].Attempt = attempt; answered[i] && answer.value.shots {
				g.Warnings = append(g.Warnings, fmt.Sprintf("%s replaces the obstacle roll before it; damage goes on the next line", answer.word))
			}
			answered[i] = true
		} else if atObstacle && !answered[i] && g.Sides[i].ObstacleTrait().Kind() == roll.Ask && !g.Decided() {
			return g, fmt.Errorf("%s: the round waits for the obstacle roll of %s, which is one total, as in %s=7", answer.word, g.Sides[i].Name, answer.name)
		} else if g.Forces[i].Hits, err = g.aimHits(i, answer.value.damages); err != nil {
			return g, fmt.Errorf("%s: %w", answer.word, err)
		} else {
			g.Forces[i].Answered = true
		}
	}
	return g, nil
}

func (g Game) aimHits(side int, typed []typedHit) (hits []fight.TypedHit, err error) {
	if len(typed) > 0 && g.Unattended {
		return nil, errors.New("--odds plays the players itself, so it takes no damage: play that first")
	}
	if len(typed) > 0 && !g.playersRoll(side) && !g.Decided() {
		return nil, fmt.Errorf("%s has no obstacle to roll for, and no player in the fight to type damage for", g.Sides[side].Name)
	}
	for _, hit := range typed {
		aimed := fight.TypedHit{Damage: hit.damage, AP: int(hit.ap)}
		if hit.target != "" {
			at, err := g.findUnit(hit.target, side)
			if err != nil {
				return nil, err
			}
			if aimed.Target = &at; g.Unit(at).InFight() == 0 && !g.Decided() {
				return nil, fmt.Errorf("%s is out of the fight already", g.Unit(at).Name)
			}
		}
		hits = append(hits, aimed)
	}
	return hits, nil
}
