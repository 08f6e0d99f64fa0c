package table

import (
	"slices"
	"testing"

	"github.com/houserook/houserook/game"
)

func TestADrawOfferStandsUntilTheOpponentAnswersOrActs(t *testing.T) {
	s := sit(t, Friend, "chess")
	s.fails(s.Draw(0, black, Accept), ErrRefused)
	s.ok(s.Draw(0, white, Propose))
	s.fails(s.Draw(0, white, Accept), ErrRefused)
	s.play("e2e4")
	s.equal(s.look(black).Offers, Offers{Draw: white})
	s.play("e7e5")
	s.equal(s.look(black).Offers, Offers{})

	s.ok(s.Draw(0, white, Propose))
	s.ok(s.Draw(0, black, Decline))
	s.equal(s.look(white).Offers, Offers{Declined: &Declined{Draw, black}})
	s.fails(s.Draw(0, white, Propose), ErrRefused)
	s.play("d2d4")
	s.ok(s.Draw(0, white, Propose))
	s.ok(s.Draw(0, black, Accept))
	s.ends("1/2-1/2", Agreement)
}

func TestAnOfferCanBeWithdrawn(t *testing.T) {
	s := sit(t, Friend, "chess")
	s.ok(s.Draw(0, white, Propose))
	s.ok(s.Draw(0, white, Decline))
	s.equal(s.look(black).Offers, Offers{})
	s.fails(s.Draw(0, black, Accept), ErrRefused)
}

func TestARepetitionIsClaimedWithoutConsent(t *testing.T) {
	s := sit(t, Friend, "[chess]\nclaim_draws = true")
	s.play("g1f3, g8f6, f3g1, f6g8, g1f3, g8f6, f3g1")
	s.fails(s.Draw(0, black, Claim), ErrRefused)
	s.play("f6g8")
	s.equal(s.look(white).Can.Claim, true)
	s.ok(s.Draw(0, white, Claim))
	s.ends("1/2-1/2", game.Repetition)
}

func TestADrawIsClaimedWithTheMoveThatBringsItAbout(t *testing.T) {
	for ruleFile, actions := range map[string][2]string{
		"chess.claim_draws = true":                                       {"g1f3, g8f6, f3g1, f6g8, g1f3, g8f6, f3g1", "f6g8"},
		"base = 'deck'\nchess.claim_draws = true\nchess.quiet_limit = 1": {"end", "end"},
	} {
		s := sit(t, Friend, ruleFile)
		s.play(actions[0])
		seq := s.Seq()
		s.equal([]any{slices.Contains(s.look(black).Can.ClaimWith, actions[1]), len(s.look(white).Can.ClaimWith)}, []any{true, 0})
		s.fails(s.ClaimDrawWith(0, white, actions[1], s.dice), ErrNotYourTurn)
		s.fails(s.ClaimDrawWith(0, black, "e7e5", s.dice), ErrRefused)
		s.equal(s.Seq(), seq)
		s.ok(s.ClaimDrawWith(0, black, actions[1], s.dice))
		s.equal([]any{s.Seq(), s.look(white).Result}, []any{seq + 1, "1/2-1/2"})
	}
}

func TestTheComputerAnswersAnOfferOnceForEachPosition(t *testing.T) {
	s := sit(t, Computer, "chess")
	s.ok(s.OfferDrawToComputer(0, white, false))
	s.equal([]any{s.look(white).Offers, s.ComputerMustWeighDraw(white)}, []any{Offers{Declined: &Declined{Draw, black}}, false})
	s.fails(s.OfferDrawToComputer(0, white, true), ErrRefused)
	s.play("e2e4")
	s.ok(s.OfferDrawToComputer(0, white, true))
	s.ends("1/2-1/2", Agreement)
}

func TestATakebackNeedsAFriendsConsent(t *testing.T) {
	s := sit(t, Friend, "chess")
	s.fails(s.Takeback(0, white, Propose), ErrRefused)
	s.play("e2e4, e7e5, g1f3")
	s.ok(s.Takeback(0, black, Propose))
	s.fails(s.Takeback(0, black, Accept), ErrRefused)
	s.equal(s.Seq(), 3)
	s.ok(s.Takeback(0, white, Accept))
	v := s.View(0, black, Seen{Seq: 3})
	s.equal([]any{v.Seq, v.ToAct, v.LogFrom, len(v.Log)}, []any{4, black, 1, 0})

	s.ok(s.Takeback(0, white, Propose))
	s.play("c7c5")
	s.fails(s.Takeback(0, black, Accept), ErrRefused)
}

func TestATakebackNeedsNoConsentAloneAndKeepsTheChess960Start(t *testing.T) {
	for opponent, left := range map[Opponent]int{Computer: 1, Here: 2} {
		s := sit(t, opponent, "chess960")
		s.fails(s.Takeback(0, white, Propose), ErrRefused)
		s.play("e2e4, e7e5")
		s.ok(s.Takeback(0, white, Propose))
		s.equal(len(s.look(white).Log), left)
	}
}

func TestUndoInDeckChessNeverPassesADrawOrTheTurn(t *testing.T) {
	for _, opponent := range []Opponent{Friend, Computer, Here} {
		s := sit(t, opponent, "base = 'deck'\n[deck]\nstarting_deck = { pawn = 9 }")
		start := s.look(white).Cards
		s.play("pawn e2e4, pawn d2d4")
		s.fails(s.Takeback(0, black, Propose), ErrRefused)
		s.ok(s.Takeback(0, white, Propose))
		s.ok(s.Takeback(0, white, Propose))
		s.equal(s.look(white).Cards, start)
		s.fails(s.Takeback(0, white, Propose), ErrRefused)

		s.play("pawn e2e4, end")
		for _, seat := range []game.Seat{white, black} {
			s.fails(s.Takeback(0, seat, Propose), ErrRefused)
			s.fails(s.Takeback(0, seat, Accept), ErrRefused)
		}
	}
}

func TestACardThatDrawsCannotBeUndoneButTheNextOneCan(t *testing.T) {
	// With five knights the draw finds no card, with six it takes one.
	for knights, undoable := range map[string]bool{"5": true, "6": false} {
		s := sit(t, Friend, "base = 'deck'\n[deck]\nstarting_deck = { knight = "+knights+" }")
		s.play("knight g1f3, knight b1c3")
		s.ok(s.Takeback(0, white, Propose))
		s.equal(s.look(white).Can.Undo, undoable)
	}
}

func TestARematchSwapsTheColoursOnce(t *testing.T) {
	s := sit(t, Friend, "three-check")
	s.ok(s.Rename(0, white, "Ada"))
	_, err := s.Rematch(0, white, Propose, "early")
	s.fails(err, ErrRefused)
	s.ok(s.Resign(0, white))

	none, err := s.Rematch(0, white, Propose, "offered")
	s.equal([]any{none == nil, err}, []any{true, nil})
	setup, err := s.Rematch(0, black, Accept, "next")
	s.ok(err)
	again, err := s.Rematch(0, black, Accept, "again")
	s.equal([]any{again == nil, err, s.look(white).Rematch}, []any{true, nil, "next"})

	next, err := New("next", *setup, 0, s.dice)
	s.ok(err)
	s.equal([]any{next.players.Black.Name, next.game.Rules(), next.PlayerID(black)}, []any{"Ada", s.game.Rules(), s.PlayerID(white)})
}
