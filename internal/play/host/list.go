package host

import (
	"context"
	"encoding/json"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
)

// Listing is one of a profile's games.
type Listing struct {
	ID       string    `json:"id"`
	Seat     game.Seat `json:"seat"`
	YourTurn bool      `json:"your_turn"`
	Updated  time.Time `json:"updated"`
	table.Overview
	Unread int             `json:"unread,omitempty" doc:"How many messages this seat has yet to read."`
	Clocks *table.TimeLeft `json:"clocks,omitempty" doc:"Only while the game is in play on a clock."`
}

// Games lists a profile's games, or its companion tables, those that wait for it first.
func (h *Host) Games(ctx context.Context, profile storage.Profile, companions bool, limit, offset int) ([]Listing, error) {
	stored, err := h.Store.Games(ctx, profile, companions, limit, offset)
	if err != nil {
		return nil, err
	}
	games := make([]Listing, len(stored))
	for i, s := range stored {
		var summary table.Summary
		if err := json.Unmarshal(s.Summary, &summary); err != nil {
			return nil, err
		}
		seat := game.Seat(s.Seat)
		games[i] = Listing{s.ID, seat, s.Awaited, s.Updated, summary.Overview, summary.UnreadBy(seat), summary.TimeLeft(h.now())}
	}
	return games, nil
}
