// Package director runs clubs and tournaments. It says who may do what in them, keeps each as a
// document in the store, has the host make their games, and counts those games' results.
//
// A document is saved together with the games that it pairs, and a result is counted together
// with the end of the wait for it. So whenever a server dies, and however many share the
// store, no game is made twice and no result is lost.
package director

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/background"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
)

// settleEvery is how soon what has come due is seen to, if no request comes first.
const settleEvery = time.Second

var errOnlyOrganiser = message.Wrap(club.ErrForbidden, "clubs.only-organiser")

// Director is safe for concurrent use.
type Director struct {
	store       *store.Store
	host        *host.Host
	clubs       *keeper[club.Club]
	tournaments *keeper[tournament.Tournament]
	// Close stops it. The host and the store go on.
	Close func()
}

// Caller is who makes a request. A token, if there is one, counts in place of the profile.
type Caller struct {
	host.Visitor
	Token string
}

// Start takes up whatever the store has waiting.
func Start(s *store.Store, h *host.Host, log *slog.Logger) *Director {
	d := &Director{store: s, host: h}
	d.clubs = newKeeper(d, store.ClubKind, message.Wrap(storage.ErrNotFound, "clubs.no-club"), clubDuties{})
	d.tournaments = newKeeper(d, store.TournamentKind, message.Wrap(storage.ErrNotFound, "tournaments.no-tournament"), tournamentDuties{d})
	d.Close = background.Start(func(ctx context.Context) {
		for failing := false; ctx.Err() == nil; _ = background.Sleep(ctx, settleEvery) {
			err := d.settle(ctx)
			if err != nil && !failing && ctx.Err() == nil {
				log.Error("clubs and tournaments are held up", "cause", err)
			}
			failing = err != nil
		}
	})
	return d
}

func (d *Director) settle(ctx context.Context) error {
	unsettled, err := d.store.Unsettled(ctx, int64(d.now()))
	for _, doc := range unsettled {
		settle := d.tournaments.settle
		if doc.Kind == store.ClubKind {
			settle = d.clubs.settle
		}
		if failure := settle(ctx, doc.ID); !errors.Is(failure, storage.ErrNotFound) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

func (d *Director) now() table.Millis { return table.Millis(d.store.Uptime()) }
