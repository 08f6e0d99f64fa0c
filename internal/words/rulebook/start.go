package rulebook

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// A start position can take away what a rule gives. This file works out what is
// left, so that a book promises nothing else.

// startNotes says what a FEN changes that its board doesn't show.
func (w writer) startNotes() string {
	p := &w.compiled.Start
	ready, _ := board.ParseFEN(p.Board()+" "+strings.Fields(p.FEN())[1]+" KQkq", w.compiled.Variant)
	paladins := w.Base.HasRanks() && slices.Contains(w.Advanced.Ranks, "paladin")
	veterans := w.Base.HasRanks() && w.Advanced.OpeningVeterans > 0 && !slices.Contains(w.changed, "advanced.opening_veterans")
	return sentences(
		when(ready.CastlingRooks()&^p.CastlingRooks() != 0, w.castlingRights()),
		when(p.EnPassant() != board.NoSquare, message.New("rulebook.en-passant-open", "Square", p.EnPassant()).In()),
		when(p.Checks(board.White)+p.Checks(board.Black) > 0,
			message.New("rulebook.checks-given", "White", p.Checks(board.White), "Black", p.Checks(board.Black)).In()),
		when(p.Quiet() > 0 && w.Chess.QuietLimit > 0, message.New("rulebook.quiet-already", "Moves", p.Quiet()).In()),
		when(paladins && !p.Unchecked(board.White), message.New("rulebook.no-paladin-white").In()),
		when(paladins && !p.Unchecked(board.Black), message.New("rulebook.no-paladin-black").In()),
		when(veterans, message.New("rulebook.no-opening-veterans").In()))
}

func (w writer) castles() bool { return w.compiled.Start.CastlingRooks() != 0 }

// castlingRights names the rooks that may castle, unless all four may.
func (w writer) castlingRights() string {
	var squares []string
	for s := range w.compiled.Start.CastlingRooks().Squares() {
		squares = append(squares, s.String())
	}
	switch len(squares) {
	case 0:
		return message.New("rulebook.castling-none").In()
	case 4:
		return ""
	}
	return message.New("rulebook.castling-only", "Count", len(squares), "Squares", prose.Series(squares, "and")).In()
}

// earnable returns the ranks that are switched on, less those that no piece could ever earn.
func (w writer) earnable() []string {
	if !w.Base.HasRanks() {
		return []string{}
	}
	return slices.DeleteFunc(rules.Default(w.Base).Advanced.Ranks, func(rank string) bool {
		return !w.canEarn(board.White, rank) && !w.canEarn(board.Black, rank)
	})
}

func (w writer) canEarn(c board.Colour, rank string) bool {
	start, role := &w.compiled.Start, w.compiled.Variant.Pieces.RoleNamed(rank)
	switch {
	case !slices.Contains(w.Advanced.Ranks, rank):
		return false
	case role == w.compiled.Variant.Pieces.RoleNamed("emperor"):
		return start.CastlingRooks()&start.Side(c) != 0
	case role == w.compiled.Variant.Pieces.RoleNamed("champion"):
		return w.canEarn(c, "veteran") || w.startsWith(c, w.compiled.Variant.Pieces.RoleNamed("veteran")) > 0
	}
	return w.mayHave(c, w.compiled.Variant.Pieces.Type(role).Kind) && (role != w.compiled.Variant.Pieces.RoleNamed("paladin") || start.Unchecked(c))
}

// tokens counts a token for each piece of the start that has a rank or could earn it, and one for a
// rank that only a promoted or healed piece could. A Champion stands on its Veteran's token too.
func (w writer) tokens() []Token {
	tokens := []Token{}
	if !w.Base.HasRanks() {
		return tokens
	}
	for _, rank := range rules.Default(w.Base).Advanced.Ranks {
		if total := w.tokensOf(board.White, rank) + w.tokensOf(board.Black, rank); total > 0 {
			tokens = append(tokens, Token{rank, total})
		}
	}
	return tokens
}

func (w writer) tokensOf(c board.Colour, rank string) int {
	role, earns := w.compiled.Variant.Pieces.RoleNamed(rank), w.canEarn(c, rank)
	switch {
	case role == w.compiled.Variant.Pieces.RoleNamed("champion") && earns:
		return w.tokensOf(c, "veteran")
	case earns:
		return max(1, w.compiled.Start.Count(c, w.compiled.Variant.Pieces.Type(role).Kind))
	case role == w.compiled.Variant.Pieces.RoleNamed("veteran"):
		return w.startsWith(c, role) + w.startsWith(c, w.compiled.Variant.Pieces.RoleNamed("champion"))
	}
	return w.startsWith(c, role)
}

// mayHave reports whether a side starts with a kind of piece, or could get one by promotion or a heal.
func (w writer) mayHave(c board.Colour, kind board.Role) bool {
	promoted := strings.IndexByte(w.Chess.PromoteTo, w.compiled.Variant.Pieces.Type(kind).Letter) >= 0 || kind != board.Queen && w.hasCard(promotes)
	return w.compiled.Start.Count(c, kind) > 0 || w.Base.HasDeck() && w.Deck.Suits || promoted && w.compiled.Start.Count(c, board.Pawn) > 0
}

// startsWith counts a side's pieces of exactly one role, covered ones included.
func (w writer) startsWith(c board.Colour, role board.Role) int {
	n, start := 0, &w.compiled.Start
	for s := range start.Side(c).Squares() {
		for _, has := range []board.Role{start.Role(s), start.Covered(s)} {
			if has == role {
				n++
			}
		}
	}
	return n
}

func (w writer) startHas(role board.Role) bool {
	return w.startsWith(board.White, role)+w.startsWith(board.Black, role) > 0
}

func (w writer) hasRank(rank string) bool {
	return slices.Contains(w.earnable(), rank) || w.startHas(w.compiled.Variant.Pieces.RoleNamed(rank))
}

func (w writer) inGame(card string) bool {
	return w.Deck.Cards[card].Pile+w.Deck.StartingDeck[card] > 0
}

// hasCard reports whether some card of the game is of a sort.
func (w writer) hasCard(of func(rules.Card) bool) bool {
	return w.Base.HasDeck() && slices.ContainsFunc(w.byCost(), func(name string) bool { return w.inGame(name) && of(w.Deck.Cards[name]) })
}

func promotes(c rules.Card) bool { return c.Promote }
func trashes(c rules.Card) bool  { return c.Upgrade > 0 }
func gains(c rules.Card) bool    { return c.Gain > 0 }

// idle reports whether a rule is about something that the game lacks.
func (w writer) idle(path string) bool {
	switch path {
	case "chess.claim_draws":
		return w.Chess.QuietLimit == 0 && !w.drawsByRepetition()
	case "advanced.declare":
		return !slices.ContainsFunc(w.earnable(), func(rank string) bool { return rank != "paladin" })
	case "advanced.lancer_lines":
		return !w.hasRank("lancer")
	case "advanced.paladin_escapes_check":
		return !w.hasRank("paladin")
	case "advanced.emperor_crosses_check":
		return !w.hasRank("emperor")
	case "deck.remodel":
		return !w.hasCard(trashes)
	case "deck.king_card":
		return !w.hasCard(promotes)
	}
	return false
}

func (w writer) drawsByRepetition() bool { return w.Chess.Repetition > 0 && !w.Base.HasDeck() }
