package engine

import "github.com/houserook/houserook/internal/core/board"

// manner is how the search suits itself to a game's rules. Pruning rests on beliefs that hold
// in chess: that a move is better than none, and that only a check threatens to end the game.
type manner struct {
	alternates bool // each move ends a turn
	mayPass    bool // a side that stands well without moving stands well
	// sharp is set where other moves than checks leave the opponent little choice.
	sharp bool
	// checksCount is set where a check is worth trying even at a leaf, or late in the order.
	checksCount bool
	// findsMates is set where every line of three moves can be tried in good time.
	findsMates bool
}

func mannerOf(p *board.Position, endings board.Endings) manner {
	x := p.Extras()
	upsideDown := x.MustCapture || x.Goal == board.LoseAll
	return manner{
		alternates:  !x.LongTurns(),
		mayPass:     !x.LongTurns() && !upsideDown,
		sharp:       x.MustCapture || x.Explosions || endings.Hill || x.Goal != board.MateKing && x.Goal != board.CaptureAll,
		checksCount: x.Drops && x.Goal.Royal() || endings.ChecksToWin > 0,
		findsMates:  !x.LongTurns() && !x.Drops && x.Goal == board.MateKing,
	}
}
