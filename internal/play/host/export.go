package host

import (
	"context"

	"github.com/houserook/houserook/pgn"
)

// Export returns a game to take away, which is the same for every seat and for a spectator.
func (h *Host) Export(ctx context.Context, id, token string) (g *pgn.Game, err error) {
	err = h.visit(ctx, id, func(r *room) error {
		_, err := r.holder(token)
		if err == nil {
			g, err = r.table.PGN()
		}
		return err
	})
	return g, err
}
