package board

// Goal is what wins a game.
type Goal uint8

// The goals. Under the first two the king is royal, and under the last four it is a piece like any other.
const (
	MateKing Goal = iota
	RaceKings
	CaptureKing
	CaptureAll
	LoseAll
	CaptureKind
	PromotePawn
)

// Royal reports whether there is check.
func (g Goal) Royal() bool { return g <= RaceKings }

// OneKing reports whether a side has one king at most.
func (g Goal) OneKing() bool { return g <= CaptureKing }

// Decided returns how a goal has ended the game, checkmate aside. A decided
// position has no moves. If both sides reach the goal at once, it is a draw.
func (p *Position) Decided() Ending {
	if p.variant.Extras == nil {
		return Ending{}
	}
	switch white, black := p.reached(White), p.reached(Black); {
	case white != InPlay && black != InPlay:
		return Ending{Reason: white}
	case black != InPlay:
		return win(black, Black)
	case white == InPlay, white == Race && p.turn == Black && p.canArrive():
		return Ending{}
	default:
		return win(white, White)
	}
}

// reached returns the reason for which c has won, if the other side has not won too.
func (p *Position) reached(c Colour) Reason {
	x, them := p.variant.Extras, c.Other()
	switch kingless := x.began[them][King] == 0; {
	case x.Goal.Royal() && !kingless && p.King(them) == NoSquare:
		return Explosion
	case x.Goal == RaceKings && p.hasArrived(c):
		return Race
	case x.Goal == CaptureKing && p.OfKind(them, King) == 0:
		return KingCaptured
	case x.Goal == CaptureKind && p.LostKind(them) != NoRole:
		return Extinction
	case x.Goal == PromotePawn && p.promoted[0]&p.sides[c]&p.FarRow(c) != 0:
		return Promoted
	case x.Goal == LoseAll && p.isWipedOut(c),
		(x.Goal == CaptureAll || x.Goal == PromotePawn || x.Goal == MateKing && kingless) && p.isWipedOut(them):
		return NoPieces
	default:
		return InPlay
	}
}

func (p *Position) isWipedOut(c Colour) bool { return p.sides[c] == 0 && p.pockets[c] == pocket{} }

// LostKind returns a kind that c started with and has no more of, or [NoRole].
func (p *Position) LostKind(c Colour) Role {
	for kind := range (p.Extras().KindsBegun(c) &^ p.plainKinds(c)).All() {
		if p.OfKind(c, kind) == 0 && p.Owns(c, kind) == 0 {
			return kind
		}
	}
	return NoRole
}

// plainKinds returns those of the standard five of which c has a plain piece on the board.
func (p *Position) plainKinds(c Colour) (kinds Roles) {
	plain := p.sides[c&1] &^ p.special
	for kind := Pawn; kind < King; kind++ {
		if plain&p.kinds[kind] != 0 {
			kinds |= 1 << kind
		}
	}
	return kinds
}

// Vital returns c's pieces whose capture would lose it the game, where there is no check to protect them.
func (p *Position) Vital(c Colour) (vital Bitboard) {
	switch x := p.Extras(); x.Goal {
	case CaptureKing:
		return p.OfKind(c, King)
	case CaptureKind:
		for kind := range x.KindsBegun(c).All() {
			if pieces := p.OfKind(c, kind); !pieces.Several() && (p.stacked == 0 && !x.Drops || p.Owns(c, kind) == 1) {
				vital |= pieces
			}
		}
	default:
	}
	return vital
}

// hasArrived reports whether c's king has finished a race, which both sides run to White's far row.
func (p *Position) hasArrived(c Colour) bool {
	return p.variant.Extras.Goal == RaceKings && p.Pieces(c, King)&p.FarRow(White) != 0
}

// canArrive reports whether the side to move can finish the race with one move.
func (p *Position) canArrive() bool {
	var buffer [UsualMoves]Move
	for _, m := range p.undecidedMoves(buffer[:0], true) {
		if next := *p; p.FarRow(White)&(m.From().Bit()|m.To().Bit()) != 0 {
			if next.play(m); next.hasArrived(p.turn) {
				return true
			}
		}
	}
	return false
}
