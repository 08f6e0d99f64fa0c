package host

import (
	"context"
	"slices"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// Listener follows a game for one seat, or as a spectator. Nothing is queued for
// it: it is woken, and then asks for the view, so a slow one costs no memory.
type Listener struct {
	// Companion says that it follows a companion table, whose views come from [Listener.NextCompanion].
	Companion bool

	live   *liveTable
	holder game.Seat
	token  storage.Hash
	wake   func()

	// What it was last given. The table's lock guards these.
	seen     table.Seen
	version  int
	presence presence
}

// Listen follows a game from position since, or from its start if that is -1.
// It calls wake, which must not block, whenever [Listener.Next] may have news.
func (h *Host) Listen(ctx context.Context, id, token string, since int, wake func()) (l *Listener, err error) {
	err = h.withTable(ctx, id, func(lt *liveTable) error {
		holder, err := lt.admit(ctx, token)
		if err != nil {
			return err
		}
		if holder == game.Nobody && lt.presence().spectators >= h.Spectators {
			return message.Wrap(ErrBusy, "host.too-many-spectators", "Limit", h.Spectators)
		}
		l = &Listener{Companion: lt.isCompanion, live: lt, holder: holder, token: storage.HashOf(TrimLink(token)), wake: wake, seen: table.Seen{Seq: since}}
		lt.listeners = append(lt.listeners, l)
		lt.presenceChanged()
		return nil
	})
	return l, err
}

func (lt *liveTable) wakeAll() {
	for _, l := range lt.listeners {
		l.wake()
	}
}

// Next puts the view in v, with only the log and chat that are new, if anything
// has changed since the last one or if always is set. It reports whether it did.
func (l *Listener) Next(ctx context.Context, v *table.View, always bool) (bool, error) {
	return l.ifNews(ctx, always, func(lt *liveTable) {
		*v = lt.view(l.holder, l.seen)
		l.seen = table.Seen{Seq: v.Seq, Messages: l.seen.Messages + len(v.Chat)}
	})
}

// NextCompanion is [Listener.Next] at a companion table, whose views are always whole.
func (l *Listener) NextCompanion(ctx context.Context, v *companion.View, always bool) (bool, error) {
	return l.ifNews(ctx, always, func(lt *liveTable) { *v = lt.companionView(l.holder) })
}

func (l *Listener) ifNews(ctx context.Context, always bool, read func(*liveTable)) (bool, error) {
	lt := l.live
	lt.mu.Lock()
	defer lt.unlock()
	if err := lt.load(ctx); err != nil {
		return false, err
	}
	if err := l.check(); err != nil {
		return false, err
	}
	present := lt.presence()
	if !always && l.version == lt.table.Version() && l.presence == present {
		return false, nil
	}
	l.version, l.presence = lt.table.Version(), present
	read(lt)
	return true, nil
}

// Act plays an action for the listener's seat, with the lag that the server measured.
func (l *Listener) Act(ctx context.Context, seq int, action string, lag time.Duration) error {
	lt := l.live
	lt.mu.Lock()
	defer lt.unlock()
	if lt.host.Peers != nil && lt.table != nil && seq != lt.table.Seq() {
		lt.behind = true // the player may have heard from another server
	}
	return lt.withRetries(ctx, func(lt *liveTable) error {
		if err := l.check(); err != nil {
			return err
		}
		return lt.act(ctx, lt.table.SeatOf(l.holder), seq, action, lag)
	})
}

// check fails once the listener's device has left its profile, and its token no longer holds the seat.
func (l *Listener) check() (err error) {
	if l.holder != game.Nobody {
		_, err = l.live.heldBy(l.token)
	}
	return err
}

// Close stops listening. It is the last call on a listener.
func (l *Listener) Close() {
	lt := l.live
	lt.mu.Lock()
	defer lt.unlock()
	lt.listeners = slices.DeleteFunc(lt.listeners, func(other *Listener) bool { return other == l })
	lt.presenceChanged()
}
