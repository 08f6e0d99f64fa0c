package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/test/expect"
)

// under plays actions from a FEN, or from the usual start, with some keys of [chess].
func under(t *testing.T, keys, fen, actions string) *game.Game {
	t.Helper()
	if fen != "" {
		keys = strings.TrimPrefix(keys+`, "start": "`+fen+`"`, ", ")
	}
	return play(t, `{"chess": {`+keys+`}}`, actions)
}

const (
	captureKing = `"goal": "capture-king"`
	withDuck    = captureKing + `, "duck": true`
	withFog     = captureKing + `, "fog": true`
	twoMoves    = `"turns": [2]`
	exploding   = `"explosions": true`
	racing      = `"goal": "race"`
)

func TestGoals(t *testing.T) {
	for _, c := range []struct{ name, keys, fen, actions, want string }{
		{"a kingless side loses with its last piece", "", "4k3/4P3/8/8/8/8/8/8 b", "e8e7", "0-1 no-pieces"},
		{"and can mate", "", "k7/2P5/PP6/8/8/8/8/8 w", "c7c8q", "1-0 checkmate"},
		{"a lone king is enough against it", "", "4k3/8/8/8/8/8/8/N7 w", "", "* "},
		{"a king is captured", captureKing, "", "e2e4, f7f6, d1h5, a7a6, h5e8", "1-0 king-captured"},
		{"fool's mate is no end without check", captureKing, "", "f2f3, e7e5, g2g4, d8h4", "* "},
		{"bare kings play on", captureKing, "k7/8/8/8/8/8/8/K7 w", "", "* "},
		{"losing the king is not losing all", `"goal": "capture-all"`, "kn6/8/8/8/8/8/8/R7 w", "a1a8", "* "},
		{"capturing all", `"goal": "capture-all"`, "k7/8/8/8/8/8/8/R7 w", "a1a8", "1-0 no-pieces"},
		{"a pocket is not nothing", `"goal": "capture-all", "drops": true`, "k7/8/8/8/8/8/8/R7[n] w", "a1a8", "* "},
		{"losing all", `"goal": "lose-all"`, "k7/8/8/8/8/8/8/R7 w", "a1a8", "0-1 no-pieces"},
		{"a kind dies out", `"goal": "extinction"`, "kn6/8/8/8/8/8/8/KR6 w", "b1b8", "1-0 extinction"},
		{"promoting the last pawn is extinction too", `"goal": "extinction"`, "k7/7P/8/8/8/8/8/K7 w", "h7h8q", "0-1 extinction"},
		{"a pawn promotes", `"goal": "promote"`, "8/p6P/8/8/8/8/8/8 w", "h7h8n", "1-0 promoted"},
		{"or takes the last piece", `"goal": "promote"`, "8/8/8/p7/1P6/8/8/8 w", "b4a5", "1-0 no-pieces"},
		{"a queen that began there has not promoted", `"goal": "promote"`, "7Q/p7/8/8/8/8/P7/8 b", "", "* "},
		{"Black wins a race at once", racing, "8/k6K/8/8/8/8/8/8 b", "a7a8", "0-1 race"},
		{"White waits for the reply", racing, "8/k6K/8/8/8/8/8/8 w", "h7h8", "* "},
		{"which draws", racing, "8/k6K/8/8/8/8/8/8 w", "h7h8, a7a8", "1/2-1/2 race"},
		{"or loses", racing, "8/k6K/8/8/8/8/8/8 w", "h7h8, a7a6", "1-0 race"},
		{"there is none from afar", racing, "8/7K/k7/8/8/8/8/8 w", "h7h8", "1-0 race"},
		{"arriving ends a long turn", racing + ", " + twoMoves, "8/k6K/8/8/8/8/8/8 w", "h7h8, a7a8", "1/2-1/2 race"},
		{"a small board's race ends on its last row", racing, "5/4K/5/k4/5 w", "e4e5", "1-0 race"},
		{"a blast wins even out of check", exploding, "3qk3/8/8/8/8/8/8/r2RK2r w", "d1d8", "1-0 explosion"},
		{"a lone knight may still explode a king", exploding, "k7/8/8/8/8/8/8/KN6 w", "", "* "},
		{"bare kings can't", exploding, "k7/8/8/8/8/8/8/K7 w", "", "1/2-1/2 insufficient-material"},
		{"a blast that takes both kings draws", exploding + ", " + captureKing, "8/8/8/3kK3/8/8/8/8 w", "e5d5", "1/2-1/2 king-captured"},
		{"with drops no material is too little", `"drops": true`, "k7/8/8/8/8/8/8/K7 w", "", "* "},
		{"a drop may mate", `"drops": true`, "7k/6pp/8/8/8/8/8/K7[R] w", "R@a8", "1-0 checkmate"},
		{"a position recurs across captures", `"drops": true, "repetition": 2`, "k7/8/8/8/8/8/8/K7[Nn] w", "N@b7, a8b7, a1b1, N@b2, b1b2, b7a8, b2a1, a8b8, a1b1, b8a7, b1a1, a7a8", "1/2-1/2 repetition"},
		{"running out of moves within a turn is stalemate", `"goal": "promote", ` + twoMoves, "8/p7/8/P7/8/8/8/8 w", "a5a6", "1/2-1/2 stalemate"},
		{"the middle of a small board is its hill", `"hill": true`, "k4/5/5/2K2/5 w", "c2c3", "1-0 hill"},
		{"capturing the king needs no duck after it", withDuck, "k7/8/8/8/8/8/8/R6K w", "a1a8", "1-0 king-captured"},
	} {
		outcome := under(t, c.keys, c.fen, c.actions).Outcome()
		if got := outcome.Result() + " " + string(outcome.Reason); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWhatTheRulesAllow(t *testing.T) {
	const (
		castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
		passing = "k7/3p3p/8/4P3/8/8/7P/K7 b"
	)
	for _, c := range []struct{ name, keys, fen, actions, legal, illegal string }{
		{"without check a king castles through attack", captureKing, "k3rrr1/8/8/8/8/8/8/4K2R w K", "", "e1g1 e1f1", ""},
		{"one king castles, and another's move costs no right", `"goal": "capture-all"`, "k7/8/8/8/8/8/8/K3K2R w K", "a1b1, a8a7", "e1g1", ""},
		{"a pawn may become a king", `"goal": "capture-all", "promote_to": "QK"`, "k7/7P/8/8/8/8/8/K7 w", "", "h7h8k h7h8q", "h7h8r"},
		{"a check ends castling", `"castle_after_check": false`, "r3k3/8/8/8/8/8/3B4/4K2R b K", "a8a1, d2c1, a1a8", "e1f1", "e1g1"},
		{"a pawn promotes to what is lost", `"promote_to_lost": true`, "k1r5/7P/8/8/8/8/7B/K1N5 b", "c8c1, a1a2, a8b7", "h7h8n", "h7h8q h7h8b"},
		{"and else it waits", `"promote_to_lost": true`, "k7/7P/8/8/8/8/8/K1N5 w", "", "a1a2", "h7h8n h7h8q"},
		{"only captures", `"must_capture": true`, "", "e2e4, d7d5", "e4d5", "e4e5 g1f3"},
		{"but not one that is pinned", `"must_capture": true`, "k3r3/8/8/8/3p4/8/4N3/4K3 w", "", "e1d1", "e2d4"},
		{"no move attacks the king, even by discovery", `"may_check": false`, "k7/8/8/8/N7/8/8/R6K w", "", "a1a3", "a4c3 a4b6"},
		{"nor does a drop", `"may_check": false, "drops": true`, "k7/8/8/8/8/8/8/7K[R] w", "", "R@b2", "R@a2"},
		{"no pawn is dropped on an end row", `"drops": true`, "k4/5/5/5/4K[P] w", "", "P@c2 P@c4", "P@c1 P@c5"},
		{"a dropped rook can't castle", `"drops": true`, "k7/8/8/8/8/8/8/4K3[R] w", "R@h1, a8a7", "h1h2", "e1g1"},
		{"a hole stops a slide, and not a leap", `"holes": ["a4", "b2", "c2"]`, "7k/8/8/8/8/8/8/RN5K w", "", "a1a3 b1c3", "a1a4 a1a5"},
		{"a hole shields a king", `"holes": ["e4"]`, "k3r3/8/8/8/8/8/4N3/4K3 w", "", "e2c3", ""},
		{"a hole bars a double step", `"holes": ["e3"]`, "", "", "d2d4", "e2e3 e2e4"},
		{"a narrow board has no castling", "", "r3k1r/7/7/7/R3K1R w KQkq", "", "e1f1", "e1g1 e1c1"},
		{"a low board has", "", "r3k2r/pppppppp/8/PPPPPPPP/R3K2R b KQkq", "", "e5g5 e5c5", ""},
		{"a step from the first row is not taken en passant", "", "k7/8/8/8/8/3p4/8/4P2K w", "e1e3", "d3d2", "d3e2"},
		{"a torpedo is", `"double_step": "anywhere"`, "k7/8/3p4/8/4P3/8/8/7K w", "e4e6", "d6e5", ""},
		{"a double step may promote", `"double_step": "anywhere"`, "k7/8/4P3/8/8/8/8/7K w", "", "e6e8q", "e6e8"},
		{"the mover goes on", twoMoves, "", "e2e4", "e4e5", "e7e5"},
		{"each move is legal alone", twoMoves, "k2r4/8/8/8/8/8/8/4K3 w", "", "e1e2", "e1d1"},
		{"a check ends the turn", twoMoves, "k7/8/8/8/8/8/8/1R5K w", "b1a1", "a8b8", "h1h2"},
		{"en passant against the last move", twoMoves, passing, "h7h6, d7d5", "e5d6", ""},
		{"not against the first", twoMoves, passing, "d7d5, h7h6", "e5e6", "e5d6"},
		{"nor by the second", twoMoves, passing, "h7h6, d7d5, h2h3", "e5e6", "e5d6"},
		{"turns grow", `"progressive": true`, "", "a2a3, a7a6, a6a5, b2b3, b3b4", "h2h3", "h7h6"},
		{"the last length repeats", `"turns": [1, 2]`, "", "a2a3, a7a6, a6a5, b2b3, b3b4", "h7h6", "h2h3"},
		{"the duck is due", withDuck, "", "e2e4", "duck_e2 duck_e5", "duck_e4 e7e5 d2d4"},
		{"it blocks", withDuck, "", "e2e4, duck e6", "d7d5", "e7e6 e7e5"},
		{"it must move", withDuck, "", "e2e4, duck e6, d7d5", "duck_e5", "duck_e6"},
		{"en passant outlasts it", withDuck, passing, "d7d5, duck d7", "e5d6", ""},
		{"unless it is in the way", withDuck, passing, "d7d5, duck d6", "e5e6", "e5d6"},
		{"it bars castling", withDuck, castles, "a1a2, duck f8", "e8c8", "e8g8"},
		{"under fog a drop needs a square in sight", withFog + `, "drops": true`, "k7/8/8/8/8/8/8/K7[N] w", "", "N@b2", "N@c3"},
	} {
		legal := under(t, c.keys, c.fen, c.actions).Legal()
		for want, actions := range map[bool]string{true: c.legal, false: c.illegal} {
			for action := range strings.FieldsSeq(actions) {
				if slices.Contains(legal, strings.ReplaceAll(action, "_", " ")) != want {
					t.Errorf("%s: %s is legal: %v", c.name, action, !want)
				}
			}
		}
	}
}

func TestWhatAMoveLeaves(t *testing.T) {
	const advanced = `{"base": "advanced", "chess": {`
	for _, c := range []struct{ name, set, actions, want string }{
		{"a blast spares pawns", `{"chess": {"explosions": true, "start": "k7/8/3pn3/3bp3/5R2/5N2/8/K7 w"}}`, "f3e5", "k7/8/3p4/8/8/8/8/K7"},
		{"only the victim of a blast is pocketed", `{"chess": {"explosions": true, "drops": true, "start": "k7/8/4n3/4p3/8/5N2/8/K7 w"}}`, "f3e5", "k7/8/8/8/8/8/8/K7[P]"},
		{"a promoted piece is marked", `{"chess": {"drops": true, "start": "k6r/4P3/8/8/8/8/8/K7 w"}}`, "e7e8q", "k3Q~2r/8/8/8/8/8/8/K7[]"},
		{"and pocketed as a pawn", `{"chess": {"drops": true, "start": "k6r/4P3/8/8/8/8/8/K7 w"}}`, "e7e8q, h8e8", "k3r3/8/8/8/8/8/8/K7[p]"},
		{"a rank is pocketed plain", advanced + `"drops": true, "start": "k7/8/8/4l3/8/5N2/8/K7 w"}}`, "f3e5", "k7/8/8/4N3/8/8/8/K7[N]"},
		{"a drop earns by check", advanced + `"drops": true, "start": "k7/8/8/8/8/8/8/7K[R] w"}}`, "R@a1", "k7/8/8/8/8/8/8/T6K[]"},
		{"and not by its row", advanced + `"drops": true, "start": "k7/8/8/8/8/8/8/7K[P] w"}}`, "P@e6", "k7/8/4P3/8/8/8/8/7K[]"},
		{"a row beyond the board is the far row", advanced + `"start": "k4/5/2N2/5/4K w"}}`, "c3d5", "k2L1/5/5/5/4K"},
		{
			"pockets are in order", `{"chess": {"drops": true, "start": "k7/8/8/8/8/8/8/7K[pZPMqNQ] w"}, "pieces": {"z": {"letter": "Z", "moves": "C"}, "m": {"letter": "M", "moves": "W"}}}`,
			"", "k7/8/8/8/8/8/8/7K[QNPMZqp]",
		},
		{"the duck is a star", `{"chess": {` + withDuck + `}}`, "e2e4, duck e5", "rnbqkbnr/pppppppp/8/4*3/4P3/8/PPPP1PPP/RNBQKBNR"},
	} {
		if got := play(t, c.set, c.actions).Board(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestTheRulesMixWithCards(t *testing.T) {
	withCards := func(keys, actions string) *game.Game {
		return play(t, `{"base": "deck", "chess": {`+keys+`}, "deck": {`+jokers+`}}`, deal+actions)
	}
	duck := withCards(withDuck, ", joker e2e4, end")
	expect.Equal(t, []any{duck.View(game.White).Phase, len(duck.Legal()), duck.Legal()[0]}, []any{game.PhaseDuck, 32, "duck a3"})
	duck = withCards(withDuck, ", joker e2e4, end, duck e6, shuffle joker joker")
	expect.Equal(t, []any{duck.ToAct(), slices.Contains(duck.Legal(), "joker e7e5")}, []any{game.Black, false})

	long := withCards(`"turns": [1, 3]`, ", "+redeal)
	expect.Equal(t, long.View(game.Black).Cards.Actions, 3)

	drops := play(t, `{"base": "deck", "chess": {"drops": true, "start": "k7/8/8/8/8/8/8/K7[NP] w"}}`, firstHands).Legal()
	expect.Equal(t, []bool{slices.Contains(drops, "pawn P@e4"), slices.Contains(drops, "pawn N@e4")}, []bool{true, false})

	race := withCards(racing+`, "start": "8/k6K/8/8/8/8/8/8 w"`, ", joker h7h8, "+redeal+", "+redeal)
	expect.Equal(t, race.Outcome(), game.Outcome{Reason: game.Race, Winner: game.White})
}

func TestEachSeatSeesItsOwnPartOfTheFog(t *testing.T) {
	g := under(t, withFog, "k7/3p3p/7P/4P3/8/8/n7/K7 b", "d7d5")
	white := g.View(game.White)
	// The pawn that may be taken en passant is seen. The one that blocks h6 is not.
	expect.Equal(t, white.FEN, "8/8/7P/3pP3/8/8/n7/K7 w - d6 0 2")
	expect.Equal(t, []any{len(white.Fog), slices.Contains(white.Fog, "h7"), white.Log[0].Action}, []any{64 - 9, true, game.Unseen})
	expect.Equal(t, g.View(game.Nobody).Board, "8/8/8/8/8/8/8/8")

	expect.OK(t, g.Apply("a1a2"))
	black := g.View(game.Black)
	expect.Equal(t, []any{black.Log[0].SAN, black.Log[1].From, black.Log[1].Lost, black.Log[1].Captured}, []any{"d5", "", []string{"a2"}, "n"})
	expect.Equal(t, g.WithoutFog().View(game.Nobody).Board, g.Board())
}
