package coach

import (
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// Habit is one of the things that good players do without thinking.
type Habit string

// The seven habits.
const (
	Centre  Habit = "centre"  // fight for the centre
	Develop Habit = "develop" // develop each piece once before moving one twice
	Castle  Habit = "castle"  // castle early
	Knights Habit = "knights" // knights before bishops
	Queen   Habit = "queen"   // keep the queen home early on
	Reply   Habit = "reply"   // ask what the reply will be
	Rooks   Habit = "rooks"   // put rooks on open files
)

// HabitNote says that a move keeps a habit, or breaks it.
type HabitNote struct {
	Habit Habit  `json:"habit" enum:"centre,develop,castle,knights,queen,reply,rooks"`
	Kept  bool   `json:"kept"`
	Text  string `json:"text"`

	phrase message.Phrase
}

func kept(habit Habit, why message.Phrase) *HabitNote { return &HabitNote{habit, true, why.In(), why} }
func broken(habit Habit, why message.Phrase) *HabitNote {
	return &HabitNote{habit, false, why.In(), why}
}

// The opening's length, and the move by which to castle, in a player's own moves.
const (
	openingMoves = 12
	castleBy     = 8
)

// A choice is a move, with what the habits need to know of it.
type choice struct {
	*situation
	move   board.Move
	after  board.Position
	us     board.Colour
	kind   board.Role
	others []board.Move // every move that the player could make, with the cards held
	number int          // of the player's moves before this one
	// opening is set early in a game that began with the pieces at home.
	opening bool
	// free is set if nothing called for the move: no check, capture or threat. Only such a move breaks a habit.
	free bool
}

// hasChessHabits reports whether a game is near enough to chess for its habits to be good ones.
func hasChessHabits(p *board.Position) bool {
	x := p.Extras()
	return (x.Goal == board.MateKing || x.Goal == board.CaptureKing) && p.Shape() == board.FullBoard && !x.Explosions && !x.MustCapture && !x.LongTurns()
}

// habits lists the habits that a move keeps or breaks.
func (s *situation) habits(m board.Move) []HabitNote {
	p := &s.Board
	c := choice{situation: s, move: m, after: *p, us: p.Turn(), kind: p.TypeAt(m.From()).Kind}
	c.after.Play(m)
	for i := range s.view.Options {
		if other, ok := s.moveOf(&s.view.Options[i]); ok {
			c.others = append(c.others, other)
		}
	}
	for _, event := range s.view.Log {
		if event.By == s.view.Seat && (event.Kind == game.KindMove || event.Kind == game.KindEscape) {
			c.number++
		}
	}
	c.opening = c.number < openingMoves && !s.Rules.StartsFromFEN && !p.HasInventions()
	c.free = !p.InCheck() && !p.IsCapture(m) && endangered(p, c.us) == 0

	notes := []HabitNote{}
	for _, notice := range []func() *HabitNote{c.reply, c.castle, c.centre, c.develop, c.knights, c.queen, c.rooks} {
		if note := notice(); note != nil {
			notes = append(notes, *note)
		}
	}
	return notes
}

// endangered returns a side's pieces, pawns aside, that are attacked and unprotected, or attacked by a lesser piece.
func endangered(p *board.Position, side board.Colour) (found board.Bitboard) {
	for s := range (p.Side(side) &^ p.Kind(board.Pawn) &^ p.Kind(board.King)).Squares() {
		protected := p.Attackers(s, side, p.Occupied()) != 0
		for attacker := range p.Attackers(s, side.Other(), p.Occupied()).Squares() {
			if !protected || attacker != p.King(side.Other()) && p.TypeAt(attacker).Worth() < p.TypeAt(s).Worth() {
				found |= s.Bit()
			}
		}
	}
	return found
}

// atHome returns the player's pieces of some kinds that stand on the first rank.
func (c *choice) atHome(kinds ...board.Role) (found board.Bitboard) {
	for _, kind := range kinds {
		found |= c.Board.Pieces(c.us, kind) & board.RankSquares(c.us, 0)
	}
	return found
}

func (c *choice) undeveloped() board.Bitboard { return c.atHome(board.Knight, board.Bishop) }

func (c *choice) couldMove(pieces board.Bitboard) bool {
	return slices.ContainsFunc(c.others, func(m board.Move) bool { return pieces.Has(m.From()) })
}

func (c *choice) reply() *HabitNote {
	if saved := endangered(&c.Board, c.us); saved != 0 && endangered(&c.after, c.us) == 0 {
		return kept(Reply, message.New("coach.met-threat", "Piece", c.Board.TypeAt(saved.First())))
	}
	return nil
}

func (c *choice) centre() *HabitNote {
	pawns := c.Board.Pieces(c.us, board.Pawn)
	claims := func(m board.Move) bool { return pawns.Has(m.From()) && board.Centre.Has(m.To()) }
	edge := board.FileSquares(0) | board.FileSquares(7)
	switch {
	case !c.opening:
	case claims(c.move):
		return kept(Centre, message.New("coach.centre-kept"))
	case c.free && edge.Has(c.move.Landing()) && pawns&board.Centre == 0 && slices.ContainsFunc(c.others, claims):
		return broken(Centre, message.New("coach.centre-broken"))
	}
	return nil
}

func (c *choice) develop() *HabitNote {
	home, from := c.undeveloped(), c.move.From()
	switch {
	case !c.opening || c.kind != board.Knight && c.kind != board.Bishop:
	case home == from.Bit():
		return kept(Develop, message.New("coach.developed"))
	case c.free && !home.Has(from) && c.couldMove(home):
		return broken(Develop, message.New("coach.moved-twice", "Piece", c.Board.Type(c.kind), "Other", pieceOn(&c.Board, home.First())))
	}
	return nil
}

func (c *choice) castle() *HabitNote {
	mayLater := c.Board.CastlingRooks()&c.Board.Side(c.us) != 0
	switch {
	case c.move.IsCastling():
		return kept(Castle, message.New("coach.castled"))
	case !c.free || !c.opening:
	case c.kind == board.King && mayLater:
		return broken(Castle, message.New("coach.king-moved"))
	case c.number >= castleBy && slices.ContainsFunc(c.others, board.Move.IsCastling):
		return broken(Castle, message.New("coach.could-castle"))
	}
	return nil
}

func (c *choice) knights() *HabitNote {
	knights, bishops := c.atHome(board.Knight), c.atHome(board.Bishop)
	switch {
	case !c.opening || !knights.Several() || !bishops.Several():
	case knights.Has(c.move.From()):
		return kept(Knights, message.New("coach.knight-first"))
	case c.free && bishops.Has(c.move.From()) && c.couldMove(knights):
		return broken(Knights, message.New("coach.bishop-first"))
	}
	return nil
}

func (c *choice) queen() *HabitNote {
	home, queen := c.undeveloped(), c.atHome(board.Queen)
	switch {
	case !c.opening || queen == 0:
	case home.Count() == 2 && home.Has(c.move.From()):
		return kept(Queen, message.New("coach.queen-home"))
	case c.free && queen.Has(c.move.From()) && c.move.To().For(c.us).Rank() > 1 && home.Several() && c.couldMove(home):
		return broken(Queen, message.New("coach.queen-early"))
	}
	return nil
}

func (c *choice) rooks() *HabitNote {
	rooks, pawns := c.Board.Pieces(c.us, board.Rook), c.Board.Kind(board.Pawn)
	takesFile := func(m board.Move) bool {
		return rooks.Has(m.From()) && board.FileSquares(m.To().File())&(pawns|rooks) == 0
	}
	safely := func(m board.Move) bool {
		after := c.Board
		after.Play(m)
		return takesFile(m) && endangered(&after, c.us) == 0
	}
	switch {
	case pawns.Count() < 8: // with so few pawns, an open file is nothing special
	case takesFile(c.move):
		return kept(Rooks, message.New("coach.rook-file"))
	case c.free && c.undeveloped() == 0 && !c.move.IsCastling():
		if i := slices.IndexFunc(c.others, safely); i >= 0 {
			return broken(Rooks, message.New("coach.open-file", "File", c.others[i].To().String()[:1]))
		}
	}
	return nil
}
