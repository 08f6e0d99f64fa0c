package deck

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// ShuffleDue reports whether the game waits for chance: a shuffle, or before the first, a random market.
func (s *State) ShuffleDue() bool { return s.owed != [2]int{} || s.suitOwed }

// MarketDue reports whether it waits for the market.
func (s *State) MarketDue() bool { return s.marketDue }

// Shuffler returns whose discards the shuffle that is due mixes, or false for the suit cards.
func (s *State) Shuffler() (board.Colour, bool) {
	if s.owed[board.White] > 0 {
		return board.White, true
	}
	return board.Black, s.owed[board.Black] > 0
}

// Roll returns a random result for the shuffle that is due, as the record holds it.
func (s *State) Roll(r *rand.Rand) string {
	if s.marketDue {
		market := s.drawMarket(r)
		return "market " + strings.Join(s.Rules.Names(market.Cards()), " ")
	}
	names := s.unshuffled()
	mix(r, names)
	return "shuffle " + strings.Join(names, " ")
}

func (s *State) drawMarket(r *rand.Rand) Pile {
	return PileOf(s.Rules.market.Shuffled(r)[:s.Rules.Market])
}

// ReadMarket returns the cards of a random market, as [State.Roll] writes it.
func (r *Rules) ReadMarket(action string) (Pile, error) {
	list, ok := strings.CutPrefix(action, "market ")
	market, known := r.PileNamed(strings.Split(list, " "))
	all := r.market
	if all.cover(&market); !ok || !known || all != r.market || market.Size() != r.Market {
		return market, fmt.Errorf("the market is due: %d different cards of %s", r.Market, strings.Join(r.Names(r.market.Cards()), " "))
	}
	return market, nil
}

func (s *State) openMarket(market Pile) {
	s.Stock(&market)
	s.marketDue = false
}

// unshuffled names the cards of the shuffle that is due.
func (s *State) unshuffled() []string {
	if c, ok := s.Shuffler(); ok {
		return s.Rules.Names(s.Players[c].Discard.Cards())
	}
	return SuitNames(s.SuitsUsed.Cards())
}

// Shuffle applies the result of the shuffle that is due, as [State.Roll] writes it.
func (s *State) Shuffle(action string) error {
	if s.marketDue {
		market, err := s.Rules.ReadMarket(action)
		if err == nil {
			s.openMarket(market)
		}
		return err
	}
	list, ok := strings.CutPrefix(action, "shuffle ")
	if !ok {
		return errors.New("a shuffle is due")
	}
	names := strings.Split(list, " ")
	if !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(s.unshuffled()))) {
		return errors.New("a shuffle must hold exactly the cards that are being shuffled")
	}
	if c, ok := s.Shuffler(); ok {
		s.refill(c, parseAll(names, s.Rules.CardNamed))
	} else {
		s.refillSuits(parseAll(names, ParseSuitCard))
	}
	return nil
}

// ShuffleWith makes every shuffle that is due and keeps no record of it, for imagined games.
func (s *State) ShuffleWith(r *rand.Rand) {
	if s.marketDue {
		s.openMarket(s.drawMarket(r))
	}
	for s.ShuffleDue() {
		if c, ok := s.Shuffler(); ok {
			s.refill(c, mix(r, s.Players[c].Discard.Cards()))
		} else {
			s.refillSuits(mix(r, s.SuitsUsed.Cards()))
		}
	}
}

func (s *State) refill(c board.Colour, order []Card) {
	s.Players[c].Draw, s.Players[c].Discard = order, Pile{}
	s.Resume()
}

func (s *State) refillSuits(order []SuitCard) {
	s.SuitDraw, s.SuitsUsed = order, 0
	s.Resume()
}

func mix[T any](r *rand.Rand, cards []T) []T {
	r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

func parseAll[T any](names []string, parse func(string) T) []T {
	cards := make([]T, len(names))
	for i, name := range names {
		cards[i] = parse(name)
	}
	return cards
}
