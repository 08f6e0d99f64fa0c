package table

import "github.com/houserook/houserook/game"

// Seen says what a viewer has already, so that a view can leave it out.
type Seen struct {
	Seq      int // of the last view, or -1
	Messages int
}

// Nothing asks for a whole view.
var Nothing = Seen{Seq: -1}

// View returns what a seat may know now; [game.Nobody] is a spectator.
// Who is online is left for the caller to fill in.
func (t *Table) View(now Millis, seat game.Seat, seen Seen) View {
	v := View{
		ID:       t.id,
		Seq:      t.Seq(),
		Version:  t.version,
		Status:   t.Status(),
		Opponent: t.opponent,
		Players:  t.players,
		Clocks:   t.clock.view(now - t.uncharged(now)),
		Offers:   t.offers,
		Chat:     []Message{},
		Rematch:  t.rematch,
		Occasion: t.occasion,
	}
	if forfeits, awaited := t.noShowDeadline(); awaited {
		v.NoShowIn = max(forfeits-now, 1)
	}
	if v.Clocks != nil {
		v.Clocks.Covered = t.covered && v.Status == Playing
	}
	if t.archived != nil {
		v.View, v.ReadOnly = t.archived.view(seat), true
		return v
	}
	v.View = t.game.ViewFrom(seat, t.logSince(seen.Seq))
	if seat.IsPlayer() {
		v.Can, v.Unread = t.can(seat), *t.unread.of(seat)
		v.Chat = append(v.Chat, t.chat[min(seen.Messages, len(t.chat)):]...)
	}
	if v.Status == Over {
		v.ToAct, v.Phase, v.Claimable = game.Nobody, game.PhaseOver, ""
		v.Legal, v.Options = []string{}, []game.Option{}
		v.Result, v.Reason = t.result()
		v.Record = t.game.Record()
	}
	return v
}

// logSince returns how much of the log at seq is still part of the game. Every event is told anew when fog
// lifts, and all along at one device, where the viewer may be another player than at seq.
func (t *Table) logSince(seq int) int {
	if seq < 0 || seq > t.Seq() || t.hasFog && (t.Status() == Over || t.opponent == Here) {
		return 0
	}
	from := t.game.Len()
	for _, s := range t.steps[seq:] {
		from = min(from, s.kept)
	}
	return from
}

func (t *Table) result() (string, game.Reason) {
	outcome := t.outcome()
	if outcome.Reason == Aborted {
		return game.Outcome{}.Result(), Aborted
	}
	return outcome.Result(), outcome.Reason
}

func (t *Table) can(seat game.Seat) Can {
	can := Can{Chat: t.canChat(seat)}
	if t.Status() == Over {
		can.Rematch = t.isRematchable() && t.canOffer(seat, Rematch)
		return can
	}
	_, takeback := t.takebackTo(seat)
	can.Undo = takeback && !t.needsConsent()
	can.Takeback = takeback && t.needsConsent() && t.canOffer(seat, Takeback)
	can.Abort = t.canAbort(seat)
	if t.Status() == Playing {
		can.Resign = true
		can.Draw = t.canOffer(seat, Draw)
		can.Claim = t.game.Claimable() != ""
		if seat == t.ToAct() && !can.Claim {
			can.ClaimWith = t.game.ClaimingActions()
		}
		can.Hint = t.opponent == Computer && !t.inTournament() && seat == t.ToAct()
	}
	return can
}
