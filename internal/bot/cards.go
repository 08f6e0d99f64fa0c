package bot

import (
	"context"
	"math/rand/v2"
	"reflect"
	"sync"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/bot/turn"
	"github.com/houserook/houserook/internal/deck"
	"github.com/houserook/houserook/rules"
)

// A cardPlayer is kept between calls for its memory, and for what it has worked
// out about the decks of the last rule set. Neither changes an answer.
type cardPlayer struct {
	turn.Player
	set   rules.Set
	rules *deck.Rules
}

var cardPlayers = sync.Pool{New: func() any { return new(cardPlayer) }}

func chooseWithCards(ctx context.Context, view *game.View, start board.Position, log []game.Event, level int, seed uint64) (string, error) {
	p := cardPlayers.Get().(*cardPlayer)
	defer cardPlayers.Put(p)
	if !reflect.DeepEqual(p.set, view.Rules) {
		p.set = view.Rules.Clone()
		p.rules = deck.NewRules(p.set)
	}
	sight, err := followCards(view, p.rules, start, log)
	if err != nil {
		return "", err
	}
	p.Level, p.Cancel = turn.Levels[level], ctx.Done()
	return sight.Write(p.Choose(sight, rand.New(rand.NewPCG(seed, 0)))), nil
}
