package coach

import (
	"fmt"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// Attempt is a piece put down on a square, legally or not.
type Attempt struct {
	From string `json:"from" pattern:"^[a-h][1-8]$"`
	To   string `json:"to" pattern:"^[a-h][1-8]$"`
	Card string `json:"card,omitempty" maxLength:"40" doc:"The card that the player had picked, if any."`
}

// Explain says why the seat can't make a move. The text is empty if it can. The
// view must hold the whole log.
func Explain(view game.View, a Attempt) (Remark, error) {
	from, fromOK := board.ParseSquare(a.From)
	to, toOK := board.ParseSquare(a.To)
	switch {
	case !fromOK || !toOK:
		return Remark{}, fmt.Errorf("%w: a move goes between two squares, a1 to h8", game.ErrIllegal)
	case view.ToAct == game.Nobody:
		return remark(message.New("coach.over")), nil
	case view.Seat != view.ToAct:
		return remark(message.New("coach.not-your-turn")), nil
	case view.Phase.ChoosesRanks():
		return remark(message.New("coach.choose-ranks")), nil
	case view.Phase == game.PhaseDuck:
		return remark(message.New("coach.duck-due")), nil
	case slices.ContainsFunc(view.Options, a.means):
		return Remark{}, nil
	case view.Phase == game.PhaseChoice:
		return choiceRefusal(&view), nil
	}
	s, err := follow(&view)
	if err != nil {
		return Remark{}, err
	}
	switch p := &s.Board; {
	case !p.AllPieces().Has(from):
		return remark(message.New("coach.no-piece", "Square", from)), nil
	case !p.Side(p.Turn()).Has(from):
		return remark(message.New("coach.theirs", "Piece", pieceOn(p, from))), nil
	case from == to:
		return remark(message.New("coach.same-square")), nil
	case (p.Occupied() &^ p.AllPieces()).Has(to):
		return remark(message.New("coach.wall-there", "What", pieceOn(p, to))), nil
	case s.Cards != nil:
		return s.cardRefusal(from, to, a.Card), nil
	default:
		return boardRefusal(p, from, to), nil
	}
}

func (a Attempt) means(o game.Option) bool {
	castles := o.Castle != nil && (a.To == o.Castle.KingTo || a.To == o.Castle.RookFrom)
	return o.From == a.From && (o.To == a.To || castles) && (a.Card == "" || a.Card == o.Card)
}

// boardRefusal explains a move of the player's own piece that the board doesn't allow.
func boardRefusal(p *board.Position, from, to board.Square) Remark {
	t, own := p.TypeAt(from), p.Side(p.Turn()).Has(to)
	switch {
	case meansCastling(p, from, to):
		return castlingRefusal(p, from, to)
	case t.Swaps && to == p.King(p.Turn()):
		return swapRefusal(p, from)
	case t.Kind == board.King && own && p.TypeAt(to).Swaps:
		return remark(message.New("coach.swap-how", "Piece", p.TypeAt(to)))
	}
	if said, refused := pathRefusal(p, from, to); refused {
		return said
	}
	switch {
	case own && !p.Variant().Stacking:
		return remark(message.New("coach.own-piece", "Piece", p.TypeAt(to), "Square", to))
	case own && (t.Kind == board.King || p.TypeAt(to).Kind == board.King):
		return remark(message.New("coach.king-stack"))
	case own && p.Stacked().Has(to):
		return remark(message.New("coach.high-stack"))
	case !own && (p.Shields() &^ p.Checkers()).Has(to):
		return remark(message.New("coach.shielded", "Piece", pieceOn(p, to)))
	case p.Variant().Extras != nil:
		return extraRefusal(p, from, to)
	default:
		return safetyRefusal(p, from, to)
	}
}

// safetyRefusal explains a move that the piece could make, but for its king.
func safetyRefusal(p *board.Position, from, to board.Square) Remark {
	king, them := p.King(p.Turn()), p.Turn().Other()
	taken := to.Bit()
	if to == p.EnPassant() && p.TypeAt(from).Kind == board.Pawn {
		taken |= to.Bit().Forward(them)
	}
	occupied := p.Occupied()&^taken&^(from.Bit()&^p.Stacked()) | to.Bit()
	if from == king {
		king = to
	}
	attackers := p.Attackers(king, them, occupied) &^ taken
	if attackers == 0 {
		return remark(message.New("coach.not-allowed"))
	}
	if king != to && attackers&p.Checkers() != 0 {
		attackers &= p.Checkers()
	}
	attacker := pieceOn(p, attackers.First())
	why := message.New("coach.uncovers", "Attacker", attacker)
	switch {
	case king == to && p.Occupied().Has(to):
		why = message.New("coach.protected", "Attacker", attacker)
	case king == to:
		why = message.New("coach.into-check", "Attacker", attacker)
	case attackers&p.Checkers() != 0:
		why = message.New("coach.in-check", "Attacker", attacker)
	case p.Pinned(p.Turn()).Has(from):
		why = message.New("coach.pinned", "Piece", p.TypeAt(from), "Attacker", attacker)
	}
	return remark(why).pointing(attackers, king)
}

// meansCastling reports whether a king on its first rank is put on its rook, or two squares along from its usual home.
func meansCastling(p *board.Position, from, to board.Square) bool {
	us := p.Turn()
	if home := p.Row(us, 0); !p.TypeAt(from).MayBeUnmoved || p.TypeAt(from).Kind != board.King || !home.Has(from) || !home.Has(to) {
		return false
	}
	onRook := p.OfKind(us, board.Rook).Has(to) && (p.Variant().Chess960 || !board.KingAttacks(from).Has(to))
	return !ownMove(p, from, to) && (onRook || from.File() == 4 && (to.File() == 2 || to.File() == 6))
}

func castlingRefusal(p *board.Position, king, to board.Square) Remark {
	if p.Variant().NoCastling || p.Shape().Files < board.MaxSize {
		return remark(message.New("coach.no-castling"))
	}
	rook := board.NoSquare
	for s := range (p.CastlingRooks() & p.Side(p.Turn())).Squares() {
		if (s > king) == (to > king) {
			rook = s
		}
	}
	if rook == board.NoSquare {
		return remark(message.New("coach.castling-lost"))
	}
	if p.InCheck() {
		return remark(message.New("coach.castling-in-check")).pointing(p.Checkers(), king)
	}
	blockers, attacked, attackers := p.CastlingObstacles(rook)
	switch {
	case blockers != 0:
		return remark(message.New("coach.castling-blocked", "Piece", pieceOn(p, blockers.First())))
	case attackers == 0 && p.MustCapture():
		return mustCapture(p)
	case attackers == 0:
		return remark(message.New("coach.castling-how", "Square", rook))
	}
	attacker := pieceOn(p, attackers.First())
	why := message.New("coach.castles-through", "Attacker", attacker, "Square", attacked)
	if attacked.File() == 6 && rook > king || attacked.File() == 2 && rook < king {
		why = message.New("coach.castles-into", "Attacker", attacker, "Square", attacked)
	}
	return remark(why).pointing(attackers, attacked)
}

func swapRefusal(p *board.Position, from board.Square) Remark {
	attackers := p.Attackers(from, p.Turn().Other(), p.Occupied())
	switch {
	case p.Stacked().Has(from):
		return remark(message.New("coach.swap-stacked", "Piece", p.TypeAt(from)))
	case attackers != 0:
		return remark(message.New("coach.swap-into-check", "Attacker", pieceOn(p, attackers.First()))).pointing(attackers, from)
	default:
		return remark(message.New("coach.swap-in-check", "Piece", p.TypeAt(from)))
	}
}
