package game

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// View returns what a seat may know. Any seat but White and Black gets a spectator's view.
func (g *Game) View(seat Seat) View { return g.ViewFrom(seat, 0) }

// ViewFrom is [Game.View] with the log cut to the events from number logFrom
// on, for a reader who has the earlier ones.
func (g *Game) ViewFrom(seat Seat, logFrom int) View {
	if !seat.IsPlayer() {
		seat = Nobody
	}
	logFrom = max(0, min(logFrom, len(g.log)))
	p, outcome := g.stage.position(), g.Outcome()
	v := View{
		Seat: seat, Rules: g.Rules(),
		ToAct: g.ToAct(), Phase: g.stage.phase(), Turn: g.stage.turn(),
		Result: outcome.Result(), Reason: outcome.Reason, Claimable: g.Claimable(),
		Legal: []string{}, Options: []Option{},
		Board: p.Board(), FEN: g.FEN(), Check: checkedKing(p),
		Start: g.rules.Start.Board(), LogFrom: logFrom, Log: append([]Event{}, g.logFor(seat)[logFrom:]...),
	}
	if v.InFog = g.Foggy(); v.InFog {
		known, fog := inFog(p, seat)
		v.Board, v.FEN, v.Fog = known.Board(), known.FEN(), fog
	}
	if g.rules.Endings.Hill {
		v.Hill = squareNames(p.Shape().Hill())
	}
	if turns := p.Extras().Turns; v.Phase == PhaseMove && !outcome.Over() && (turns.Progressive || turns.Longest() > 1) {
		v.Move, v.Moves = p.MovesMade()+1, p.TurnLength()
	}
	if outcome.Over() {
		v.Phase = PhaseOver
	}
	if seat.IsPlayer() && seat == v.ToAct {
		v.Options = g.options()
		v.Legal = make([]string, len(v.Options))
		for i := range v.Options {
			v.Legal[i] = v.Options[i].Action
		}
	}
	if p.Variant().CountChecks {
		v.Checks = map[Seat]int{White: p.Checks(board.White), Black: p.Checks(board.Black)}
	}
	for _, c := range [...]board.Colour{board.White, board.Black} {
		if p.Unchecked(c) && p.PieceSet().Earnable(board.ByFirstCheck) {
			v.Unchecked = append(v.Unchecked, seatOf(c))
		}
	}
	if g.rules.Set.Base.HasDeck() {
		v.Cards = g.cards().view(seat)
	}
	return v
}

// options takes apart what [Game.Legal] lists, in the same order.
func (g *Game) options() []Option {
	if !g.ToAct().IsPlayer() {
		return nil
	}
	options := g.stage.options()
	if p := g.stage.position(); g.Foggy() {
		seen := p.Seen(p.Turn())
		for i := range options {
			options[i] = options[i].inFog(seen)
		}
	}
	slices.SortFunc(options, func(a, b Option) int { return strings.Compare(a.Action, b.Action) })
	return options
}

// cards returns the cards of a game that has them; during the setup they lie ready for the deal.
func (g *Game) cards() *cardPlay {
	if c, ok := g.stage.(*cardPlay); ok {
		return c
	}
	return newCardPlay(g.rules, *g.stage.position())
}

func (c *cardPlay) view(seat Seat) *Cards {
	s, r := &c.state, c.state.Rules
	cards := &Cards{
		White: c.holding(board.White, seat), Black: c.holding(board.Black, seat),
		Trash:   r.Names(s.Trash.Cards()),
		Actions: s.Turn.Actions, Buys: s.Turn.Buys, Coins: s.Turn.Coins,
		Changes: s.Turn.Changes, Frozen: s.Frozen(), Discount: s.Turn.Discount,
		TurnOf: seatOf(s.Turn.Of), Choice: c.choice(),
		SuitPlayed: s.Turn.SuitPlayed, SuitDrawSize: len(s.SuitDraw), SuitsUsed: deck.SuitNames(s.SuitsUsed.Cards()),
	}
	for _, card := range r.ByCost {
		if s.Absent[card] == 0 {
			cards.Supply = append(cards.Supply, Pile{r.Name(card), int(s.Supply[card])})
		}
	}
	for square := range s.Frost.Squares() {
		cards.Frost = append(cards.Frost, square.String())
	}
	for square := range s.Board.Shields().Squares() {
		cards.Shields = append(cards.Shields, square.String())
	}
	return cards
}

func (c *cardPlay) holding(side board.Colour, viewer Seat) Holding {
	s, r, player := &c.state, c.state.Rules, &c.state.Players[side]
	h := Holding{
		Owned: map[string]int{}, Played: c.played(side), Kept: namesIfAny(r, &s.Kept[side]),
		HandSize: player.Hand.Size(), DrawSize: len(player.Draw), DiscardSize: player.Discard.Size(),
		SuitsSize: len(player.Suits.Cards()),
	}
	for card, n := range s.Owned[side] {
		if n > 0 {
			h.Owned[r.Name(deck.Card(card))] = int(n)
		}
	}
	if viewer == seatOf(side) {
		unordered := deck.PileOf(player.Draw)
		h.Private = &Private{
			Hand: r.Names(player.Hand.Cards()), Draw: r.Names(unordered.Cards()),
			Discard: r.Names(player.Discard.Cards()), Suits: deck.SuitNames(player.Suits.Cards()),
			Seen: namesIfAny(r, &s.Players[side.Other()].Exposed),
		}
		_, h.Private.Purse = r.Money(&player.Hand)
		if side == s.Board.Turn() {
			h.Private.Purse = s.Purse()
		}
	}
	return h
}
