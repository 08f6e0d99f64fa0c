package spelling

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"hand_size", "actions", "buys", "turn_limit"}
	for word, want := range map[string]string{
		"handsize": "hand_size", "ACTOINS": "actions", "buy": "buys", "limit": "turn_limit", "colour": "", "": "",
	} {
		if got, _ := Nearest(word, known); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
