package roll

import "testing"

func TestMeanDamage(t *testing.T) {
	for written, want := range map[string]float64{"d4": 2.5, "2d6+1": 8, "d12+d8-2": 9, "13": 13} {
		var d Damage
		if err := d.UnmarshalText([]byte(written)); err != nil || d.Mean() != want {
			t.Errorf("the mean of %s is %v (%v), want %v", written, d.Mean(), err, want)
		}
	}
}
