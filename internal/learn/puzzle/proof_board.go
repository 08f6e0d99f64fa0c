package puzzle

import "github.com/houserook/houserook/internal/core/board"

// Longest is the most moves that a proof looks at, for the solver.
const Longest = 3

// A prover tries every move against every defence. It has no evaluation and no
// table, so its answers are exact.
type prover struct {
	endings board.Endings
	// checksOnly gives the solver no quiet moves: a quick test of where a proof is worth trying.
	checksOnly bool
}

// OnBoard returns the puzzle that a position holds, if its shortest mate takes
// at most [Longest] moves and only one move leads there at each of the solver's turns.
func OnBoard(p board.Position, endings board.Endings) (Puzzle, bool) {
	exact := prover{endings: endings}
	puzzle := Puzzle{FEN: p.FEN(), Length: exact.shortest(&p, Longest)}
	for left := puzzle.Length; left > 0; left-- {
		only := board.NoMove
		for _, m := range p.Moves(nil) {
			if !exact.forces(p, m, left) {
				continue
			}
			if only != board.NoMove {
				return Puzzle{}, false
			}
			only = m
		}
		puzzle.play(&p, only)
		if left > 1 {
			puzzle.play(&p, exact.toughest(&p, left-1))
		}
	}
	puzzle.ID = puzzle.name()
	return puzzle, puzzle.Length > 0
}

// Promising reports whether the side to move has a mate that is cheap to see:
// any in two moves, or a longer one by checks alone.
func Promising(p board.Position, endings board.Endings) bool {
	return (&prover{endings, true}).mates(&p, Longest) || (&prover{endings, false}).mates(&p, 2)
}

func (p *Puzzle) play(position *board.Position, m board.Move) {
	p.Solution = append(p.Solution, position.Coordinates(m))
	position.Play(m)
}

// shortest returns the number of moves in which the side to move mates, or 0 if it takes more than most.
func (v *prover) shortest(p *board.Position, most int) int {
	for moves := 1; moves <= most; moves++ {
		if v.mates(p, moves) {
			return moves
		}
	}
	return 0
}

// toughest returns a defence that holds out for so many moves. The caller knows that there is one.
func (v *prover) toughest(p *board.Position, moves int) board.Move {
	best := board.NoMove
	for _, m := range p.Moves(nil) {
		after := *p
		after.Play(m)
		// Of equals, a capture is what a person would try.
		if v.shortest(&after, moves) == moves && (best == board.NoMove || p.IsCapture(m)) {
			best = m
		}
	}
	return best
}

func (v *prover) mates(p *board.Position, moves int) bool {
	var room [64]board.Move
	for _, m := range p.Moves(room[:0]) {
		if v.forces(*p, m, moves) {
			return true
		}
	}
	return false
}

// forces reports whether m mates in so many moves, itself included, whatever the defence.
func (v *prover) forces(p board.Position, m board.Move, moves int) bool {
	p.Play(m)
	if !p.InCheck() && (moves == 1 || v.checksOnly) {
		return false
	}
	if ending := v.endings.Judge(&p, 1); ending.Over() || moves == 1 {
		return ending.Reason == board.Checkmate
	}
	var room [64]board.Move
	for _, defence := range p.Moves(room[:0]) {
		after := p
		after.Play(defence)
		if v.endings.Judge(&after, 1).Over() || !v.mates(&after, moves-1) {
			return false
		}
	}
	return true
}
