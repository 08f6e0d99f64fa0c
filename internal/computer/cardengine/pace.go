package cardengine

import "github.com/houserook/houserook/internal/core/deck"

// A turn that has played so many cards, or carried out so many effects, is taken for a loop.
const loopCards, loopEffects = 24, 128

// looping is the level for the rest of such a turn, which may have hundreds of actions.
var looping = Level{Hands: 16, Turns: [maxTurns]Effort{{Deals: 1, Width: 1, MateNodes: 30}, {Deals: 8}}}

// paced returns the level for one action. Each is searched afresh, so the effort must shrink as a turn goes on.
func (l *Level) paced(sight *deck.Sight) Level {
	paced, turn := *l, &sight.Turn
	if turn.Cards > loopCards || turn.Effects > loopEffects {
		paced = looping
		paced.BoardNoise, paced.CardNoise = l.BoardNoise, l.CardNoise
		return paced
	}
	// House rules can make a turn far longer than the few actions that the levels allow for.
	parts := 1 + min(turn.Actions, sight.Hand.Size())/4 + turn.Played.Size()/16 + int(turn.Effects)/64
	paced.Turns[0], paced.Turns[1] = l.Turns[0].share(parts), l.Turns[1].share(parts)
	if own := &paced.Turns[0]; own.Boards > 0 {
		// Fewer boards are left at each action. However long the turn, these parts add up to less than four wholes.
		done := (int(turn.Cards) + turn.Changes + 1) / 2
		if choice, pending := sight.Choice(); pending && !choice.Step.OnBoard() {
			done += 1 + min(choice.Left, sight.Hand.Size())
		}
		own.Boards, own.Width = 1+own.Boards*8/((1+done)*(8+done)), 1+own.Width*3/(3+done)
		own.Closer = 1 + own.Closer*8/(8+done)
	}
	return paced
}

// share returns one of so many equal parts of the effort.
func (e Effort) share(parts int) Effort {
	part := func(n int) int { return (n + parts - 1) / parts }
	return Effort{e.Deals, part(e.Width), part(e.MateNodes), [...]int{part(e.Tests[0]), part(e.Tests[1])}, part(e.Closer), e.Doubt, part(e.Boards)}
}
