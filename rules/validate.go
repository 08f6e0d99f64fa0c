package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/spelling"
)

// Validate reports, as [Problems], everything that keeps s from being played.
func (s Set) Validate() error { return s.problems().orNil() }

func (s Set) problems() Problems {
	var ps Problems
	report := func(key string, err error) {
		if err != nil {
			ps = append(ps, newProblem(key, err))
		}
	}
	for _, k := range setKeys {
		if k.AppliesTo(s.Base) {
			report(k.Path, k.check(load(k.inSet(&s))))
		}
	}
	for _, c := range collectionsOf(s.Base) {
		c.check(&s, report)
	}
	if s.Base.HasDeck() {
		s.Deck.checkCards(report)
	}
	// Each of the checks below relies on all that came before it.
	if len(ps) == 0 && len(s.Pieces)+len(s.Ranks) > 0 {
		s.checkPieces(report)
	}
	if len(ps) == 0 {
		s.checkLetters(report)
	}
	if len(ps) > 0 {
		return ps
	}
	if s.checkClashes(report); len(ps) == 0 {
		s.checkStart(report)
	}
	if s.Base.HasDeck() {
		s.checkEffects(report)
		card, err := s.Deck.checkChains()
		report(cardsPath+"."+card, err)
		card, err = s.Deck.checkUpgrades()
		report(cardsPath+"."+card, err)
	}
	return ps
}

// check is stricter than read, which forgives spelling: games compare these
// values as they stand. Only their order, and the spacing of a FEN, are free.
func (k Key) check(value any) error {
	usual, err := k.read(value)
	if err != nil {
		return err
	}
	text, _ := value.(string)
	exact := true
	switch {
	case k.Kind == KindList, k.Kind == KindSquares:
		exact = sameItems(value.([]string), usual.([]string))
	case k.Kind == KindEffects:
		if !sameEffects(value.([]Effect), usual.([]Effect)) {
			return fmt.Errorf("it must be written %s, in the types that rules.Effect gives", tomlValue(usual))
		}
	case k.Kind == KindLetters:
		exact = sameItems([]byte(text), []byte(usual.(string)))
	case k.Kind == KindChoice, k.Kind == KindText && k.inEntry != nil && k.form != nil, k.Path == "chess.start" && !strings.Contains(text, "/"):
		exact = text == usual
	}
	if !exact {
		return fmt.Errorf("%q must be written %q", value, usual)
	}
	return nil
}

func sameItems[T cmp.Ordered](a, b []T) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func (d Deck) checkCards(report func(key string, err error)) {
	if len(d.Cards) > MaxCards {
		report(cardsPath, tooManyCards(len(d.Cards)))
		return
	}
	for _, name := range sortedKeys(standardCards) {
		if _, ok := d.Cards[name]; !ok {
			report(cardsPath, message.New("rules.card-missing", "Name", name))
		}
	}
	names := sortedKeys(d.Cards)
	for _, name := range sortedKeys(d.StartingDeck) {
		if _, ok := d.Cards[name]; !ok {
			report("deck.starting_deck", message.New("rules.no-card", "Name", quote(name), "Hint", spelling.Hint(name, names), "Names", message.And(names...)))
		}
	}
}

func tooManyCards(n int) error {
	return message.New("rules.too-many-cards", "Number", n, "Most", MaxCards)
}
