package table

import (
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
)

// Draw answers about a draw. One that the rules let a player claim needs no consent.
// An offer to the computer goes by [Table.OfferDrawToComputer].
func (t *Table) Draw(now Millis, seat game.Seat, answer Answer) error {
	if err := t.inPlay(); err != nil {
		return err
	}
	claimable := t.game.Claimable()
	switch {
	case claimable != "" && (answer == Claim || answer == Propose):
		t.end(now, seat, claimable, game.Nobody)
		return nil
	case answer == Claim:
		return message.Wrap(ErrRefused, "table.no-claim")
	case answer != Propose || t.opponent != Here:
		if agreed, err := t.negotiate(now, seat, Draw, answer); !agreed {
			return err
		}
	}
	t.end(now, seat, Agreement, game.Nobody)
	return nil
}

// ComputerMustWeighDraw reports whether an offer of a draw by this seat would be put to the computer.
func (t *Table) ComputerMustWeighDraw(seat game.Seat) bool {
	return t.opponent == Computer && t.Status() == Playing && t.canOffer(seat, Draw) && t.game.Claimable() == ""
}

// OfferDrawToComputer makes an offer together with the computer's answer, which takes a search.
func (t *Table) OfferDrawToComputer(now Millis, seat game.Seat, accepted bool) error {
	if err := t.Draw(now, seat, Propose); err != nil || t.Status() == Over {
		return err
	}
	if accepted {
		return t.Draw(now, seat.Opponent(), Accept)
	}
	return t.Draw(now, seat.Opponent(), Decline)
}

// ClaimDrawWith plays an action and claims the draw that it brings about, so that the
// opponent can't play on in between (FIDE 9.2.1.1 and 9.3.1). A wrong claim plays nothing.
func (t *Table) ClaimDrawWith(now Millis, seat game.Seat, action string, dice Dice) error {
	if err := t.inPlay(); err != nil {
		return err
	}
	switch {
	case seat != t.ToAct():
		return ErrNotYourTurn
	case !slices.Contains(t.game.ClaimingActions(), action):
		return message.Wrap(ErrRefused, "table.no-claim-with-move")
	}
	if err := t.Act(now, seat, t.Seq(), action, 0, dice); err != nil || t.Status() == Over {
		return err
	}
	return t.Draw(now, seat, Claim)
}
