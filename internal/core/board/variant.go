package board

// Variant holds the house rules that change how pieces move or what a position
// is. The zero Variant is standard chess. What ends a game is in [Endings].
type Variant struct {
	// Pieces is nil for those of standard chess, though never in a position's own Variant.
	Pieces *PieceSet
	// Extras is nil where there are none. See [Variant.With].
	Extras *Extras

	// Chess960 writes castling as the king onto its rook, and reads KQkq in a
	// FEN as the outermost rooks, wherever they stand.
	Chess960    bool
	NoCastling  bool
	NoEnPassant bool
	// CountChecks makes the checks given a part of the position.
	CountChecks bool
	// ChecksToWin is needed only to read a FEN that counts the checks still to give.
	ChecksToWin uint8
	Stacking    bool

	// Advanced is set where there are ranks; the fields after it matter only then.
	Advanced      bool
	Declare       bool
	NoSwapInCheck bool
}

// Chess returns chess with no house rules.
func Chess() Variant { return Variant{Pieces: chessPieces()} }

// AdvancedChess returns Advanced Chess with no house rules.
func AdvancedChess() Variant { return Variant{Pieces: advancedPieces(), Advanced: true} }
