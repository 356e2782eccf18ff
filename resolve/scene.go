package resolve

import "skirmish/cards"

// A Terrain is one kind of ground: the words for its obstacles, and for what blocks sight.
type Terrain struct {
	Obstacles Scenes
	Blocks    Scenes
}

// A Scene is a complication put into words.
type Scene struct {
	Text     string
	Disaster string // for an obstacle: what a failed roll brings; may be empty
}

// Scenes are the scenes for one kind of complication.
type Scenes []Scene

// Pick counts n scenes on from the first, going round. With none to pick from
// it gives the zero Scene.
func (s Scenes) Pick(n int) Scene {
	if len(s) == 0 {
		return Scene{}
	}
	return s[max(n, 0)%len(s)]
}

// scene picks the terrain's words for a complication. It takes no chance, so that
// every step of a round names the same obstacle. It counts on from the card's rank,
// so that two sides meet different scenes, and moves on with each round, so that
// one card does not bring the same scene again.
func (r *Round) scene(complication Complication, card cards.Card) Scene {
	const obstacleRanks, blockRanks = int(cards.Queen - 1), 2
	ground := &r.Rules.Terrain
	turn := r.Number - 1
	switch {
	case complication == Obstacle && len(ground.Obstacles) >= obstacleRanks+5:
		// In steps of one, five rounds would never reach the end of so long a list.
		return ground.Obstacles.Pick(int(card.Rank()-2) + turn*obstacleRanks)
	case complication == Obstacle:
		return ground.Obstacles.Pick(int(card.Rank()-2) + turn)
	case complication == SightBlocked && len(ground.Blocks) >= 2*blockRanks:
		// There are enough for two rounds in a row to have none in common.
		return ground.Blocks.Pick(int(card.Rank()-cards.King) + turn*blockRanks)
	case complication == SightBlocked:
		// The steps grow, so that on a short list no two cards always share a scene.
		return ground.Blocks.Pick(int(card.Rank()-cards.King) + turn*(turn+1)/2)
	}
	return Scene{}
}
