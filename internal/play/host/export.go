package host

import (
	"context"

	"github.com/houserook/houserook/pgn"
)

// Export returns a game for the holder of a token to take away; with no token, for a spectator.
func (h *Host) Export(ctx context.Context, id, token string) (g *pgn.Game, err error) {
	err = h.visit(ctx, id, func(r *room) error {
		holder, err := r.holder(token)
		if err == nil {
			g, err = r.table.PGN(h.now(), r.table.SeatOf(holder))
		}
		return err
	})
	return g, err
}
