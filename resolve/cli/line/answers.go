package line

import (
	"fmt"
	"regexp"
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
	isDamage bool
	hits     []typedHit // none for a miss
}

// A typedHit is [UNIT:]DAMAGE[apN][hw].
type typedHit struct {
	target resolve.Name
	damage roll.Damage
	ap     *int // nil for that of the player's weapon
	heavy  bool
}

// takeAnswers gives each obstacle roll, and each word of damage, to the side or the player that it names.
func (g *Game) takeAnswers(words []Word) error {
	var damage []Word // the words that have hits
	for _, word := range words {
		a, err := parseAnswer(word.Value, g.typed.Command)
		if err != nil {
			return word.blame(err)
		}
		side, player, err := g.sideOrPlayer(word.Name)
		if err != nil {
			return word.blame(err)
		}
		atObstacle := slices.Contains(g.open, side)
		if player == nil && a.roll != nil && (atObstacle || !a.isDamage) {
			if err := g.checkRollIsDue(side, a.roll, edits{word.at: nil}); err != nil {
				return err
			}
			g.Sides[side].Attempt = a.roll
			continue
		}
		mustRoll := atObstacle && g.Sides[side].ObstacleTrait().Kind() == roll.Ask && !g.Decided()
		if mustRoll || !a.isDamage {
			total := "7"
			if a.roll != nil {
				total = a.roll.String()
			}
			return fmt.Errorf("%s: the round waits for the obstacle roll of %s, which is one total under its name, "+
				"as in %s", word, g.Sides[side].Name, g.example(side, total))
		}
		hits, err := g.aimHits(side, player, a.hits)
		if err == nil {
			err = g.Answer(side, player, hits)
		}
		if err != nil {
			return word.blame(err)
		}
		word.side = side
		if player != nil { // whose hits add up
			word.side = -1
		}
		if len(hits) > 0 {
			damage = append(damage, word)
		}
	}
	return g.checkDamageCounts(damage)
}

// sideOrPlayer looks for a side by the start of its name, then for a player,
// and then for a side by any of its words.
func (g *Game) sideOrPlayer(name resolve.Name) (side int, player *fight.Place, err error) {
	sides := g.roster.names
	if !g.HasTroops() || len(g.Names.beginning(name, sides)) > 0 {
		side, err = g.Names.find("side", name, sides)
		return side, nil, err
	}
	players := slices.DeleteFunc(g.Places(), func(at fight.Place) bool { return g.Unit(at).Kind != fight.Player })
	playerNames := unitNames(&g.Fight, players)
	at, err := g.Names.unit(&g.Fight, name, g.Places())
	switch {
	case err == nil && slices.Contains(players, at):
		return at.Side, &at, nil
	case err != nil && len(g.Names.fitting(name, playerNames)) > 0:
		return 0, nil, err
	case len(g.Names.fitting(name, sides)) > 0:
		side, err = g.Names.find("side", name, sides)
		return side, nil, err
	case err == nil:
		return 0, nil, fmt.Errorf("%s is no player, so the program rolls its attacks", g.Unit(at).Name)
	}
	_, err = g.Names.find("side or player", name, slices.Concat(sides, playerNames))
	return 0, nil, err
}

// aimHits finds the enemies that typed hits name.
func (g *Game) aimHits(side int, player *fight.Place, typed []typedHit) (hits []fight.TypedHit, _ error) {
	others := slices.DeleteFunc(g.Places(), func(at fight.Place) bool { return at.Side == side })
	enemies := slices.DeleteFunc(slices.Clone(others), func(at fight.Place) bool { return !g.Enemies(side, at.Side) })
	for _, t := range typed {
		hit := fight.TypedHit{Damage: t.damage, Heavy: t.heavy, By: player, WeaponAP: t.ap == nil}
		if t.ap != nil {
			hit.AP = *t.ap
		}
		if t.target != "" {
			at, err := g.Names.unit(&g.Fight, t.target, enemies)
			if ally, allyErr := g.Names.unit(&g.Fight, t.target, others); err != nil && allyErr == nil {
				return nil, fmt.Errorf("%s is an ally of %s", g.Unit(ally).Name, g.Sides[side].Name)
			}
			if err != nil {
				return nil, err
			}
			hit.Target = &at
		} else if player != nil && len(hits) > 0 {
			hit.Target = hits[len(hits)-1].Target
			hit.Follows = true
		}
		hits = append(hits, hit)
	}
	return hits, nil
}

// example is a value for a side, as short as it can be typed.
func (g *Game) example(side int, value string) string {
	return shell.Quote(g.Names.shortest(g.roster.names, side) + "=" + value)
}

// parseAnswer reads a roll or, for fire, also hits such as "12,7", "miss" or "Leutnant:9ap2".
func parseAnswer(value string, command Command) (a answer, _ error) {
	trait, rollErr := roll.ParseTrait(value)
	if rollErr == nil {
		a.roll = &trait
	}
	hits, hitsErr := parseHits(value)
	switch {
	case command == Fire && hitsErr == nil:
		a.hits, a.isDamage = hits, true
	case rollErr == nil:
	case command == Fire:
		return a, hitsErr
	default:
		return a, notCardOrRoll(value, rollErr)
	}
	return a, nil
}

func parseHits(list string) (hits []typedHit, _ error) {
	for item := range strings.SplitSeq(list, ",") {
		if isMiss(item) {
			continue
		}
		hit, err := parseHit(item)
		if err != nil {
			return nil, err
		}
		hits = append(hits, hit)
	}
	return hits, nil
}

// parseHit reads such as "12" or "Leutnant:9ap2".
func parseHit(item string) (hit typedHit, _ error) {
	value := item
	if colon := strings.LastIndexByte(item, ':'); colon >= 0 {
		hit.target = resolve.Name(item[:colon])
		value = item[colon+1:]
	}
	total, tags := cutDamageTags(value)
	if !text.IsDigits(total) {
		return hit, fmt.Errorf("%q is not a card, a roll or a hit: write 9C, 7, or damage such as 12,7, "+
			"miss, 14hw or UNIT:9ap2\nthe first letters of a name will do; one with a space needs quotes", item)
	}
	if err := hit.damage.UnmarshalText([]byte(total)); err != nil {
		return hit, err
	}
	hit.heavy = tags.heavy
	if tags.ap != "" {
		hit.ap = new(int)
		return hit, text.ParseNumber(hit.ap, tags.ap, 0, roll.MaxTotal)
	}
	return hit, nil
}

// damageTags are the ap2 and the hw that may follow damage.
type damageTags struct {
	ap    string // its digits
	heavy bool
}

var (
	heavyTag = regexp.MustCompile(`^hw ?| ?hw$`)
	apTag    = regexp.MustCompile(` ?ap ?\+?(\d+)$`)
)

// cutDamageTags takes the tags off damage, in either order. Anything else, such as
// the hw in the middle of 1hw2, stays with the damage, and so is refused.
func cutDamageTags(value string) (damage string, tags damageTags) {
	spellings := strings.NewReplacer(text.Translate("ap", "he"), "ap", "heavy", "hw", "כבד", "hw")
	damage = spellings.Replace(strings.ToLower(value))
	cutHeavy := func() {
		tags.heavy = tags.heavy || heavyTag.MatchString(damage)
		damage = heavyTag.ReplaceAllString(damage, "")
	}
	cutHeavy()
	if match := apTag.FindStringSubmatch(damage); match != nil {
		damage = strings.TrimSuffix(damage, match[0])
		tags.ap = match[1]
		cutHeavy()
	}
	return damage, tags
}

// isMiss takes "miss", or any start of it.
func isMiss(value string) bool {
	word := text.Term(value)
	return word != "" && strings.HasPrefix("miss", word)
}
