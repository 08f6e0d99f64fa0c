package board

import "slices"

// A Declaration says what a piece or a rank is. A rank is one that has a From.
type Declaration struct {
	Name   string
	Letter byte   // upper case
	Moves  string // in Betza's notation; of a rank, what it adds

	// Title and Picture say how it is shown, where that is not by its name.
	Title, Picture string

	From   string
	Earned Deed
	Row    int    // for [ByRow], from 2 to 8
	Prey   string // for [ByCapture]: [AnyPrey], [Officers], or the letters of kinds
	Swap   bool   // it may change places with its king

	Unearnable bool // it is never earned, though a start position may hold it
	Opening    bool // some pawns are given it before the first move
	Wary       bool // what it adds to a king's moves may not cross an attacked square
}

// Deed is how a rank is earned.
type Deed string

// The deeds.
const (
	ByRow        Deed = "row"
	ByCapture    Deed = "capture"
	ByCastling   Deed = "castling"
	ByCheck      Deed = "check"
	ByFirstCheck Deed = "first-check"
)

// The values of [Declaration.Prey] that are not letters.
const (
	AnyPrey  = "any"
	Officers = "officers"
)

// StandardPieces returns the six pieces of chess, in the order of their roles.
func StandardPieces() []Declaration { return slices.Clone(standard[:King]) }

// StandardRanks returns the seven ranks of Advanced Chess, in the order of their roles.
func StandardRanks() []Declaration { return slices.Clone(standard[King:]) }

var standard = [FirstAdded - 1]Declaration{
	{Name: "pawn", Letter: 'P', Moves: "fmWfcF"},
	{Name: "knight", Letter: 'N', Moves: "N"},
	{Name: "bishop", Letter: 'B', Moves: "B"},
	{Name: "rook", Letter: 'R', Moves: "R"},
	{Name: "queen", Letter: 'Q', Moves: "Q"},
	{Name: "king", Letter: 'K', Moves: "K"},

	// Advanced Chess by Patrick Buckendorf / Laughing Gnome Games (CC BY 4.0; see NOTICE).
	{Name: "veteran", Letter: 'V', From: "pawn", Earned: ByRow, Row: 5, Moves: "fcW", Opening: true},
	{Name: "lancer", Letter: 'L', From: "knight", Earned: ByRow, Row: 8, Moves: "cD"},
	{Name: "archbishop", Letter: 'A', From: "bishop", Earned: ByRow, Row: 7, Moves: "W"},
	{Name: "bastion", Letter: 'T', From: "rook", Earned: ByCheck, Moves: "F"},
	{Name: "paladin", Letter: 'D', From: "queen", Earned: ByFirstCheck, Swap: true},
	{Name: "emperor", Letter: 'E', From: "king", Earned: ByCastling, Moves: "mQ2"},
	{Name: "champion", Letter: 'C', From: "veteran", Earned: ByCapture, Prey: Officers, Moves: "bmWbcF"},
}
