package companion

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// dice decides what one event leaves to chance: afresh, or as it was saved.
type dice struct {
	rand   *rand.Rand // nil in a replay
	saved  []string
	rolled []string
}

// next returns "" when a replay has run out of saved results, which no reader accepts.
func (d *dice) next(roll func(*rand.Rand) string) string {
	var result string
	if d.rand != nil {
		result = roll(d.rand)
	} else if len(d.rolled) < len(d.saved) {
		result = d.saved[len(d.rolled)]
	}
	d.rolled = append(d.rolled, result)
	return result
}

// start draws the number of a Chess960 start.
func (d *dice) start() (number int, err error) {
	const form = "start %d"
	result := d.next(func(r *rand.Rand) string { return fmt.Sprintf(form, r.IntN(board.Starts)) })
	if _, err := fmt.Sscanf(result, form, &number); err != nil || number < 0 || number >= board.Starts {
		return 0, errors.New("a Chess960 start is due")
	}
	return number, nil
}

// shuffle makes every shuffle that is due.
func (d *dice) shuffle(s *deck.State) error {
	for s.ShuffleDue() {
		if err := s.Shuffle(d.next(s.Roll)); err != nil {
			return err
		}
	}
	return nil
}
