package rules_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func TestBadPiecesAndRanksAreRefusedByName(t *testing.T) {
	const advanced = "base = 'advanced'\n"
	many := ""
	for i, letter := range "ACDEFGHIJLMOSTUVWXY" {
		many += fmt.Sprintf("pieces.%c.letter = '%c'\n", 'a'+i, letter)
	}
	for text, want := range map[string]string{
		"[pieces.amazon]\nmoves = 'QN'":                       "line 1: pieces.amazon.letter: amazon needs a letter: these are free: A C D",
		"[pieces.amazon]\nletter = 'Z'\nmoves = 'QX'":         `line 3: pieces.amazon.moves: at character 2, "X" is no move`,
		"pieces.amazon.letter = 'Q'":                          "amazon can't have the letter Q, which queen has",
		"pieces.amazon.letter = 'Am'":                         `"Am" is not allowed: use one letter`,
		"pieces.'Fire Horse'.letter = 'Z'":                    "put anything else in its title",
		"pieces.knight.move = 'W'":                            `did you mean "moves"`,
		"chess.promote_to = 'QZ'":                             `"QZ" is not allowed: use one or more of the letters QRBN`,
		"chess.start = '4k3/8/8/8/8/8/8/Z3K3 w'":              "'Z', which is no piece",
		"ranks.bastion.adds = 'N'":                            `set base to "advanced"`,
		many:                                                  "19 added pieces and ranks are too many: the most allowed is 18",
		advanced + "pieces.amazon.letter = 'A'":               "pieces.amazon.letter: amazon can't have the letter A, which archbishop has",
		advanced + "pieces.champion.letter = 'Z'":             "pieces.champion: champion is the name of both",
		advanced + "ranks.hero = {letter='H', from='lanser'}": `hero grows from "lanser", which is no piece or rank (did you mean "lancer"?)`,
		advanced + "ranks.veteran.from = 'champion'":          "veteran grows from itself (veteran ← champion ← veteran)",
		advanced + "ranks.champion.swap = true":               "champion is a rank of the pawn",
		advanced + "ranks.champion.prey = 'RV'":               "some of the letters PNBRQK",
		advanced + "ranks.lancer.row = 9":                     "from 2 to 8",
		advanced + "chess.promote_to = 'QT'":                  "of the letters QRBN",
	} {
		if _, err := rules.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
}

func TestWhatNamesAPieceFollowsItsLetter(t *testing.T) {
	before, err := rules.Parse([]byte("base = 'advanced-deck'\nranks.champion.prey = 'NR'\nchess.start = 'n3k3/8/8/8/8/8/8/N3K3 w - - 0 1'"))
	if err != nil {
		t.Fatal(err)
	}
	s, err := before.With("pieces.knight.letter", "s")
	got := []string{s.Chess.PromoteTo, s.Chess.Start, s.Deck.Cards["knight"].Moves, s.Ranks["champion"].Prey}
	if want := []string{"QRBS", "s3k3/8/8/8/8/8/8/S3K3 w - - 0 1", "S", "RS"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if back, err := s.With("pieces.knight.letter", "N"); err != nil || !cmp.Equal(back, before) {
		t.Errorf("changing it back gives %s (%v)", back.TOML(), err)
	}
}

func TestInventionsSurviveEveryForm(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 100 {
		base, _ := rules.Preset(pick(r, rules.Presets()))
		want := rulestest.WithInventions(r, base)
		whole, _ := json.Marshal(want)
		for _, text := range []string{want.TOML(), string(whole), want.Code()} {
			if got, err := rules.Parse([]byte(text)); err != nil || !cmp.Equal(want, got) {
				t.Fatalf("%s\nreads back with error %v and differences\n%s", text, err, cmp.Diff(want, got))
			}
		}
	}
}

func TestABoardAloneWithAddedPiecesHasCastling(t *testing.T) {
	s, err := rules.Parse([]byte("chess.start = 'r2zk2r/8/8/8/8/8/8/R2ZK3'\npieces.amazon = {letter = 'Z', moves = 'QN'}"))
	if err != nil || s.Chess.Start != "r2zk2r/8/8/8/8/8/8/R2ZK3 w Qkq - 0 1" {
		t.Errorf("got %q, %v", s.Chess.Start, err)
	}
}
