package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// Look is as much of a piece or a rank as it takes to draw and name it.
type Look struct {
	Name    string `json:"name"`
	Title   string `json:"title" doc:"What people read, in the middle of a sentence."`
	Letter  string `json:"letter" doc:"White's letter; Black's is its lower case."`
	Picture string `json:"picture,omitempty"`
	Kind    string `json:"kind" doc:"The name of the piece at the root of a rank's line. A piece is its own kind."`
	Family  string `json:"family" doc:"The one of the six that it is nearest to."`
	From    string `json:"from,omitempty" doc:"The name of what a rank grows from."`
}

// Piece is all that a screen needs in order to draw a piece or a rank, and to explain it.
type Piece struct {
	Look
	Worth  int  `json:"worth" doc:"An estimate, in pawns."`
	InPlay bool `json:"in_play" doc:"Whether it can ever stand on the board."`

	Rays        []betza.Ray `json:"rays" doc:"All its moves, the inherited ones too."`
	Swaps       bool        `json:"swaps,omitempty"`
	DoubleSteps bool        `json:"double_steps,omitempty"`
	Moves       string      `json:"moves" doc:"How it moves, in words; of a rank, what it adds."`
	Diagram     *Diagram    `json:"diagram"`

	Deed    board.Deed `json:"deed,omitempty" enum:"row,capture,castling,check,first-check"`
	Earned  string     `json:"earned,omitempty" doc:"Who earns the rank, in a sentence. It is empty if nobody can."`
	AtSetup bool       `json:"at_setup,omitempty" doc:"Whether pawns are given this rank before the first move."`
}

// Pieces describes a valid set's pieces, each followed by the ranks that grow from it.
func Pieces(set rules.Set, languages ...string) []Piece {
	w := newWriter(set, languages)
	var all []Piece
	for _, t := range w.types() {
		all = append(all, Piece{
			Look: w.lookOf(t), Worth: t.Worth(), InPlay: w.inPlay(t),
			Rays: append([]betza.Ray{}, t.Rays...), Swaps: t.Swaps, DoubleSteps: w.doubleSteps(t), Moves: w.movesOf(t), Diagram: w.diagramOf(t),
			Deed: t.Earned, Earned: when(w.earnable(t), w.deedOf(t)),
			AtSetup: w.compiled.SetupRanks > 0 && t.Role == w.compiled.Variant.Pieces.Opening,
		})
	}
	return all
}

// OwnLooks describes only the pieces and ranks that a valid set adds or changes, for a picture of its board.
func OwnLooks(set rules.Set) (looks []Look) {
	if len(set.Pieces)+len(set.Ranks) == 0 {
		return nil
	}
	w := newWriter(set, nil)
	for _, t := range w.types() {
		_, ownPiece := set.Pieces[t.Name]
		if _, ownRank := set.Ranks[t.Name]; ownPiece || ownRank {
			looks = append(looks, w.lookOf(t))
		}
	}
	return looks
}

func (w writer) lookOf(t *board.PieceType) Look {
	family := t.Family
	if t.Kind == board.King { // royal or not
		family = board.King
	}
	return Look{
		Name: t.Name, Title: t.Noun().In(w.Speaker...), Letter: string(t.Letter), Picture: t.Picture,
		Kind: w.typeOf(t.Kind).Name, Family: w.typeOf(family).Name, From: t.From,
	}
}

func (w writer) typeOf(role board.Role) *board.PieceType { return w.compiled.Variant.Pieces.Type(role) }

func (w writer) typeNamed(name string) *board.PieceType {
	return w.typeOf(w.compiled.Variant.Pieces.RoleNamed(name))
}

// types lists the pieces, each followed by the ranks that grow from it.
func (w writer) types() []*board.PieceType { return w.grownFrom(board.NoRole) }

func (w writer) grownFrom(parent board.Role) (types []*board.PieceType) {
	for t := range w.compiled.Variant.Pieces.All() {
		if t.Parent == parent {
			types = slices.Concat(types, []*board.PieceType{t}, w.grownFrom(t.Role))
		}
	}
	return types
}

// inPlayWhere returns the pieces and ranks of a sort that can ever stand on the board.
func (w writer) inPlayWhere(is func(*board.PieceType) bool) []*board.PieceType {
	return slices.DeleteFunc(w.types(), func(t *board.PieceType) bool { return !is(t) || !w.inPlay(t) })
}

func (w writer) hasPiece(is func(*board.PieceType) bool) bool { return len(w.inPlayWhere(is)) > 0 }

// oneOf names one of some pieces: "a rook or knight".
func oneOf(types ...*board.PieceType) (nouns message.Nouns) {
	for _, t := range types {
		nouns = append(nouns, t.Noun())
	}
	return nouns
}

// anyOf names one of the kinds with some letters.
func (w writer) anyOf(letters string) (nouns message.Nouns) {
	for i := range len(letters) {
		nouns = append(nouns, w.typeOf(w.compiled.Variant.Pieces.PieceOf(letters[i]).Role).Noun())
	}
	return nouns
}

func (w writer) onlyKing(letters string) bool { return letters == string(w.typeOf(board.King).Letter) }

// movesOf words a piece's moves, or those that a rank adds.
func (w writer) movesOf(t *board.PieceType) string {
	parent := w.typeOf(t.Parent)
	added := betza.Without(t.Rays, parent.Rays)
	text := w.describeRays(added, t.Ranked())
	if t.Family == board.King && slices.ContainsFunc(added, func(r betza.Ray) bool { return r.Range > 1 }) {
		text = sentences(text, either(t.Wary, w.Say("moves.wary"), w.Say("moves.crosses-check")))
	}
	if t.DoubleSteps != parent.DoubleSteps {
		text = sentences(text, w.doubleStep(t))
	}
	if t.Swaps && !parent.Swaps {
		text = sentences(text, either(w.compiled.Variant.NoSwapInCheck, w.Say("moves.swap-not-in-check"), w.Say("moves.swap")),
			when(w.castles(), w.Say("moves.swap-ends-castling")))
	}
	if text == "" {
		return either(t.Ranked(), w.Say("moves.none-added"), w.Say("moves.none"))
	}
	return text
}

func (w writer) doubleSteps(t *board.PieceType) bool {
	return t.DoubleSteps && w.compiled.Start.DoubleStepSquares(board.White) != 0
}

func (w writer) doubleStep(t *board.PieceType) string {
	start := &w.compiled.Start
	switch {
	case !w.doubleSteps(t):
		return w.Say("moves.no-double-step")
	case start.DoubleStepSquares(board.White) == board.Everywhere:
		return w.change("chess.double_step")
	default:
		return sentences(w.Say("moves.double-step"), when(start.Kind(board.Pawn)&start.EndRows() != 0, w.Say("special.double-step-first-row")))
	}
}

func (w writer) pieceEntries() []Entry {
	entries := []Entry{w.entry(w.Say("book.term-capturing"), w.Say("pieces.capturing"))}
	pieces := w.inPlayWhere(func(t *board.PieceType) bool {
		return !t.Ranked() && (!w.promotionEnds() || w.compiled.Start.Count(board.White, t.Kind)+w.compiled.Start.Count(board.Black, t.Kind) > 0)
	})
	slices.SortStableFunc(pieces, func(a, b *board.PieceType) int { return placeInBook(b) - placeInBook(a) })
	for _, t := range pieces {
		entries = append(entries, w.pieceEntry(t, "", "pieces."+t.Name, when(t.DoubleSteps, "chess.double_step")))
	}
	return entries
}

// placeInBook puts the king first, and the others by worth.
func placeInBook(t *board.PieceType) int {
	if t.Kind == board.King {
		return 1 << 30
	}
	return t.Value + int(t.Role)
}

func (w writer) pieceEntry(t *board.PieceType, earned string, keys ...string) Entry {
	entry := w.entry(w.Say("book.term-piece", "Piece", t), sentences(earned, w.movesOf(t), w.ownLetter(t)), keys...).with(w.diagramOf(t))
	entry.Piece = t.Name
	return entry
}

// ownLetter gives a piece's letter, if that is a house rule.
func (w writer) ownLetter(t *board.PieceType) string {
	return when(slices.Contains(w.changed, tableOf(t)+".letter"), w.Say("pieces.letter", "Letter", string(t.Letter)))
}

// tableOf returns the path of a piece's or a rank's table in a rule file.
func tableOf(t *board.PieceType) string { return either(t.Ranked(), "ranks.", "pieces.") + t.Name }

// pieceChange words what a set says of one piece or rank.
func (w writer) pieceChange(t *board.PieceType) string {
	deed := ""
	if w.earnable(t) {
		deed = w.deedOf(t)
	} else if t.Ranked() {
		deed = w.Say("pieces.never-earned", "Parent", oneOf(w.typeOf(t.Parent)))
	}
	if t.Role >= board.FirstAdded {
		added := either(t.Ranked(), w.Say("pieces.added-rank", "Name", t), w.Say("pieces.added", "Name", t))
		return sentences(added, deed, w.movesOf(t), w.ownLetter(t))
	}
	changed := func(fields ...string) bool {
		return slices.ContainsFunc(fields, func(field string) bool { return slices.Contains(w.changed, tableOf(t)+"."+field) })
	}
	return sentences(
		w.Say("pieces.changed", "Name", message.Noun{English: either(t.Ranked(), prose.Capital(t.Name), t.Name)}),
		when(changed("title"), w.Say("pieces.called", "Title", t)),
		when(changed("from", "earned", "row", "prey"), deed),
		when(changed("moves", "from", "adds", "swap"), w.movesOf(t)),
		w.ownLetter(t),
		when(changed("picture"), w.Say("pieces.pictured")))
}
