package judge

import (
	"math"
	"testing"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

func position(t *testing.T, fen string) *board.Position {
	t.Helper()
	set := rules.Default(rules.BaseDeck)
	set.Chess.Start = fen
	r, err := compile.New(set)
	if err != nil {
		t.Fatal(err)
	}
	return &r.Start
}

// withEveryCard returns a judge for two decks that hold two of each card.
func withEveryCard(p *board.Position, n *network.Network) *Judge {
	r, cards := compile.Valid(rules.Default(rules.BaseDeck)).Deck, deck.Pile{}
	for card := range r.Faces {
		cards[card] = 2
	}
	usual := chain.ProfileOf(chain.NewPolicy(r, chain.Alive(p, p.Turn())), &cards, 200)
	j, each := &Judge{Network: n}, Deck{cards, usual, &usual.Odds}
	j.Reset(&Cards{Rules: r, Supply: cards, Decks: [2]Deck{each, each}})
	return j
}

func TestTheStoredNetworkHasARowForEachInput(t *testing.T) {
	if got := len(Trained().Encode()); got != len(trained) {
		t.Errorf("the inputs need %d bytes and the file has %d: train it again", got, len(trained))
	}
}

func TestTheNetworkLearnsFromWhatItPlaysWithAndSeesBothColoursAlike(t *testing.T) {
	white := position(t, "r1bqk2r/pp3ppp/2n1p3/3pN3/1b1P2n1/2N2Q2/PP3PPP/R1B1KB1R w - - 0 1")
	black := position(t, "r1b1kb1r/pp3ppp/2n2q2/1B1p2N1/3Pn3/2N1P3/PP3PPP/R1BQK2R b - - 0 1")
	j, sums := withEveryCard(white, Trained()), network.Sums{}
	study := j.Features(white)
	j.Network.Add(&sums, study.Inputs)
	want := study.Base + study.Influence*j.Network.Output(&sums)
	if plain := withEveryCard(white, nil).Score(white); plain != study.Base || plain == want {
		t.Errorf("the weights give %v, the study %v, and the network %v", plain, study.Base, want)
	}
	for _, p := range []*board.Position{white, black} {
		if got := j.Score(p); math.Abs(got-want) > 1e-4 {
			t.Errorf("%s scores %v, want %v", p.Board(), got, want)
		}
	}
}

func TestTheRookEndingKnowsItsEnds(t *testing.T) {
	for fen, want := range map[string]float64{
		"R3k3/8/4K3/8/8/8/8/8 b - - 0 1": 1, // mate
		"8/8/8/8/8/4k3/8/r3K3 w - - 0 1": 1,
		"k7/1R6/2K5/8/8/8/8/8 b - - 0 1": 0, // stalemate
		"8/8/8/2Rk4/8/8/8/7K b - - 0 1":  0, // the escape takes the rook
	} {
		p := position(t, fen)
		if got := rookProgress(p, p.Piece(p.Kind(board.Rook).First()).Colour); got != want {
			t.Errorf("%s is worth %v, want %v", fen, got, want)
		}
	}
}
