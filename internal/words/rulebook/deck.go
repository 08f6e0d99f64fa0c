package rulebook

import (
	"cmp"
	"maps"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// byCost returns the cards' names in the order of their piles.
func (w writer) byCost() []string {
	return slices.SortedFunc(maps.Keys(w.Deck.Cards), func(a, b string) int {
		return cmp.Or(cmp.Compare(w.Deck.Cards[a].Cost, w.Deck.Cards[b].Cost), cmp.Compare(a, b))
	})
}

func (w writer) startingDeck() message.Phrase {
	var parts []message.Phrase
	for _, name := range w.byCost() {
		if n := w.Deck.StartingDeck[name]; n > 0 {
			parts = append(parts, message.New("deck.some-of", "Count", n, "Name", w.card(name)))
		}
	}
	return message.And(parts...)
}

// card names one in a sentence.
func (w writer) card(name string) message.Phrase { return message.Card(name, w.Deck.Cards[name].Title) }

// forms words the four ways to play a card: move, gain, promote and trash. One that it lacks is empty.
func (w writer) forms(c rules.Card) [4]string {
	return [4]string{
		when(c.Moves != "", w.moveForm(c.Moves)),
		when(c.Gain > 0, w.Say("deck.form-gain", "Number", c.Gain)),
		when(c.Promote, w.Say("deck.form-promote", "Lost", w.Deck.KingCard != "any")),
		when(c.Upgrade > 0, w.Say("deck.form-upgrade", "UpTo", w.Deck.Remodel == "up-to", "Number", c.Upgrade)),
	}
}

func (w writer) moveForm(letters string) string {
	if len(letters) == len(w.PieceNames()) {
		return w.Say("deck.form-move-any")
	}
	return w.Say("deck.form-move", "Pieces", w.anyOf(letters), "King", w.onlyKing(letters))
}

type bonus struct {
	count int
	words *message.Message
}

func bonuses(c rules.Card) [3]bonus {
	return [...]bonus{
		{c.Draw, message.New("deck.plus-cards", "Count", c.Draw)},
		{c.Actions, message.New("cards.actions", "Count", c.Actions)},
		{c.Buys, message.New("cards.buys", "Count", c.Buys)},
	}
}

// effect words a card's short fields.
func (w writer) effect(c rules.Card) string {
	var ways, extras string
	for _, form := range w.forms(c) {
		ways = either(ways == "" || form == "", ways+form, w.Say("deck.or-form", "First", ways, "Second", form))
	}
	for _, b := range bonuses(c) {
		if b.count > 0 {
			extras = either(extras == "", b.words.In(w.Speaker...), w.Say("deck.and-bonus", "First", extras, "Second", b.words))
		}
	}
	text := sentences(when(ways != "", w.sentence(ways)), when(extras != "", w.sentence(extras)), when(c.Coins > 0, w.Say("cards.worth", "Count", c.Coins)))
	return cmp.Or(text, w.Say("deck.does-nothing"))
}

func (w writer) price(c rules.Card) string {
	return either(c.Pile == 0, w.Say("deck.price-unsold", "Cost", c.Cost), w.Say("deck.price", "Cost", c.Cost, "Pile", c.Pile))
}

func (w writer) cards() Section {
	var entries []Entry
	for _, name := range w.byCost() {
		card := w.Deck.Cards[name]
		if !w.inGame(name) {
			continue
		}
		entry := w.entry(w.cardTitle(name), sentences(append(w.lines(name), w.price(card))...), cardsPrefix+name,
			when(card.Promote, "deck.king_card"), when(card.Upgrade > 0, "deck.remodel"))
		entry.Card = name
		entries = append(entries, entry)
	}
	if w.hasVerb(rules.VerbGain) || w.hasVerb(rules.VerbUpgrade) {
		entries = append(entries, w.entry(w.Say("deck.term-gaining"), sentences(w.Say("deck.gaining"),
			when(w.hasVerb(rules.VerbUpgrade), w.Say("deck.trashing")))))
	}
	if w.hasVerb(rules.VerbPromote) {
		entries = append(entries, w.entry(w.Say("deck.term-promoting"), sentences(w.Say("deck.promoting"),
			when(w.Deck.KingCard != "any", w.Say("deck.promoting-lost"))), "deck.king_card"))
	}
	return Section{"cards", w.Say("deck.section-cards"), append(entries, w.effectEntries()...)}
}

func (w writer) turn() Section {
	d := w.Deck
	return Section{"turn", w.Say("deck.section-turn"), []Entry{
		w.entry(w.Say("deck.term-play"), sentences(
			w.Say("deck.play", "Count", d.Actions),
			w.Say("deck.play-forms"),
			either(d.MustMove, w.change("deck.must_move"), w.Say("deck.play-alone")),
		), "deck.actions", "deck.must_move"),
		w.entry(w.Say("deck.term-buy"), sentences(
			w.Say("deck.buy-count", "Count", d.Buys), w.Say("deck.buy"),
			either(d.PlayedCardsPay, w.Say("deck.played-pay"), w.Say("deck.played-pay-nothing")),
			w.Say("deck.buying-ends"),
		), "deck.buys", "deck.played_cards_pay"),
		w.entry(w.Say("deck.term-clean-up"), sentences(w.Say("deck.clean-up", "Count", d.HandSize),
			w.Say("deck.reshuffle")), "deck.hand_size"),
		w.entry(w.Say("deck.term-moves"), either(d.MovesPerTurn == 0, w.Say("deck.any-moves"),
			w.Say("deck.capped-moves", "Count", d.MovesPerTurn, "Heals", d.Suits)),
			"deck.moves_per_turn"),
		w.entry(w.Say("deck.term-secrets"), w.Say("deck.secrets")),
	}}
}

func (w writer) checkWithCards() []Entry {
	return []Entry{
		w.entry(w.Say("deck.term-giving-check"), either(w.Deck.CheckEndsMoves,
			w.Say("deck.giving-check"),
			w.change("deck.check_ends_moves")), "deck.check_ends_moves"),
		w.entry(w.Say("deck.term-answering"), w.Say("deck.answering")),
		w.entry(w.Say("deck.term-escape"), either(w.Deck.RedrawAfterEscape, w.Say("deck.escape"),
			w.Say("deck.escape-keeping")), "deck.redraw_after_escape"),
	}
}

func (w writer) suits() Section {
	added := w.inPlayWhere(func(t *board.PieceType) bool { return t.Role >= board.FirstAdded && !t.Ranked() })
	return Section{"suits", w.Say("deck.section-suits"), []Entry{
		w.entry(w.Say("deck.term-pack"), w.Say("deck.pack"), "deck.suits"),
		w.entry(w.Say("deck.term-reach"), sentences(w.Say("deck.reach"), when(len(added) > 0, w.Say("pieces.suits-reach", "Pieces", oneOf(added...))))),
		w.entry(w.Say("deck.term-spades"), w.Say("deck.spades")),
		w.entry(w.Say("deck.term-clubs"), w.Say("deck.clubs")),
		w.entry(w.Say("deck.term-diamonds"), w.Say("deck.diamonds")),
		w.entry(w.Say("deck.term-heal"), w.Say("deck.heal")),
		w.entry(w.Say("deck.term-shield"), w.Say("deck.shield")),
	}}
}

func (w writer) stacking() Section {
	return Section{"stacking", w.Say("deck.section-stacking"), []Entry{
		w.entry(w.Say("deck.term-stack"), w.Say("deck.stack"), "deck.stacking").
			with(w.example("k7/8/5P2/2(NP)5/4N3/8/8/K7 w", "e4", middle...)),
		w.entry(w.Say("deck.term-unstack"), sentences(w.Say("deck.unstack"),
			w.Say("deck.carrying"),
			when(w.castles(), w.Say("rulebook.stack-ends-castling")),
			when(w.Base.HasRanks(), w.Say("deck.stack-ranks")),
			when(w.hasPiece(w.comesWithFirstCheck), w.Say("pieces.covered-earns")),
			when(len(w.switched(swapKey)) > 0, w.Say("pieces.swaps-alone")))),
		w.entry(w.Say("deck.term-stack-taken"), w.Say("deck.stack-taken")),
	}}
}
