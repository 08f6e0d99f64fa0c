package bot

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// followSetup returns the board after the Chess960 draw and the choice of
// opening ranks, and the log from there on.
func followSetup(view *game.View, p board.Position) (board.Position, []game.Event, error) {
	for i, event := range view.Log {
		switch {
		case event.Kind == game.KindStart:
			number, err := strconv.Atoi(strings.TrimPrefix(event.Action, "start "))
			if err != nil || number < 0 || number >= board.Starts {
				return p, nil, unfollowable(&event)
			}
			p = board.Start(number, *p.Variant())
		case event.Kind.ChoosesRanks():
			for _, earned := range event.Earned {
				square, _ := board.ParseSquare(earned.Square)
				p.GiveOpeningRank(p.Piece(square).Colour, square.Bit())
			}
		default:
			return p, view.Log[i:], nil
		}
	}
	return p, nil, nil
}

// followMoves plays out a game without cards. It also returns the hash of every
// earlier position, oldest first.
func followMoves(p board.Position, log []game.Event) (board.Position, []uint64, error) {
	history := make([]uint64, len(log))
	for i := range log {
		if log[i].Action == game.NullMove {
			p.SkipMove()
			continue
		}
		m, ok := p.FindMove(log[i].Action)
		if !ok {
			return p, nil, unfollowable(&log[i])
		}
		history[i] = p.Hash()
		p.Play(m)
	}
	return p, history, nil
}

// followCards brings the player's count of the cards up to the end of the view's log.
func (p *Player) followCards(view *game.View) error {
	r := p.rules.Deck
	if p.seen == 0 {
		start, log, err := followSetup(view, p.rules.Start)
		if err != nil {
			return err
		}
		p.witness, p.seen = deck.NewWitness(r, start), len(view.Log)-len(log)
	}
	p.witness.Rules = r
	for ; p.seen < view.LogFrom+len(view.Log); p.seen++ {
		event := &view.Log[p.seen-view.LogFrom]
		if event.By == game.Chance {
			p.witness.Stock(new(pileOf(r, event.Market)))
			continue
		}
		a, ok := p.witness.Read(event.Action)
		if !ok {
			return unfollowable(event)
		}
		var shown []deck.Pile
		for _, names := range game.Shown(view.Log[p.seen-view.LogFrom:]) {
			shown = append(shown, pileOf(r, names))
		}
		p.witness.See(a, shown)
	}
	return nil
}

func pileOf(r *deck.Rules, names []string) deck.Pile {
	pile, _ := r.PileNamed(names)
	return pile
}

func unfollowable(event *game.Event) error {
	return fmt.Errorf("the view's log can't be followed at %q, in turn %d", event.Action, event.Turn)
}
