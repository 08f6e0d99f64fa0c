package board

// Variant holds the house rules that change how pieces move or what a position
// is. The zero Variant is standard chess. What ends a game is in [Endings].
type Variant struct {
	// Chess960 writes castling as the king onto its rook, and reads KQkq in a
	// FEN as the outermost rooks, wherever they stand.
	Chess960      bool
	NoCastling    bool
	NoEnPassant   bool
	NoPromotionTo Roles
	// CountChecks makes the checks given a part of the position.
	CountChecks bool
	// ChecksToWin is needed only to read a FEN that counts the checks still to give.
	ChecksToWin uint8
	Stacking    bool

	// Advanced allows ranked pieces; the fields after it matter only then.
	Advanced           bool
	Earnable           Roles
	Declare            bool
	DiagonalLancers    bool
	NoSwapInCheck      bool
	EmperorAvoidsCheck bool
}

// AdvancedChess is Advanced Chess with no house rules.
var AdvancedChess = Variant{Advanced: true, Earnable: AllRanks}
