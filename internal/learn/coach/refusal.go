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
		return say("The game is over."), nil
	case view.Seat != view.ToAct:
		return say("It is not your turn."), nil
	case view.Phase.ChoosesRanks():
		return Remark{Text: message.New("coach.choose-ranks").In()}, nil
	case view.Phase == game.PhaseDuck:
		return Remark{Text: message.New("coach.duck-due").In()}, nil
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
		return say("There is no piece on %v.", from), nil
	case !p.Side(p.Turn()).Has(from):
		return say("The %s is your opponent's.", pieceOn(p, from)), nil
	case from == to:
		return say("A move must go to another square."), nil
	case (p.Occupied() &^ p.AllPieces()).Has(to):
		return Remark{Text: message.New("coach.wall-there", "What", wallOn(p, to)).In()}, nil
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
		return say("To swap them, move the %v onto the king.", p.TypeAt(to))
	}
	if remark, refused := pathRefusal(p, from, to); refused {
		return remark
	}
	switch {
	case own && !p.Variant().Stacking:
		return say("Your own %s is on %v.", p.TypeAt(to).String(), to)
	case own && (t.Kind == board.King || p.TypeAt(to).Kind == board.King):
		return say("Kings never stack, and nothing stacks on them.")
	case own && p.Stacked().Has(to):
		return say("A stack is two pieces high at most.")
	case !own && (p.Shields() &^ p.Checkers()).Has(to):
		return say("The %s is shielded until your opponent's next turn.", pieceOn(p, to))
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
		return say("These rules don't allow that move.")
	}
	format := "That would uncover your king to the %s."
	switch {
	case king == to && p.Occupied().Has(to):
		format = "That piece is protected by the %s, so your king can't take it."
	case king == to:
		format = "Your king would be in check there, from the %s."
	case attackers&p.Checkers() != 0:
		attackers &= p.Checkers()
		format = "Your king is in check from the %s. Move the king, block the attack, or capture the attacker."
	case p.Pinned(p.Turn()).Has(from):
		format = "Your " + p.TypeAt(from).String() + " is pinned: moving it there would uncover your king to the %s."
	}
	return say(format, pieceOn(p, attackers.First())).pointing(attackers, king)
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
		return say("These rules have no castling.")
	}
	rook := board.NoSquare
	for s := range (p.CastlingRooks() & p.Side(p.Turn())).Squares() {
		if (s > king) == (to > king) {
			rook = s
		}
	}
	if rook == board.NoSquare {
		return say("You can't castle on that side: it takes a king and a rook that have never moved.")
	}
	if p.InCheck() {
		return say("You can't castle while your king is in check.").pointing(p.Checkers(), king)
	}
	blockers, attacked, attackers := p.CastlingObstacles(rook)
	switch {
	case blockers != 0:
		return say("Castling needs a clear path, and the %s is in the way.", pieceOn(p, blockers.First()))
	case attackers == 0 && p.MustCapture():
		return mustCapture(p)
	case attackers == 0:
		return say("To castle, move your king onto the rook on %v.", rook)
	}
	format := "Your king would cross an attacked square: the %s attacks %v."
	if attacked.File() == 6 && rook > king || attacked.File() == 2 && rook < king {
		format = "Your king would land in check: the %s attacks %v."
	}
	return say(format, pieceOn(p, attackers.First()), attacked).pointing(attackers, attacked)
}

func swapRefusal(p *board.Position, from board.Square) Remark {
	attackers := p.Attackers(from, p.Turn().Other(), p.Occupied())
	switch {
	case p.Stacked().Has(from):
		return say("A %v swaps only when it stands alone.", p.TypeAt(from))
	case attackers != 0:
		return say("After the swap your king would be in check from the %s.", pieceOn(p, attackers.First())).pointing(attackers, from)
	default:
		return say("Under these rules, a %v can't swap while its king is in check.", p.TypeAt(from))
	}
}
