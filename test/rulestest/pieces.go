package rulestest

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/houserook/houserook/rules"
)

var moveParts = strings.Fields(`W F D N A H C Z G K R B Q NN DD W3 B2 Q2 mQ cR cK mN cD fR bB sW lW fF fN fsN bhN vZ nN nD pB mRcpR gQ fmF bmW bcF`)

// Moves returns a random text in Betza's notation.
func Moves(r *rand.Rand) string {
	return strings.TrimSpace(pick(r, moveParts) + " " + pick(r, []string{"", pick(r, moveParts)}))
}

// ChangePiece gives one key of a random piece or rank a random value, if the set allows that.
func ChangePiece(r *rand.Rand, set rules.Set, key rules.Key) rules.Set {
	table, field, _ := strings.Cut(key.Path, ".*.")
	names := set.PieceNames()
	if table == "ranks" && set.Base.HasRanks() {
		names = set.RankNames()
	}
	value, ok := map[string]any{
		"letter": pick(r, []string{"S", "U", "W", "Y"}), "moves": Moves(r), "adds": Moves(r), "from": pick(r, set.PieceNames()),
		"prey": pick(r, []string{"any", "officers", "P", "RQ"}), "title": pick(r, []string{"Old Guard", "<b>象</b>"}), "picture": "camel",
	}[field]
	if !ok {
		value = randomValue(r, key, nil)
	}
	return tried(set, table+"."+pick(r, names)+"."+field, value)
}

// WithInventions adds pieces, to the start and to the cards too, adds ranks, and changes some of the standard ones.
func WithInventions(r *rand.Rand, set rules.Set) rules.Set {
	for _, added := range [][2]string{{"one", "X"}, {"other", "O"}} {
		name, letter := added[0], added[1]
		set = tried(set, "pieces."+name, map[string]any{"letter": letter, "moves": Moves(r)})
		set = tried(set, "chess.promote_to", set.Chess.PromoteTo+letter)
		card := pick(r, []string{"pawn", "knight", "queen"})
		set = tried(set, "deck.cards."+card+".moves", set.Deck.Cards[card].Moves+letter)
	}
	if r.IntN(4) > 0 {
		set = tried(set, "chess.start", pick(r, []string{
			"rxbqkbor/pppppppp/8/8/8/8/PPPPPPPP/RXBQKBOR w KQkq - 0 1", "r3k2r/1pp2pp1/1xo2n2/8/8/2N2OX1/1PP2PP1/R3K2R w KQkq - 0 1",
		}))
	}
	for _, added := range [][2]string{{"ace", "F"}, {"scout", "G"}, {"usher", "H"}} {
		set = tried(set, "ranks."+added[0], map[string]any{
			"letter": added[1], "from": pick(r, slices.Concat(set.PieceNames(), set.RankNames())), "adds": Moves(r), "row": 3 + r.IntN(4),
			"earned": pick(r, []string{"row", "capture", "castling", "check", "first-check"}),
		})
	}
	for _, key := range rules.Keys() {
		if (strings.HasPrefix(key.Path, "pieces.") || strings.HasPrefix(key.Path, "ranks.")) && r.IntN(3) == 0 {
			set = ChangePiece(r, set, key)
		}
	}
	return set
}

// tried returns the set with a change, or as it is if that is refused.
func tried(set rules.Set, path string, value any) rules.Set {
	if next, err := set.With(path, value); err == nil {
		return next
	}
	return set
}
