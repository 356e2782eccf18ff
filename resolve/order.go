package resolve

// TurnOrder lists the sides' indexes by their highest cards, and those without one last.
func (r *Round) TurnOrder() []int { return r.AppendTurnOrder(nil) }

// AppendTurnOrder is [Round.TurnOrder] in the caller's memory.
func (r *Round) AppendTurnOrder(order []int) []int {
	for side := range r.Sides {
		card, place := r.Sides[side].Hand.Top(), len(order)
		order = append(order, side)
		for range side { // an insertion sort, which a simulation finds the quickest for so few
			if r.Sides[order[place-1]].Hand.Top() >= card {
				break
			}
			order[place-1], order[place] = side, order[place-1]
			place--
		}
	}
	return order
}

// Order lists the sides that hold a card, highest first.
func (r Round) Order() []Side {
	var order []Side
	for _, i := range r.TurnOrder() {
		if side := r.Sides[i]; len(side.Hand) > 0 && !side.Absent() {
			order = append(order, side)
		}
	}
	return order
}
