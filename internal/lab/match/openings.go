package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/plain"
)

var errNoOpenings = errors.New("it holds no position")

// ReadOpenings reads one position a line, as EPD or FEN. It skips empty lines and those that start with #.
func ReadOpenings(r io.Reader, v board.Variant) ([]board.Position, error) {
	text, err := io.ReadAll(plain.Reader(r))
	if err != nil {
		return nil, err
	}
	var openings []board.Position
	for i, line := range strings.Split(plain.Newlines(string(text)), "\n") {
		line = strings.TrimSpace(strings.Trim(line, "\x1a"))
		if line == "" || line[0] == '#' {
			continue
		}
		p, err := board.ParseFEN(board.WithoutOperations(line), v)
		if err != nil {
			return nil, fmt.Errorf("line %d is not an EPD or FEN position: %w", i+1, err)
		}
		openings = append(openings, p)
	}
	if len(openings) == 0 {
		return nil, errNoOpenings
	}
	return openings, nil
}

// An Opener makes up openings, for a match with no file of them.
type Opener struct {
	Start   board.Position
	Shuffle bool // start from one of the Chess960 positions instead
	Ranks   int  // how many pawns each side gives the opening rank
	Endings board.Endings
	Seed    uint64
}

// Opening returns the position after a few moves by a weak level, which vary
// but are seldom foolish. It tries for one that a stronger level finds even.
func (o Opener) Opening(pair int) board.Position {
	const tries, even, judgeNodes = 12, 80, 5000
	random := rand.New(rand.NewPCG(o.Seed, uint64(pair)))
	var p board.Position
	for range tries {
		p = o.playOpening(random)
		r := engine.Request{Position: p, Endings: o.Endings, Limits: engine.Limits{Nodes: judgeNodes}}
		found := engine.New(engine.Options{TableBytes: 1 << 16}).Search(context.Background(), r)
		if len(found.Lines) > 0 && max(found.Lines[0].Score, -found.Lines[0].Score) <= even {
			break
		}
	}
	return p
}

func (o Opener) playOpening(random *rand.Rand) board.Position {
	const plies, level = 8, 2
	ctx := context.Background()
	r := engine.Request{Position: o.Start, Endings: o.Endings}
	if o.Shuffle {
		r.Position = board.Start(random.IntN(board.Starts), *o.Start.Variant())
	}
	for _, c := range [...]board.Colour{board.White, board.Black} {
		r.Position.GiveOpeningRank(c, engine.ChooseOpeningRanks(ctx, r.Position, c, o.Ranks, o.Endings, level, random.Uint64()))
	}
	for (len(r.History) < plies || r.Position.MovesMade() > 0) && !r.Ending().Over() {
		m := engine.Choose(ctx, r.Position, r.History, r.Endings, level, random.Uint64())
		if r.Position.Extras().PromoteToLost && r.Position.IsCapture(m) {
			break // a game's record starts from the opening, and would not know of the loss
		}
		r.Play(m)
	}
	return r.Position
}
