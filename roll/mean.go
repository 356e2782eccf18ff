package roll

// Mean is the average total of the damage if no die aces.
func (d Damage) Mean() float64 {
	mean := float64(d.number)
	for _, die := range d.dice {
		mean += float64(die+1) / 2
	}
	return mean
}
