package rulebook_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

// starts differ from their neighbours in one field each.
var starts = []string{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
	"r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w KQkq - 0 1", "r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w Kq - 0 1", "r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w Qk - 0 1",
	"r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w - - 0 1", "r3k2r/8/8/3pP3/8/8/3Q4/R3K2R b - - 0 1", "r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w - d6 0 1",
	"r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w - - 98 1", "r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w - - 0 1 d", "r3k2r/8/8/3pP3/8/8/3Q4/R3K2R w - - 0 1 +0+1",
	"4k3/2n5/8/8/8/8/2N2B2/4K3 w - - 0 1",
}

func randomSet(r *rand.Rand) rules.Set {
	set := rulestest.Random(r)
	if own, err := set.With("chess.start", starts[r.IntN(len(starts))]); err == nil && r.IntN(3) > 0 {
		return own
	}
	return set
}

// playOut plays a short game, and shows each position to see.
func playOut(t *testing.T, set rules.Set, seed uint64, see func(*game.Game)) {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 0))
	g, err := game.New(set)
	for ; err == nil; err = g.Apply(rulestest.Action(g, r)) {
		if see(g); g.ToAct() == game.Nobody || g.Len() == 60 {
			return
		}
	}
	t.Fatal(err)
}

func entry(book rulebook.Book, term string) (text string) {
	for _, section := range book.Sections {
		for _, e := range section.Entries {
			if e.Piece == term || e.Term == term && e.Card == "" {
				text = e.Text
			}
		}
	}
	return text
}

func TestWhateverChangesPlayIsSaid(t *testing.T) {
	story := func(set rules.Set, seed uint64) (all string) {
		playOut(t, set, seed, func(g *game.Game) { all += fmt.Sprintln(g.Board(), g.Legal(), g.Outcome(), g.Claimable()) })
		return all
	}
	differed := 0
	for seed := range uint64(240) {
		r := rand.New(rand.NewPCG(seed, 1))
		set, donor, key := randomSet(r), randomSet(r), pathOf(rules.Keys()[r.IntN(len(rules.Keys()))])
		if seed%3 == 0 {
			key = "chess.start"
		}
		value, _ := donor.Get(key)
		other, err := set.With(key, value)
		if err != nil || story(set, seed) == story(other, seed) {
			continue
		}
		if differed++; rulebook.Write(set).Text() == rulebook.Write(other).Text() {
			t.Errorf("%s = %v changes play, but not the book of\n%s", key, value, set.TOML())
		}
	}
	if differed < 50 {
		t.Errorf("only %d pairs played differently", differed)
	}
}

func TestABookSaysOnlyWhatIsSo(t *testing.T) {
	for seed := range uint64(120) {
		set := randomSet(rand.New(rand.NewPCG(seed, 2)))
		book := rulebook.Write(set)
		text, chosen, earned := strings.Join(strings.Fields(book.Text()), " "), false, map[string]bool{}
		playOut(t, set, seed, func(g *game.Game) {
			v := g.ViewFrom(g.ToAct(), g.Len())
			chosen = chosen || v.Phase == game.PhaseVeterans
			for _, o := range v.Options {
				for _, e := range o.Earned {
					earned[e.Rank] = true
				}
				if rule := entry(book, "Castling"); o.Castle != nil &&
					(strings.Contains(rule, "no castling") || strings.Contains(rule, "only with") && !strings.Contains(rule, o.Castle.RookFrom)) {
					t.Errorf("%s castles, but the book says %q", o.Action, rule)
				}
			}
		})
		rights := "KQkq"
		if fields := strings.Fields(set.Chess.Start); len(fields) > 2 {
			rights = fields[2]
		}
		castles := set.Chess.Castling && rights != "-"
		for promise, given := range map[string]bool{
			"Neither may have moved": castles, "bars castling": castles, "A king that castles": castles,
			"openly turns up to": chosen, "starts with up to": chosen, "repetition must be claimed": !set.Base.HasDeck(),
			"repetition or by quiet play must": !set.Base.HasDeck(), "time is a draw": !set.Base.HasDeck() && !set.Chess.ClaimDraws,
			"The game is drawn after " + fmt.Sprint(set.Chess.QuietLimit) + " move": !set.Chess.ClaimDraws,
			"The Lancer also": entry(book, "lancer") != "", "The Emperor can't": entry(book, "emperor") != "",
		} {
			if !given && strings.Contains(text, promise) {
				t.Errorf("the book promises %q under\n%s", promise, set.TOML())
			}
		}
		if castles && strings.Contains(entry(book, "Castling"), "only with") != (len(rights) < 4) || chosen != strings.Contains(text, "openly turns up to") {
			t.Errorf("the book is wrong about castling or Veterans under\n%s", set.TOML())
		}
		for rank := range earned {
			if !slices.ContainsFunc(book.Tokens, func(token rulebook.Token) bool { return token.Rank == rank }) || entry(book, rank) == "" {
				t.Errorf("a %s is earned, but the book lists %v under\n%s", rank, book.Tokens, set.TOML())
			}
		}
	}
}

func TestTokensAreForRanksThatCanBeHad(t *testing.T) {
	const usual = "chess.start = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w "
	const most = "{veteran 16} {champion 16} {lancer 4} {archbishop 4} {bastion 4} {paladin 2}"
	for text, want := range map[string]string{
		"":           most + " {emperor 2}",
		usual + "k'": most + " {emperor 1}",
		usual + "-'": most,
		"advanced.ranks = ['champion', 'lancer']":                                                 "{lancer 4}",
		"advanced.ranks = ['lancer']\nchess.start = 'k7/8/8/8/8/8/P7/K7 w -'":                     "{lancer 1}",
		"advanced.ranks = ['champion']\nchess.start = 'kn6/8/8/8/8/8/PV6/K7 w -'":                 "{veteran 1} {champion 1}",
		"advanced.ranks = []\ndeck.stacking = true\nchess.start = '1k6/8/8/8/8/2C5/(TV)7/K7 w -'": "{veteran 2} {champion 1} {bastion 1}",
	} {
		if got := fmt.Sprint(rulebook.Write(parse(t, "base = 'advanced-deck'\n"+text)).Tokens); got != "["+want+"]" {
			t.Errorf("%s: the tokens are %s, want %s", text, got, want)
		}
	}
}

func TestWhatAStartTakesAwayIsSaid(t *testing.T) {
	const advanced, usual = "base = 'advanced'\nchess.start = ", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
	for text, wants := range map[string][]string{
		"chess.start = '" + usual + " w - - 0 1'":                          {"usual squares. There is no castling", "RNBQKBNR"},
		"chess.start = '" + usual + " w Kq - 0 1'":                         {"only with the rooks on h1 and a8"},
		advanced + "'" + starts[0] + "'":                                   {"White starts without the queen. No Veterans are chosen"},
		advanced + "'" + starts[0] + "'\nadvanced.opening_veterans = 2":    {"- No Veterans are chosen"},
		advanced + "'" + starts[8] + "'":                                   {"White earns no Paladin", "No piece can become an Emperor"},
		advanced + "'" + starts[10] + "'":                                  {"Only Lancer and Archbishop can be earned"},
		"chess = { checks_to_win = 3, start = '" + starts[9] + "' }":       {"White has already given 0 and Black 1"},
		"base = 'deck'\ndeck = { king_card = 'any', cards.king.pile = 0 }": {"nothing in this game depends on it"},
	} {
		book := strings.Join(strings.Fields(rulebook.Write(parse(t, text)).Text()), " ")
		for _, want := range wants {
			if !strings.Contains(book, want) {
				t.Errorf("%s: the book doesn't say %q", text, want)
			}
		}
	}
}
