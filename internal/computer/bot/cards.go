package bot

import (
	"context"
	"math/rand/v2"
	"reflect"
	"sync"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
)

// A searcher is kept between calls for its memory, and for what it has worked
// out about the decks of its last rule set. Neither changes an answer.
type searcher struct {
	cardengine.Engine
	rules *compile.Rules
}

var searchers = sync.Pool{New: func() any { return new(searcher) }}

func (p *Player) chooseWithCards(ctx context.Context, view *game.View, seed uint64) (string, error) {
	s := searchers.Get().(*searcher)
	defer searchers.Put(s)
	if s.rules != p.rules && (s.rules == nil || !reflect.DeepEqual(s.rules.Set, p.rules.Set)) {
		s.rules = compile.Valid(p.rules.Set.Clone())
	}
	p.rules = s.rules
	if err := p.followCards(view); err != nil {
		return "", err
	}
	s.Level, s.Plan, s.Seed, s.Expected, s.Work = cardengine.Levels[p.Level], p.Plan, p.Seed, p.expect, p.work
	action := s.Choose(ctx, sightOf(view, &p.witness), rand.New(rand.NewPCG(seed, 0)))
	p.expect, p.work = s.Expected, s.Work
	return p.witness.Write(action), nil
}

// sightOf adds what the seat alone knows to what anyone could witness.
func sightOf(view *game.View, w *deck.Witness) *deck.Sight {
	own, theirs := view.Cards.White.Private, &view.Cards.Black
	if view.Seat == game.Black {
		own, theirs = view.Cards.Black.Private, &view.Cards.White
	}
	sight := &deck.Sight{
		Witness: *w, TheirSuits: theirs.SuitsSize,
		Hand: pileOf(w.Rules, own.Hand), Draw: pileOf(w.Rules, own.Draw), Discard: pileOf(w.Rules, own.Discard),
		Seen: pileOf(w.Rules, own.Seen),
	}
	for i, name := range own.Suits {
		sight.Suits[i] = deck.ParseSuitCard(name)
	}
	for _, name := range view.Cards.SuitsUsed {
		sight.SuitsUsed = sight.SuitsUsed.With(deck.ParseSuitCard(name))
	}
	return sight
}
