package table

import (
	"slices"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/test/expect"
)

func TestADrawOfferStandsUntilTheOpponentAnswersOrActs(t *testing.T) {
	s := sit(t, Friend, "chess")
	expect.Is(t, s.Draw(0, black, Accept), ErrRefused)
	expect.OK(t, s.Draw(0, white, Propose))
	expect.Is(t, s.Draw(0, white, Accept), ErrRefused)
	s.play("e2e4")
	expect.Equal(t, s.viewOf(black).Offers, Offers{Draw: white})
	s.play("e7e5")
	expect.Equal(t, s.viewOf(black).Offers, Offers{})

	expect.OK(t, s.Draw(0, white, Propose))
	expect.OK(t, s.Draw(0, black, Decline))
	expect.Equal(t, s.viewOf(white).Offers, Offers{Declined: &Declined{Draw, black}})
	expect.Is(t, s.Draw(0, white, Propose), ErrRefused)
	s.play("d2d4")
	expect.OK(t, s.Draw(0, white, Propose))
	expect.OK(t, s.Draw(0, black, Accept))
	s.ends("1/2-1/2", Agreement)
}

func TestAnOfferCanBeWithdrawn(t *testing.T) {
	s := sit(t, Friend, "chess")
	expect.OK(t, s.Draw(0, white, Propose))
	expect.OK(t, s.Draw(0, white, Decline))
	expect.Equal(t, s.viewOf(black).Offers, Offers{})
	expect.Is(t, s.Draw(0, black, Accept), ErrRefused)
}

func TestARepetitionIsClaimedWithoutConsent(t *testing.T) {
	s := sit(t, Friend, "[chess]\nclaim_draws = true")
	s.play("g1f3, g8f6, f3g1, f6g8, g1f3, g8f6, f3g1")
	expect.Is(t, s.Draw(0, black, Claim), ErrRefused)
	s.play("f6g8")
	expect.Equal(t, s.viewOf(white).Can.Claim, true)
	expect.OK(t, s.Draw(0, white, Claim))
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
		expect.Equal(t, []any{slices.Contains(s.viewOf(black).Can.ClaimWith, actions[1]), len(s.viewOf(white).Can.ClaimWith)}, []any{true, 0})
		expect.Is(t, s.ClaimDrawWith(0, white, actions[1], s.dice), ErrNotYourTurn)
		expect.Is(t, s.ClaimDrawWith(0, black, "e7e5", s.dice), ErrRefused)
		expect.Equal(t, s.Seq(), seq)
		expect.OK(t, s.ClaimDrawWith(0, black, actions[1], s.dice))
		expect.Equal(t, []any{s.Seq(), s.viewOf(white).Result}, []any{seq + 1, "1/2-1/2"})
	}
}

func TestTheComputerAnswersAnOfferOnceForEachPosition(t *testing.T) {
	s := sit(t, Computer, "chess")
	expect.OK(t, s.OfferDrawToComputer(0, white, false))
	expect.Equal(t, []any{s.viewOf(white).Offers, s.ComputerMustWeighDraw(white)}, []any{Offers{Declined: &Declined{Draw, black}}, false})
	expect.Is(t, s.OfferDrawToComputer(0, white, true), ErrRefused)
	s.play("e2e4")
	expect.OK(t, s.OfferDrawToComputer(0, white, true))
	s.ends("1/2-1/2", Agreement)
}

func TestATakebackNeedsAFriendsConsent(t *testing.T) {
	s := sit(t, Friend, "chess")
	expect.Is(t, s.Takeback(0, white, Propose), ErrRefused)
	s.play("e2e4, e7e5, g1f3")
	expect.OK(t, s.Takeback(0, black, Propose))
	expect.Is(t, s.Takeback(0, black, Accept), ErrRefused)
	expect.Equal(t, s.Seq(), 3)
	expect.OK(t, s.Takeback(0, white, Accept))
	v := s.View(0, black, Seen{Seq: 3})
	expect.Equal(t, []any{v.Seq, v.ToAct, v.LogFrom, len(v.Log)}, []any{4, black, 1, 0})

	expect.OK(t, s.Takeback(0, white, Propose))
	s.play("c7c5")
	expect.Is(t, s.Takeback(0, black, Accept), ErrRefused)
}

func TestATakebackNeedsNoConsentAloneAndKeepsTheChess960Start(t *testing.T) {
	for opponent, left := range map[Opponent]int{Computer: 1, Here: 2} {
		s := sit(t, opponent, "chess960")
		expect.Is(t, s.Takeback(0, white, Propose), ErrRefused)
		s.play("e2e4, e7e5")
		expect.OK(t, s.Takeback(0, white, Propose))
		expect.Equal(t, len(s.viewOf(white).Log), left)
	}
}

func TestUndoInDeckChessNeverPassesADrawOrTheTurn(t *testing.T) {
	for _, opponent := range []Opponent{Friend, Computer, Here} {
		s := sit(t, opponent, "base = 'deck'\n[deck]\nstarting_deck = { pawn = 9 }")
		start := s.viewOf(white).Cards
		s.play("pawn e2e4, pawn d2d4")
		expect.Is(t, s.Takeback(0, black, Propose), ErrRefused)
		expect.OK(t, s.Takeback(0, white, Propose))
		expect.OK(t, s.Takeback(0, white, Propose))
		expect.Equal(t, s.viewOf(white).Cards, start)
		expect.Is(t, s.Takeback(0, white, Propose), ErrRefused)

		s.play("pawn e2e4, end")
		for _, seat := range []game.Seat{white, black} {
			expect.Is(t, s.Takeback(0, seat, Propose), ErrRefused)
			expect.Is(t, s.Takeback(0, seat, Accept), ErrRefused)
		}
	}
}

func TestACardThatDrawsCannotBeUndoneButTheNextOneCan(t *testing.T) {
	// With five knights the draw finds no card, with six it takes one.
	for knights, undoable := range map[string]bool{"5": true, "6": false} {
		s := sit(t, Friend, "base = 'deck'\n[deck]\nstarting_deck = { knight = "+knights+" }")
		s.play("knight g1f3, knight b1c3")
		expect.OK(t, s.Takeback(0, white, Propose))
		expect.Equal(t, s.viewOf(white).Can.Undo, undoable)
	}
}

func TestARematchSwapsTheColoursOnce(t *testing.T) {
	s := sit(t, Friend, "three-check")
	expect.OK(t, s.Rename(0, white, "Ada"))
	_, err := s.Rematch(0, white, Propose, "early")
	expect.Is(t, err, ErrRefused)
	expect.OK(t, s.Resign(0, white))

	none, err := s.Rematch(0, white, Propose, "offered")
	expect.Equal(t, []any{none == nil, err}, []any{true, nil})
	setup, err := s.Rematch(0, black, Accept, "next")
	expect.OK(t, err)
	again, err := s.Rematch(0, black, Accept, "again")
	expect.Equal(t, []any{again == nil, err, s.viewOf(white).Rematch}, []any{true, nil, "next"})

	next, err := New("next", *setup, 0, s.dice)
	expect.OK(t, err)
	expect.Equal(t, []any{next.players.Black.Name, next.game.Rules(), next.PlayerID(black)}, []any{"Ada", s.game.Rules(), s.PlayerID(white)})
}
