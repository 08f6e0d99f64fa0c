package board

import "strings"

// sanPattern is what a text says of a move.
type sanPattern struct {
	pieces    *PieceSet // gives the letters their meaning
	castleTo  int       // the king's new file when castling, else 0
	role      Role      // NoRole for coordinates, which fit any piece
	from, to  Bitboard
	captures  bool
	drop      bool // of a piece, or of the duck
	promotion Role
	suffixes  Move
}

// ReadsAsMove reports whether text has the form of a move, in any position of a game with these pieces.
func (set *PieceSet) ReadsAsMove(text string) bool {
	want := sanPattern{pieces: set}
	return want.read(text)
}

func (want *sanPattern) read(text string) bool {
	if want.readCommonest(text) || want.readPlain(text) {
		return true
	}
	text = strings.TrimRight(want.inPlainLetters(strings.TrimSpace(text)), "+#!?")
	for _, mark := range [...]string{"e.p.", "e.p", "ep"} {
		text = strings.TrimSuffix(text, mark)
	}
	*want = sanPattern{pieces: want.pieces}
	return want.readPlain(strings.TrimSpace(text))
}

// readCommonest is a short way through readPlain for the forms e4, Nf3 and Nxf3.
func (want *sanPattern) readCommonest(text string) bool {
	n := len(text)
	if n < 2 || n > 4 || n == 4 && text[1] != 'x' {
		return false
	}
	file, rank, role, from := text[n-2]-'a', text[n-1]-'1', want.roleOf(text[0]), Everywhere
	if n == 2 {
		role, from = Pawn, FileSquares(int(file&7))
	}
	if file|rank > 7 || role == NoRole {
		return false
	}
	want.role, want.from, want.to, want.captures = role, from, At(int(file), int(rank)).Bit(), n == 4
	return true
}

// typography spells a move from a book or a word processor in plain letters.
var typography = strings.NewReplacer(
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
	"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "", "\ufe0e", "", "\ufe0f", "",
	"×", "x", "X", "x", "‐", "-", "‑", "-", "–", "-", "—", "-", "−", "-", "†", "+", "‡", "#",
	"(", "", ")", "", "/", "=",
)

// inPlainLetters leaves alone an X that opens a move, where that is a piece's letter.
func (want *sanPattern) inPlainLetters(text string) string {
	if rest, ok := strings.CutPrefix(text, "X"); ok && want.roleOf('X') != NoRole {
		return "X" + typography.Replace(rest)
	}
	return typography.Replace(text)
}

func (want *sanPattern) readPlain(text string) bool {
	for text != "" && isMark(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	if len(text) > len(":carry") {
		text = want.readSuffixes(text)
	}
	if len(text) < 2 {
		return false
	}
	if want.readCastling(text) {
		return true
	}
	text, ok := want.readTarget(text)
	if !ok {
		return false
	}
	if letter, drop := strings.CutSuffix(text, "@"); drop || text == DuckWord {
		return want.readDropped(strings.TrimPrefix(letter, DuckWord))
	}
	if last := len(text) - 1; last >= 0 && (text[last] == 'x' || text[last] == ':' || text[last] == '-') {
		text, want.captures = text[:last], text[last] != '-'
	}
	// Only a pawn that names its file may leave out the rank that it goes to.
	return want.readOrigin(text) && (!want.to.Several() || want.role == Pawn)
}

// readDropped reads the letter before a drop's @, which a pawn may leave out.
func (want *sanPattern) readDropped(letter string) bool {
	if want.drop, want.role = true, Pawn; len(letter) == 1 {
		want.role = want.pieces.PieceOf(letter[0]).Role
	}
	return len(letter) <= 1 && want.role != NoRole && want.promotion == NoRole && !want.to.Several()
}

func (want *sanPattern) readSuffixes(text string) string {
	text, found := strings.CutSuffix(text, ":decline")
	if found {
		want.suffixes |= declineBit
	}
	if text, found = strings.CutSuffix(text, ":carry"); found {
		want.suffixes |= carryBit
	}
	return text
}

func (want *sanPattern) readCastling(text string) bool {
	switch text {
	case "O-O", "0-0", "o-o", "OO", "oo":
		want.castleTo = fileG
	case "O-O-O", "0-0-0", "o-o-o", "OOO", "ooo":
		want.castleTo = fileC
	}
	return want.castleTo != 0
}

// readTarget reads the square and any promotion from the end of text, and returns the rest.
func (want *sanPattern) readTarget(text string) (rest string, ok bool) {
	if last := len(text) - 1; text[last] > '9' {
		if text[last-1] > '=' && isFile(text[last]) { // as in "exd"
			want.to = FileSquares(int(text[last] - 'a'))
			return text[:last], true
		}
		want.promotion = want.pieces.PieceOf(text[last]).Role
		if t := want.pieces.Type(want.promotion); t.Ranked() || t.Kind <= Pawn || t.Family == King {
			return "", false
		}
		text = strings.TrimSuffix(text[:last], "=")
	}
	split := max(0, len(text)-2)
	to, ok := ParseSquare(text[split:])
	want.to = to.Bit()
	return text[:split], ok
}

// roleOf returns the role of a letter that opens a move. A small letter counts where it can't be a file or a capture.
func (want *sanPattern) roleOf(letter byte) Role {
	if isFile(letter) || letter == 'x' {
		return NoRole
	}
	return want.pieces.PieceOf(letter).Role
}

func isMark(sign byte) bool { return sign == '+' || sign == '#' || sign == '!' || sign == '?' }

func isFile(letter byte) bool { return letter >= 'a' && letter <= 'h' }

// readOrigin reads the piece's letter, file and rank, any of which may be missing.
func (want *sanPattern) readOrigin(text string) bool {
	if from, ok := ParseSquare(text); ok {
		want.from = from.Bit()
		return true
	}
	want.role, want.from = Pawn, Everywhere
	switch {
	case text == "":
		if !want.captures {
			want.from = FileSquares(want.to.First().File())
		}
	case want.roleOf(text[0]) != NoRole:
		want.role, text = want.roleOf(text[0]), text[1:]
	}
	if text != "" && isFile(text[0]) {
		want.from, text = want.from&FileSquares(int(text[0]-'a')), text[1:]
	} else if want.to.Several() {
		return false
	}
	if text != "" && text[0] >= '1' && text[0] <= '8' {
		want.from, text = want.from&RankSquares(White, int(text[0]-'1')), text[1:]
	}
	return text == ""
}
