package table

import (
	"unicode"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
)

// Draw answers about a draw. One that the rules let a player claim needs no consent.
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
		return refused("there is no draw to claim in this position")
	}
	agreed := answer == Propose && (t.opponent == Here || t.opponent == Computer && t.takesDraw(seat.Opponent()))
	if !agreed {
		var err error
		if agreed, err = t.negotiate(now, seat, Draw, answer); err != nil {
			return err
		}
	}
	switch {
	case agreed:
		t.end(now, seat, Agreement, game.Nobody)
	case t.opponent == Computer:
		t.record(Event{Kind: kindDecline, At: now, By: seat.Opponent(), Offer: Draw})
	}
	return nil
}

// The computer takes a draw when it is this many pawns behind, or is not ahead after this move.
const (
	hopelessDeficit = 2
	longGame        = 40
)

func (t *Table) takesDraw(computer game.Seat) bool {
	lead := whitesLead(t.game.Board())
	if computer == game.Black {
		lead = -lead
	}
	return lead <= -hopelessDeficit || lead <= 0 && t.turn() > longGame
}

var worth = map[board.Role]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9}

// whitesLead counts the material on a FEN's board in pawns, with a ranked piece as its plain kind.
func whitesLead(pieces string) int {
	lead := 0
	for _, letter := range pieces {
		value := worth[board.RoleOfLetter(byte(unicode.ToUpper(letter))).Kind()]
		if unicode.IsLower(letter) {
			value = -value
		}
		lead += value
	}
	return lead
}
