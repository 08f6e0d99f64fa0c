package cardengine

import (
	"time"

	"github.com/houserook/houserook/internal/core/deck"
)

// What each part of a search takes one core, as measured over the presets with cards.
const (
	boardWork     = 1200 * time.Nanosecond
	networkWork   = 1400 * time.Nanosecond // more for each board
	visitWork     = 400 * time.Nanosecond  // of the mate solver
	rehearsalWork = 1500 * time.Nanosecond
	dealWork      = 2000 * time.Nanosecond
	handWork      = 250 * time.Nanosecond // for each card on sale, once a turn
)

// effortSoFar returns the work of all the searches that the engine has made.
func (p *Engine) effortSoFar() time.Duration {
	work, each := time.Duration(p.rehearsed)*rehearsalWork, boardWork
	if p.Network != nil {
		each += networkWork
	}
	for i := range p.graphs {
		work += time.Duration(p.graphs[i].scored)*each + time.Duration(p.graphs[i].visited)*visitWork
	}
	return work
}

// countWork adds that of one choice. Pricing the cards counts alike whether or not the decks were remembered.
func (p *Engine) countWork(sight *deck.Sight, before time.Duration) {
	p.Work += p.effortSoFar() - before + time.Duration(max(1, p.Oversample)*(2*p.Turns[0].Deals+p.Turns[1].Deals))*dealWork
	if sight.Turn.Cards == 0 && !sight.Turn.Buying && p.Plan == nil {
		pricing := time.Duration(p.Hands*len(sight.Rules.Faces)) * handWork
		if p.Work += pricing; sight.Rules.HasEffects() {
			p.Work += 2 * pricing
		}
	}
}
