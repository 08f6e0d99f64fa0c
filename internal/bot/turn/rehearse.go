package turn

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/bot/chain"
	"github.com/houserook/houserook/internal/bot/judge"
	"github.com/houserook/houserook/internal/deck"
)

// A rehearsal tries a purchase by playing both decks on for some turns, with the
// board left as it is, and asking the judge about the hands that come. That shows
// what an appraisal of one deck can't: how soon the card is drawn, what it goes on
// to buy or gain, and who wins the race for a pile.
type rehearsal struct {
	decks  *decks
	sight  *deck.Sight
	forces judge.Forces
	asking [2]prices // what each side would pay now
	shops  [2]shop
	world  deck.State
	hands  [rehearsedTurns][]chain.Hand
}

const (
	rehearsedTurns = 12 // of both players
	roundOfPlays   = 24 // play-outs that are judged together

	hopeless = 0.1 // a bid this far behind after one round is given up
	lopsided = 4   // with forces this unequal, only the mate is left to buy for
)

// A bid is a way to take a card, or none, and the sum of its rounds.
type bid struct {
	action deck.Action
	worth  float64
}

// rehearse returns the best of the legal actions that differ from the shop's choice only in the card taken.
func (p *Player) rehearse(sight *deck.Sight, s *shop, choice deck.Action, r *rand.Rand) deck.Action {
	bids := bidsLike(choice, sight.Imagine(r), &s.worth)
	if len(bids) < 2 {
		return choice
	}
	re := newRehearsal(&p.decks, sight, s)
	if math.Abs(re.forces.Outlook(sight.Board.Turn(), judge.Economy{}, nil)) > lopsided {
		return choice
	}
	// Big hands make play-outs slow, and many buys make them frequent.
	rounds := p.Rehearsals / (1 + sight.Rules.HandSize*sight.Rules.Buys/20)
	for round := 1; round <= rounds && len(bids) > 1 && !cancelled(p.Cancel); round++ {
		seed := r.Uint64()
		for i := range bids {
			bids[i].worth += re.round(bids[i].action, seed)
		}
		slices.SortStableFunc(bids, func(a, b bid) int { return cmp.Compare(b.worth, a.worth) })
		bar := bids[0].worth - hopeless*math.Sqrt(float64(round))
		bids = slices.DeleteFunc(bids, func(b bid) bool { return b.worth < bar })
	}
	return bids[0].action
}

// bidsLike returns the few actions like a buy or a gain that take the likeliest cards.
func bidsLike(choice deck.Action, world deck.State, worth *prices) (bids []bid) {
	const most = 5
	isBuy := func(a deck.Action) bool { return a.Form == deck.Buy || a.Form == deck.End }
	for _, a := range world.Legal(nil) {
		if isBuy(choice) && isBuy(a) || choice.Form == deck.Gain && a.Form == deck.Gain && a.Card == choice.Card {
			bids = append(bids, bid{action: a})
		}
	}
	slices.SortStableFunc(bids, func(a, b bid) int { return cmp.Compare(worth.of(b.action.Gained), worth.of(a.action.Gained)) })
	return bids[:min(most, len(bids))]
}

func newRehearsal(d *decks, sight *deck.Sight, own *shop) *rehearsal {
	us, theirs := sight.Board.Turn(), sight.Table
	theirs.Board.SwitchTurn()
	a := newAppraiser(d, &theirs)
	re := &rehearsal{decks: d, sight: sight, forces: a.forces}
	re.asking[us] = own.worth
	re.asking[us.Other()], _ = a.prices(&deck.Pile{})
	return re
}

// round returns how the forces stand over the turns after an action. Rounds of one seed share their luck.
func (re *rehearsal) round(first deck.Action, seed uint64) float64 {
	const fading = 0.88 // what each pair of turns counts for, beside the one before
	for i := range re.hands {
		re.hands[i] = re.hands[i][:0]
	}
	for play := range uint64(roundOfPlays) {
		re.playOut(first, seed+play)
	}
	us, forces := re.sight.Board.Turn(), re.forces
	sum, weights, weight := 0.0, 0.0, 1.0
	for turn := 0; turn < rehearsedTurns; turn += 2 {
		for i, c := range [...]board.Colour{us.Other(), us} {
			odds := chain.OddsOf(re.decks.habitsOf(holdingOf(&re.sight.Table, c)), re.hands[turn+i])
			forces.Decks[c] = &odds
		}
		sum, weights, weight = sum+weight*forces.Outlook(us, judge.Economy{}, nil), weights+weight, weight*fading
	}
	return sum / weights
}

// playOut notes the hands of the turns after this one.
func (re *rehearsal) playOut(first deck.Action, seed uint64) {
	luck := [2]*rand.Rand{rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 1))}
	w := &re.world
	*w = re.sight.Imagine(luck[0])
	for c := range re.shops {
		re.shops[c].table, re.shops[c].worth = &w.Table, re.asking[c]
	}
	for turn, a := 0, first; ; a = re.next() {
		us := w.Board.Turn()
		re.took(a.Gained)
		w.Apply(a)
		if w.ShuffleWith(luck[us]); w.Ending.Over() {
			return
		}
		if them := w.Board.Turn(); them != us {
			player := &w.Players[them]
			re.hands[turn] = append(re.hands[turn], chain.Deal(w.Rules, &w.Turn, &player.Hand, coming(player, luck[them])))
			if turn++; turn == rehearsedTurns {
				return
			}
		}
	}
}

// took makes a player keener on other cards, after one that gives no action back: a turn can play only one of those.
func (re *rehearsal) took(card deck.Card) {
	const sated = 0.35
	if card != deck.NoCard && re.world.Rules.Faces[card].Actions == 0 {
		re.shops[re.world.Board.Turn()].worth[card] *= sated
	}
}

// next plays the cards that give an action back, then one that takes a card or draws, and then buys.
func (re *rehearsal) next() deck.Action {
	w := &re.world
	cards, s := &w.Players[w.Board.Turn()].Hand, &re.shops[w.Board.Turn()]
	alone := deck.NewAction(deck.Alone)
	for i := 0; i < len(w.Rules.Faces) && w.Turn.Actions > 0 && !w.Turn.Buying; i++ {
		if face := &w.Rules.Faces[i]; cards[i] > 0 && face.Actions+face.Draw > 0 {
			if alone.Card = deck.Card(i); face.Actions > 0 {
				return alone
			}
		}
	}
	s.forget()
	hand := handInPlay(&w.Table, cards)
	if a, _ := s.finish(&hand); a.Card != deck.NoCard || alone.Card == deck.NoCard {
		return a
	}
	return alone
}
