package host

import (
	"context"
	"slices"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// Listener follows a game for one seat, or as a spectator. Nothing is queued for
// it: it is woken, and then asks for the view, so a slow one costs no memory.
type Listener struct {
	// Companion says that it follows a companion table, whose views come from [Listener.NextCompanion].
	Companion bool

	room   *room
	holder game.Seat
	wake   func()

	// What it was last given. The room's lock guards these.
	seen     table.Seen
	version  int
	presence presence
}

// Listen follows a game from position since, or from its start if that is -1.
// It calls wake, which must not block, whenever [Listener.Next] may have news.
func (h *Host) Listen(ctx context.Context, id, token string, since int, wake func()) (l *Listener, err error) {
	err = h.visit(ctx, id, func(r *room) error {
		holder, err := r.holder(token)
		if err != nil {
			return err
		}
		if holder == game.Nobody && r.presence().spectators >= h.Spectators {
			return message.Wrap(ErrBusy, "host.too-many-spectators", "Limit", h.Spectators)
		}
		l = &Listener{Companion: r.isCompanion, room: r, holder: holder, wake: wake, seen: table.Seen{Seq: since}}
		r.listeners = append(r.listeners, l)
		r.presenceChanged()
		return nil
	})
	return l, err
}

func (r *room) wakeAll() {
	for _, l := range r.listeners {
		l.wake()
	}
}

// Next puts the view in v, with only the log and chat that are new, if anything
// has changed since the last one or if always is set. It reports whether it did.
func (l *Listener) Next(ctx context.Context, v *table.View, always bool) (bool, error) {
	return l.ifNews(ctx, always, func(r *room) {
		*v = r.view(l.holder, l.seen)
		l.seen = table.Seen{Seq: v.Seq, Messages: l.seen.Messages + len(v.Chat)}
	})
}

// NextCompanion is [Listener.Next] at a companion table, whose views are always whole.
func (l *Listener) NextCompanion(ctx context.Context, v *companion.View, always bool) (bool, error) {
	return l.ifNews(ctx, always, func(r *room) { *v = r.companionView(l.holder) })
}

func (l *Listener) ifNews(ctx context.Context, always bool, read func(*room)) (bool, error) {
	r := l.room
	r.mu.Lock()
	defer r.unlock()
	if err := r.load(ctx); err != nil {
		return false, err
	}
	present := r.presence()
	if !always && l.version == r.table.Version() && l.presence == present {
		return false, nil
	}
	l.version, l.presence = r.table.Version(), present
	read(r)
	return true, nil
}

// Act plays an action for the listener's seat, with the lag that the server measured.
func (l *Listener) Act(ctx context.Context, seq int, action string, lag time.Duration) error {
	r := l.room
	r.mu.Lock()
	defer r.unlock()
	if r.host.Peers != nil && r.table != nil && seq != r.table.Seq() {
		r.behind = true // the player may have heard from another server
	}
	return r.attempt(ctx, func(r *room) error { return r.act(ctx, r.table.SeatOf(l.holder), seq, action, lag) })
}

// Close stops listening. It is the last call on a listener.
func (l *Listener) Close() {
	r := l.room
	r.mu.Lock()
	defer r.unlock()
	r.listeners = slices.DeleteFunc(r.listeners, func(other *Listener) bool { return other == l })
	r.presenceChanged()
}
