package companion

import (
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/rulestest"
)

func withEffects(t *testing.T, keys string) *testTable {
	return dealt(t, "deck.starting_deck = { x = 5 }\n[deck.cards.x]\n"+keys)
}

func TestACardAsksWhatHappenedOnTheBoard(t *testing.T) {
	s := withEffects(t, "effects = [{ move = 'N' }, { freeze = 'any' }, { coins = 2, if = 'captured' }]\non_loss = [{ buys = 1 }]").do(white, "x")
	expect.Equal(t, s.choicesOf(white), "done, move")
	expect.Equal(t, s.do(white, "move").viewOf(white).Choice.Question, "took")
	expect.Equal(t, s.do(white, "option 1").choicesOf(white), "done, freeze")
	s.refuses(white, "table undo", table.ErrRefused) // Black has shown its hand
	expect.Equal(t, s.do(white, "freeze").viewOf(white).Choice.Question, "captured")
	expect.Equal(t, s.do(white, "option 1").viewOf(white).Coins, 2)
	expect.Equal(t, s.do(white, "end").viewOf(black).Buys, 6)
}

func TestTheOtherPlayerAnswersAnAttack(t *testing.T) {
	s := withEffects(t, "effects = [{ discard_to = 4, who = 'opponent' }]").do(white, "x")
	v := s.viewOf(black)
	expect.Equal(t, []any{v.ToAct, v.TurnOf, s.choicesOf(black), s.choicesOf(white)}, []any{game.Black, game.White, "pick x", ""})
	s.refuses(white, "end", table.ErrNotYourTurn)
	expect.Equal(t, s.do(black, "pick x").viewOf(white).Black.Hand, 4)
}

func TestWhatWaitsForATurnWaitsForItsCheck(t *testing.T) {
	s := withEffects(t, "effects = [{ move = 'K' }, { next_turn = [{ coins = 2 }] }]").do(white, "x", "done", "end")
	s.do(black, "x", "move", "declare check", "end")
	expect.Equal(t, []any{s.viewOf(white).Coins, s.choicesOf(white)}, []any{0, "escape, x"})
	expect.Equal(t, s.do(white, "x").choicesOf(white), "move")
	expect.Equal(t, s.do(white, "move").viewOf(white).Coins, 2)
}

func TestRandomTapsOnRandomCardsReplay(t *testing.T) {
	for seed := range uint64(12) {
		s := seated(t, rulestest.WithEffects(rand.New(rand.NewPCG(seed, 0)), rules.Default(rules.BaseDeck)))
		for range 300 {
			s.tap()
		}
		events, err := s.Unsaved()
		expect.OK(t, err)
		restored, err := Restore("id", events)
		expect.OK(t, err)
		expect.Equal(t, asJSON(t, restored.View(s.at, game.White)), asJSON(t, s.View(s.at, game.White)))
	}
}
