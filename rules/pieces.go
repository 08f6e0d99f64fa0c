package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// MaxAdded is how many pieces and ranks a rule set may add, between them.
const MaxAdded = int(board.RoleLimit - board.FirstAdded)

// Piece is one kind of piece.
type Piece struct {
	Letter  string `json:"letter"`
	Moves   string `json:"moves"`
	Title   string `json:"title"`
	Picture string `json:"picture"`
}

// Rank is what a piece, or another rank, can grow into.
type Rank struct {
	Letter  string `json:"letter"`
	From    string `json:"from"`
	Adds    string `json:"adds"`
	Swap    bool   `json:"swap"`
	Earned  string `json:"earned"`
	Row     int    `json:"row"`
	Prey    string `json:"prey"`
	Title   string `json:"title"`
	Picture string `json:"picture"`
}

// Piece returns the piece with a name, whether standard, changed or added.
func (s Set) Piece(name string) (Piece, bool) {
	entry, known := pieceTable.entry(&s, name)
	return *entry.(*Piece), known
}

// Rank returns the rank with a name, whether standard, changed or added.
func (s Set) Rank(name string) (Rank, bool) {
	entry, known := rankTable.entry(&s, name)
	return *entry.(*Rank), known && s.Base.HasRanks()
}

// PieceNames lists the six pieces, and then those that are added, by name.
func (s Set) PieceNames() []string { return withAdded(board.StandardPieces(), s.Pieces) }

// RankNames lists the seven ranks, and then those that are added, by name. A game without ranks has none.
func (s Set) RankNames() []string {
	if !s.Base.HasRanks() {
		return nil
	}
	return withAdded(board.StandardRanks(), s.Ranks)
}

func withAdded[T any](standard []board.Declaration, held map[string]T) (names []string) {
	for _, d := range standard {
		names = append(names, d.Name)
	}
	for _, name := range sortedKeys(held) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

var (
	pieceTable = collect(collection{path: "pieces", keys: pieceKeys, checkName: checkPieceName, marker: "letter"},
		standardPieces(), true, func(s *Set) *map[string]Piece { return &s.Pieces })
	rankTable = collect(collection{path: "ranks", keys: rankKeys, checkName: checkPieceName, marker: "letter"},
		standardRanks(), true, func(s *Set) *map[string]Rank { return &s.Ranks })
)

func standardPieces() map[string]Piece {
	pieces := map[string]Piece{}
	for _, d := range board.StandardPieces() {
		pieces[d.Name] = Piece{Letter: string(d.Letter), Moves: d.Moves}
	}
	return pieces
}

func standardRanks() map[string]Rank {
	ranks := map[string]Rank{}
	for _, d := range board.StandardRanks() {
		ranks[d.Name] = Rank{
			Letter: string(d.Letter), From: d.From, Adds: d.Moves, Swap: d.Swap,
			Earned: string(d.Earned), Row: cmp.Or(d.Row, farRow), Prey: cmp.Or(d.Prey, board.AnyPrey),
		}
	}
	return ranks
}

const farRow = 8

var pieceKeys = []Key{
	letterKey("pieces", in(func(p *Piece) any { return &p.Letter })),
	{
		Path: "pieces.*.moves", Label: "Moves", Kind: KindText, Default: "", Max: maxMoves,
		Help:    "How it moves and captures.",
		inEntry: in(func(p *Piece) any { return &p.Moves }), tidy: tidyMoves, form: movesForm,
	},
	titleKey("pieces", in(func(p *Piece) any { return &p.Title })),
	pictureKey("pieces", in(func(p *Piece) any { return &p.Picture })),
}

var rankKeys = []Key{
	letterKey("ranks", in(func(r *Rank) any { return &r.Letter })),
	{
		Path: "ranks.*.from", Label: "Grows from", Kind: KindText, Default: "", Max: maxName,
		Help:    "The piece or rank that can earn it, and whose moves it keeps.",
		inEntry: in(func(r *Rank) any { return &r.From }), form: message.New("values.form-from"),
		tidy: func(text string) (string, error) { return tidyLine(fold(text)) },
	},
	{
		Path: "ranks.*.adds", Label: "Adds", Kind: KindText, Default: "", Max: maxMoves,
		Help:    "The moves that it gains.",
		inEntry: in(func(r *Rank) any { return &r.Adds }), tidy: tidyMoves, form: movesForm,
	},
	{
		Path: "ranks.*.swap", Label: "Swaps with its king", Kind: KindSwitch, Default: false,
		Help:    "It may change places with its king, as a move. A rank of the pawn or the king can't.",
		inEntry: in(func(r *Rank) any { return &r.Swap }),
	},
	{
		Path: "ranks.*.earned", Label: "Earned by", Kind: KindChoice, Default: string(board.ByRow),
		Help: "The deed that earns it.",
		Choices: []Choice{
			{string(board.ByRow), "Reaching a row"}, {string(board.ByCapture), "Capturing"}, {string(board.ByCastling), "Castling"},
			{string(board.ByCheck), "Giving check"}, {string(board.ByFirstCheck), "Its king's first check"},
		},
		inEntry: in(func(r *Rank) any { return &r.Earned }),
	},
	{
		Path: "ranks.*.row", Label: "Row", Kind: KindNumber, Default: farRow, Min: 2, Max: farRow,
		Help:    "When it is earned by a row: the one that its move must end on or beyond, from its owner's side.",
		inEntry: in(func(r *Rank) any { return &r.Row }),
	},
	{
		Path: "ranks.*.prey", Label: "Must capture", Kind: KindText, Default: board.AnyPrey, Max: 60,
		Help:    "When it is earned by a capture: what must be taken. Officers are all but pawns.",
		inEntry: in(func(r *Rank) any { return &r.Prey }), tidy: tidyPrey, form: message.New("values.form-prey"),
	},
	titleKey("ranks", in(func(r *Rank) any { return &r.Title })),
	pictureKey("ranks", in(func(r *Rank) any { return &r.Picture })),
}

func letterKey(table string, field func(any) any) Key {
	return Key{
		Path: table + ".*.letter", Label: "Letter", Kind: KindText, Default: "", Max: maxName,
		Help:    "What stands for it in positions, moves, promotions and cards. No two in a game share one.",
		inEntry: field, tidy: tidyLetter, form: message.New("values.form-letter"),
	}
}

func titleKey(table string, field func(any) any) Key {
	return Key{
		Path: table + ".*.title", Label: "Title", Kind: KindText, Default: "", Max: 30,
		Help: "What people read, if not its name.", inEntry: field, tidy: tidyLine,
	}
}

func pictureKey(table string, field func(any) any) Key {
	return Key{
		Path: table + ".*.picture", Label: "Picture", Kind: KindText, Default: "", Max: 30,
		Help: "The name of its picture, from those that the editor offers.", inEntry: field, tidy: tidyLine,
	}
}

const maxMoves = 120

var movesForm = message.New("effects.takes-moves", "Most", maxMoves)

func tidyMoves(text string) (string, error) {
	text = strings.TrimSpace(text)
	_, err := betza.Parse(text)
	return text, err
}

func tidyLetter(text string) (string, error) {
	letter := strings.ToUpper(strings.TrimSpace(text))
	if len(letter) > 1 || strings.Trim(letter, alphabet) != "" {
		return "", message.New("rules.not-a-letter", "Value", quote(text))
	}
	return letter, nil
}

func tidyPrey(text string) (string, error) {
	if word := fold(text); word == board.AnyPrey || word == board.Officers {
		return word, nil
	}
	letters, err := Key{Kind: KindLetters, Min: 1}.readLetters(text)
	if err != nil {
		return "", message.New("rules.prey", "Value", quote(text))
	}
	return letters.(string), nil
}

func checkPieceName(name string) error {
	if !isName(name) {
		return message.New("rules.piece-name", "Name", quote(name), "Most", maxName)
	}
	return nil
}
