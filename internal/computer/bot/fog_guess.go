package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
)

// sights is all that one side has seen of a game under fog.
type sights struct {
	them  board.Colour
	start board.Position
	after []sight // each event; the last is the position now
}

type sight struct {
	known     board.Position
	fog       board.Bitboard
	from, to  board.Square   // of our capture, if the event was one
	lost      board.Bitboard // our pieces that it took
	theirMove bool
}

func sightsOf(view *game.View, r *compile.Rules) (*sights, error) {
	start, log, err := followSetup(view, r.Start)
	if err != nil {
		return nil, err
	}
	s := &sights{them: colourOf(view.Seat).Other(), start: start}
	for i := range log {
		known, err := board.ParseBoard(log[i].Board, r.Variant)
		if err != nil {
			return nil, unfollowable(&log[i])
		}
		saw := sight{known: known, fog: squaresNamed(log[i].Fog), lost: squaresNamed(log[i].Lost), theirMove: log[i].Hidden}
		if !saw.theirMove && log[i].Captured != "" {
			saw.from, _ = board.ParseSquare(log[i].From)
			saw.to, _ = board.ParseSquare(log[i].To)
		}
		s.after = append(s.after, saw)
	}
	now, err := board.ParseFEN(view.FEN, *start.Variant())
	s.after = append(s.after, sight{known: now, fog: squaresNamed(view.Fog)})
	return s, err
}

func squaresNamed(names []string) (squares board.Bitboard) {
	for _, name := range names {
		s, _ := board.ParseSquare(name)
		squares |= s.Bit()
	}
	return squares
}

// A guess is where the enemy's pieces might stand.
type guess struct {
	them   board.Colour
	roles  [64]board.Role
	pieces board.Bitboard
	random *rand.Rand
}

// imagine returns a position that fits what has been seen. It follows the enemy's pieces from the
// start, makes up a move for each that went unseen, and mends the guess whenever the fog gives way.
func (s *sights) imagine(random *rand.Rand) board.Position {
	g := guess{them: s.them, random: random}
	for square := range s.start.Side(s.them).Squares() {
		g.put(s.start.Role(square), square)
	}
	for i := range s.after {
		now := &s.after[i]
		g.destroy(now)
		if changed := g.mend(now); now.theirMove && !changed {
			g.wander(now)
		}
	}
	now := &s.after[len(s.after)-1]
	g.blockPawns(now)
	g.keepAlive(now)
	return g.on(now)
}

func (g *guess) put(role board.Role, s board.Square) { g.roles[s], g.pieces = role, g.pieces|s.Bit() }

func (g *guess) take(s board.Square) board.Role {
	g.pieces &^= s.Bit()
	return g.roles[s]
}

// on returns the known position with the guessed pieces in its fog.
func (g *guess) on(now *sight) board.Position {
	p := now.known
	for s := range (g.pieces & now.fog).Squares() {
		p.Imagine(board.Piece{Role: g.roles[s], Colour: g.them}, s)
	}
	return p
}

// destroy removes what our capture took. The victim was seen, so the guess has it right.
func (g *guess) destroy(now *sight) {
	to, victim := now.to, now.to.Bit()
	if now.from == to {
		return
	}
	if !g.pieces.Has(to) { // en passant
		victim = board.At(to.File(), now.from.Rank()).Bit()
	}
	if g.pieces &^= victim; now.known.Extras().Explosions {
		for s := range (board.KingAttacks(to) & g.pieces).Squares() {
			if now.known.Type(g.roles[s]).Kind != board.Pawn {
				g.take(s)
			}
		}
	}
}

// mend makes the guess agree with the squares that are seen, and reports whether it had to.
func (g *guess) mend(now *sight) bool {
	p := &now.known
	var missing []board.Square // where a guessed piece turns out not to be
	before := *g
	for s := range (g.pieces &^ now.fog).Squares() {
		if p.Piece(s) != (board.Piece{Role: g.roles[s], Colour: g.them}) {
			missing = append(missing, s)
			g.take(s)
		}
	}
	for s := range (p.Side(g.them) &^ g.pieces).Squares() {
		if i := slices.IndexFunc(missing, func(from board.Square) bool { return p.Type(before.roles[from]).Kind == p.TypeAt(s).Kind }); i >= 0 {
			missing = slices.Delete(missing, i, i+1)
		} else if from := g.nearest(s, g.ofKind(p, p.TypeAt(s).Kind)&now.fog); from != board.NoSquare {
			g.take(from)
		}
		g.put(p.Role(s), s)
	}
	for _, from := range missing {
		t, free := p.Type(before.roles[from]), now.fog&^g.pieces
		if t.Kind == board.Pawn {
			free &^= p.EndRows()
		}
		to := g.any(free & (t.Steps(g.them, from, p.Occupied()|g.pieces) | t.Attacks(g.them, from, p.Occupied())&now.lost))
		if to == board.NoSquare {
			to = g.nearest(from, free)
		}
		if to != board.NoSquare {
			g.put(t.Role, to)
		}
	}
	if s := (now.lost & now.fog &^ g.pieces).First(); s != board.NoSquare && !p.Extras().Explosions {
		g.bringCapturer(now, s)
	}
	return g.pieces != before.pieces
}

// bringCapturer moves a piece to a hidden square on which we have lost one: if it can, one that attacked the square.
func (g *guess) bringCapturer(now *sight, s board.Square) {
	p := g.on(now)
	from := g.any(p.Attackers(s, g.them, p.Occupied()) & now.fog)
	if from == board.NoSquare {
		from = g.nearest(s, g.pieces&now.fog&^g.ofKind(&p, board.King))
	}
	if from != board.NoSquare {
		g.put(g.take(from), s)
	}
}

// wander makes up a move inside the fog, more often forwards than back.
func (g *guess) wander(now *sight) {
	p := &now.known
	for range 4 {
		from := g.any(g.pieces & now.fog)
		if from == board.NoSquare {
			return
		}
		t := p.Type(g.roles[from])
		to := g.any(t.Steps(g.them, from, p.Occupied()|g.pieces) & now.fog &^ p.FarRow(g.them))
		if to != board.NoSquare && (p.RowOf(g.them, to) > p.RowOf(g.them, from) && t.Kind != board.King || g.random.IntN(3) == 0) {
			g.put(g.take(from), to)
			return
		}
	}
}

// blockPawns brings a piece to each hidden square that one of our pawns faces: were it empty, the pawn would see it.
func (g *guess) blockPawns(now *sight) {
	p, us := &now.known, g.them.Other()
	faced := (p.Pieces(us, board.Pawn) &^ p.Special()).Forward(us) & now.fog &^ p.FarRow(us)
	for s := range (faced &^ g.pieces).Squares() {
		free := g.pieces & now.fog &^ faced &^ g.ofKind(p, board.King)
		if pawns := free & g.ofKind(p, board.Pawn) & board.FileSquares(s.File()); pawns != 0 {
			free = pawns
		}
		if from := g.nearest(s, free); from != board.NoSquare {
			g.put(g.take(from), s)
		}
	}
}

// keepAlive hides one more piece wherever the guess would have the enemy beaten already, as when it wrongly lost a king in a blast.
func (g *guess) keepAlive(now *sight) {
	for p := g.on(now); p.Decided().Over(); p = g.on(now) {
		s, kind := g.any(now.fog&^g.pieces&^p.EndRows()), p.LostKind(g.them)
		if p.Extras().Goal == board.CaptureKing {
			kind = board.King
		}
		if s == board.NoSquare || kind == board.NoRole {
			return
		}
		g.put(kind, s)
	}
}

func (g *guess) ofKind(p *board.Position, kind board.Role) (squares board.Bitboard) {
	for s := range g.pieces.Squares() {
		if p.Type(g.roles[s]).Kind == kind {
			squares |= s.Bit()
		}
	}
	return squares
}

// any returns one of some squares at random, or NoSquare.
func (g *guess) any(squares board.Bitboard) board.Square {
	for n := g.random.IntN(max(squares.Count(), 1)); n > 0; n-- {
		squares &= squares - 1
	}
	return squares.First()
}

// nearest returns one of the squares that are fewest king's steps from s, or NoSquare.
func (g *guess) nearest(s board.Square, squares board.Bitboard) board.Square {
	near := s.Bit()
	for squares != 0 && near&squares == 0 {
		for inner := range near.Squares() {
			near |= board.KingAttacks(inner)
		}
	}
	return g.any(near & squares)
}
