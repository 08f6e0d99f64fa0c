package rulebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// byCost returns the cards' names in the order of their piles.
func (w writer) byCost() []string {
	return slices.SortedFunc(maps.Keys(w.Deck.Cards), func(a, b string) int {
		return cmp.Or(cmp.Compare(w.Deck.Cards[a].Cost, w.Deck.Cards[b].Cost), cmp.Compare(a, b))
	})
}

func (w writer) startingDeck() string {
	var parts []string
	for _, name := range w.byCost() {
		if n := w.Deck.StartingDeck[name]; n > 0 {
			parts = append(parts, prose.Count(n, name+" card"))
		}
	}
	return prose.Series(parts, "and")
}

// forms words the four ways to play a card: move, gain, promote and trash. One that it lacks is empty.
func (w writer) forms(c rules.Card) [4]string {
	return [4]string{
		when(c.Moves != "", "move "+w.anyOf(c.Moves)),
		when(c.Gain > 0, fmt.Sprintf("gain a card that costs up to %d", c.Gain)),
		when(c.Promote, "promote a pawn to a rook, knight or bishop"+when(w.Deck.KingCard != "any", " that you have lost")),
		when(c.Upgrade > 0, fmt.Sprintf("trash a card from your hand for one that costs %s %d more",
			either(w.Deck.Remodel == "up-to", "up to", "exactly"), c.Upgrade)),
	}
}

func (w writer) effect(c rules.Card) string {
	forms := w.forms(c)
	parts := present(
		prose.Capital(strings.Join(present(forms[:]...), ", or ")),
		strings.Join(present(
			when(c.Draw > 0, "+"+prose.Count(c.Draw, "card")),
			when(c.Actions > 0, "+"+prose.Count(c.Actions, "action")),
			when(c.Buys > 0, "+"+prose.Count(c.Buys, "buy")),
		), ", "),
		when(c.Coins > 0, "Worth "+prose.Count(c.Coins, "coin")),
	)
	return cmp.Or(strings.Join(parts, ". "), "It does nothing") + "."
}

func price(c rules.Card) string {
	return fmt.Sprintf("Costs %d; %s.", c.Cost, either(c.Pile == 0, "not on sale", fmt.Sprintf("a pile of %d", c.Pile)))
}

func (w writer) cards() Section {
	var entries []Entry
	for _, name := range w.byCost() {
		card := w.Deck.Cards[name]
		if !w.inGame(name) {
			continue
		}
		entry := w.entry(w.cardTitle(name), sentences(w.lines(name)...)+" "+price(card), cardsPrefix+name,
			when(card.Promote, "deck.king_card"), when(card.Upgrade > 0, "deck.remodel"))
		entry.Card = name
		entries = append(entries, entry)
	}
	if w.hasVerb(rules.VerbGain) || w.hasVerb(rules.VerbUpgrade) {
		entries = append(entries, w.entry("Gaining and trashing", sentences("A card that you gain comes from its pile into your discards, and takes no buy.",
			when(w.hasVerb(rules.VerbUpgrade), "A trashed card leaves the game, and you must gain its replacement if a pile has one."))))
	}
	if w.hasVerb(rules.VerbPromote) {
		entries = append(entries, w.entry("Promoting by card", sentences("Any pawn of yours changes where it stands.",
			when(w.Deck.KingCard != "any", "You have lost a rook, knight or bishop when you have fewer than two on the board.")), "deck.king_card"))
	}
	return Section{"cards", "The cards", append(entries, w.effectEntries()...)}
}

func (w writer) turn() Section {
	d := w.Deck
	return Section{"turn", "A turn", []Entry{
		w.entry("1. Play cards", sentences(
			"You start with "+prose.Count(d.Actions, "action")+", and each card that you play costs one.",
			"Do one of the things that it offers, then take its bonuses.",
			either(d.MustMove, w.change("deck.must_move"), "You may also play it for its bonuses alone."),
		), "deck.actions", "deck.must_move"),
		w.entry("2. Buy", sentences(
			"You start with "+prose.Count(d.Buys, "buy")+". Lay down the cards in your hand that have coins, and take a card that you can pay for into your discards.",
			either(d.PlayedCardsPay, "The cards that you played pay their coins too.", "The cards that you played pay nothing."),
			"Buying ends your actions, and coins don't carry over.",
		), "deck.buys", "deck.played_cards_pay"),
		w.entry("3. Clean up", "Discard your hand and the cards that you played, and draw "+prose.Count(d.HandSize, "card")+
			". When you must draw and your draw pile is empty, shuffle your discards to make a new one.", "deck.hand_size"),
		w.entry("How many moves", "A turn with no move is legal"+either(d.MovesPerTurn == 0, ", and so is one with several, by the same piece or not.",
			". After "+prose.Count(d.MovesPerTurn, "move")+" the board is frozen until the turn ends; a promotion"+when(d.Suits, " or a heal")+" by card counts as a move."),
			"deck.moves_per_turn"),
		w.entry("What is secret", "The other player's hand, and the order of both draw piles. Every card that is bought, gained, trashed or played is shown."),
	}}
}

func (w writer) checkWithCards() []Entry {
	return []Entry{
		w.entry("Giving check", either(w.Deck.CheckEndsMoves,
			"Once you give check, the board is frozen for the rest of your turn. You can still play cards in their other ways, and buy.",
			w.change("deck.check_ends_moves")), "deck.check_ends_moves"),
		w.entry("Answering check", "If your turn starts in check and a card in your hand can make a move that answers it, "+
			"you must first play such a card with such a move. The turn then goes on as usual."),
		w.entry("The free escape", "If no card can, make any legal move for free. That is your whole turn: "+
			either(w.Deck.RedrawAfterEscape, "go straight to clean-up.", "you keep your hand and draw nothing."), "deck.redraw_after_escape"),
	}
}

func (w writer) suits() Section {
	added := w.inPlayWhere(func(t *board.PieceType) bool { return t.Role >= board.FirstAdded && !t.Ranked() })
	return Section{"suits", "Suits", []Entry{
		w.entry("The pack", "Shuffle one pack of 52 playing cards for both players. Draw one in secret at the end of each clean-up; "+
			"if you then hold more than three, discard the oldest face up. Once a turn, before you buy, you may play one, for no action. "+
			"When the pack runs out, shuffle the used cards.", "deck.suits"),
		w.entry("Reach", sentences("A card works on one piece of yours within its reach. 2 to 6: pawns. 7 to 10: also knights and bishops. "+
			"Jack and queen: also rooks. King and ace: any piece.", when(len(added) > 0, message.New("pieces.suits-reach", "Pieces", oneOf(added...)).In()))),
		w.entry("♠ Attack", "The piece makes a capture."),
		w.entry("♣ Move again", "The piece that made your last move of this turn moves again, without capturing."),
		w.entry("♦ Defend", "The piece makes a move that ends in your own half. The king is always within reach. "+
			"This is the one suit that you may play in check; you never have to, and the turn goes on after it."),
		w.entry("♥ Heal", "A piece that you have fewer of than chess starts with returns to an empty square where the usual setup has one."),
		w.entry("♥ Shield", "The piece, never the king, can't be captured until your next turn starts. "+
			"The shield is gone once the piece moves, and doesn't hold while it gives check."),
	}}
}

func (w writer) stacking() Section {
	return Section{"stacking", "Stacking", []Entry{
		w.entry("Making a stack", "A piece may end its move on top of a lone piece of its own side, wherever it could have captured an enemy. "+
			"Kings never stack, and a stack is two pieces high at most.", "deck.stacking").
			with(w.example("k7/8/5P2/2(NP)5/4N3/8/8/K7 w", "e4", middle...)),
		w.entry("Moving from a stack", sentences("Only the top piece moves or attacks. It steps off alone, or carries the other along.",
			"A carrying move can't end on a piece of its own side, be a pawn's double step, or bring a carried pawn to the first or last rank.",
			when(w.castles(), message.New("rulebook.stack-ends-castling").In()),
			when(w.Base.HasRanks(), "Only the top piece earns a rank."),
			when(w.hasPiece(w.comesWithFirstCheck), message.New("pieces.covered-earns").In()),
			when(len(w.switched(swapKey)) > 0, message.New("pieces.swaps-alone").In()))),
		w.entry("Capturing a stack", "A capture takes both pieces."),
	}}
}
