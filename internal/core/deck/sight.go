package deck

import "math/rand/v2"

// Sight is all that the player to act may know: what anyone could witness, and
// where their own cards lie.
type Sight struct {
	Witness
	Hand, Draw, Discard Pile
	// Seen is the cards of the other hand that a look has shown, and that are still there.
	Seen Pile

	Suits      SuitHand
	SuitsUsed  SuitPile
	TheirSuits int // how many suit cards the opponent holds
}

// Sight returns what the player to act knows of a game that w has followed.
func (s *State) Sight(w *Witness) *Sight {
	us := s.ToAct()
	own := &s.Players[us]
	return &Sight{
		Witness: *w, Hand: own.Hand, Draw: PileOf(own.Draw), Discard: own.Discard, Seen: s.Players[us.Other()].Exposed,
		Suits: own.Suits, SuitsUsed: s.SuitsUsed, TheirSuits: len(s.Players[us.Other()].Suits.Cards()),
	}
}

// Imagine returns one of the games that would look like this, at random.
func (v *Sight) Imagine(r *rand.Rand) State {
	us := v.ToAct()
	them, below := us.Other(), v.Draw
	for _, card := range v.counts[us].top {
		below[card]--
	}
	s := State{Open: v.Open, SuitsUsed: v.SuitsUsed}
	s.Players[us] = Player{Hand: v.Hand, Discard: v.Discard, Draw: v.counts[us].pileOf(below, r), Suits: v.Suits}
	theirs := v.counts[them]
	theirs.sure.cover(&v.Seen)
	s.Players[them] = theirs.imagine(r, v.offTable(them))
	s.Players[them].Exposed = v.Seen
	if v.Rules.Suits {
		seen := v.SuitsUsed
		for _, card := range v.Suits.Cards() {
			seen = seen.With(card)
		}
		unseen := mix(r, (AllSuitCards &^ seen).Cards())
		copy(s.Players[them].Suits[:], unseen[:v.TheirSuits])
		s.SuitDraw = unseen[v.TheirSuits:]
	}
	return s
}

// Shuffled lists the cards in a random order.
func (p *Pile) Shuffled(r *rand.Rand) []Card { return mix(r, p.Cards()) }
