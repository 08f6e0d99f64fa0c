package spelling

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"hand_size", "actions", "buys", "turn_limit", "repetition", "draw", "castling"}
	for word, want := range map[string]string{
		"handsize": "hand_size", "ACTOINS": "actions", "buy": "buys", "limit": "turn_limit", "colour": "", "": "",
		"reaction": "", "withdrawal": "", "stacking": "", "repitition": "repetition", "hand": "hand_size",
	} {
		if got, _ := Nearest(word, known); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
