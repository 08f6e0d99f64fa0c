package host

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
)

// Order is a game that someone asks for.
type Order struct {
	Rules    rules.Set
	Opponent table.Opponent
	Seat     game.Seat // White or Black; anything else is left to chance
	Level    int       // the computer's
	Name     string
	Actions  []string // a record to play on from
}

// Create makes a game that belongs to a visitor.
func (h *Host) Create(ctx context.Context, order Order, v Visitor) (Ticket, error) {
	if order.Opponent == table.Here && !order.Seat.IsPlayer() {
		order.Seat = game.White
	}
	id, seat := h.NewID(), chooseSeat(order.Seat)
	setup := table.Setup{Rules: order.Rules, Opponent: order.Opponent, Actions: order.Actions}
	*setup.Players.Of(seat) = table.Player{Name: order.Name, Seated: true}
	other := setup.Players.Of(seat.Opponent())
	if other.Seated = order.Opponent != table.Friend; order.Opponent == table.Computer {
		other.Level = order.Level
	}
	t, err := h.newTable(id, setup)
	if err != nil {
		return Ticket{}, err
	}
	return h.saveNew(ctx, id, t, seat, v)
}

// CreateCompanion makes a companion table that belongs to a visitor.
func (h *Host) CreateCompanion(ctx context.Context, set rules.Set, wish game.Seat, v Visitor) (Ticket, error) {
	id, seat := h.NewID(), chooseSeat(wish)
	t, err := companion.New(id, set, seat, h.now(), secretRand())
	if err != nil {
		return Ticket{}, err
	}
	return h.saveNew(ctx, id, t, seat, v)
}

// chooseSeat leaves any wish but White or Black to chance.
func chooseSeat(wish game.Seat) game.Seat {
	if wish.IsPlayer() {
		return wish
	}
	return [...]game.Seat{game.White, game.Black}[rand.IntN(2)]
}

func (h *Host) saveNew(ctx context.Context, id string, t Table, seat game.Seat, v Visitor) (Ticket, error) {
	lt := h.lock(id)
	defer lt.unlock()
	lt.table, lt.used = t, time.Now()
	_, lt.isCompanion = t.(*companion.Table)
	ticket, key := lt.ticket(v, seat)
	return ticket, lt.save(ctx, []storage.Key{key})
}

func (h *Host) newTable(id string, setup table.Setup) (*table.Table, error) {
	setup.Date = time.Now().UTC().Truncate(time.Second)
	return table.New(id, setup, h.now(), h.Dice)
}
