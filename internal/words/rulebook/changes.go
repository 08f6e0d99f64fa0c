package rulebook

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// Change is one way in which a set differs from its base.
type Change struct {
	// Key is the path of the rule, or of a card's, piece's or rank's table: "deck.cards.knight".
	Key  string `json:"key"`
	Text string `json:"text"`
}

const cardsPrefix = "deck.cards."

// Changes says how a valid set differs from its base: a sentence or two for
// each rule, card, piece and rank.
func Changes(set rules.Set) []Change {
	w := newWriter(set)
	changes := []Change{}
	for _, path := range w.changed {
		if prefix, name, ok := entryOf(path); ok {
			if key := prefix + name; len(changes) == 0 || changes[len(changes)-1].Key != key {
				changes = append(changes, Change{key, w.entryChange(prefix, name)})
			}
		} else if w.idle(path) {
			keys := rules.Keys()
			label := keys[slices.IndexFunc(keys, func(k rules.Key) bool { return k.Path == path })].Label
			changes = append(changes, Change{path, message.New("rulebook.idle", "Rule", label).In()})
		} else if path != "name" && path != "notes" && (path != "clock" || w.ClockBlack == "") {
			changes = append(changes, Change{path, w.change(path)})
		}
	}
	return changes
}

// entryOf splits the path of a field of a card, piece or rank.
func entryOf(path string) (prefix, name string, ok bool) {
	for _, prefix := range []string{cardsPrefix, "pieces.", "ranks."} {
		if rest, ok := strings.CutPrefix(path, prefix); ok {
			name, _, _ = strings.Cut(rest, ".")
			return prefix, name, true
		}
	}
	return "", "", false
}

func (w writer) entryChange(prefix, name string) string {
	if prefix == cardsPrefix {
		return w.cardChange(name)
	}
	return w.pieceChange(w.typeNamed(name))
}

// change words a key that doesn't have its default value.
func (w writer) change(path string) string {
	if strings.HasPrefix(path, "advanced.") {
		return w.advancedChange(path)
	}
	chess, deck := w.Chess, w.Deck
	switch path {
	case "clock", "clock_black":
		return w.clock()
	case "chess.start":
		return w.start()
	case "chess.castling":
		return "There is no castling."
	case "chess.en_passant":
		return "There is no en passant."
	case "chess.promote_to":
		return "A pawn promotes " + when(len(chess.PromoteTo) < len(w.PieceNames())-1, "only ") + "to " + w.anyOf(chess.PromoteTo) + "."
	case "chess.stalemate":
		return "Whoever gives stalemate " + either(chess.Stalemate == "win", "wins.", "loses.")
	case "chess.repetition":
		return w.repetition()
	case "chess.quiet_limit":
		return w.quietLimit()
	case "chess.claim_draws":
		if !w.drawsByRepetition() {
			return message.New("rulebook.claim-quiet").In()
		}
		return either(chess.QuietLimit == 0, message.New("rulebook.claim-repetition").In(), "A draw by repetition or by quiet play must be claimed.")
	case "chess.checks_to_win":
		return "Giving " + prose.Count(chess.ChecksToWin, "check") + " wins."
	case "chess.hill":
		return "A king that reaches " + w.hill() + " wins."

	case "deck.starting_deck":
		return "Each player starts with " + w.startingDeck() + "."
	case "deck.hand_size":
		return "A hand is " + prose.Count(deck.HandSize, "card") + "."
	case "deck.actions":
		return "A turn starts with " + prose.Count(deck.Actions, "action") + "."
	case "deck.buys":
		return "A turn starts with " + prose.Count(deck.Buys, "buy") + "."
	case "deck.moves_per_turn":
		return "A turn has at most " + prose.Count(deck.MovesPerTurn, "move") + "."
	case "deck.must_move":
		return "A card can be played for its bonuses alone only when it can do nothing else."
	case "deck.check_ends_moves":
		return "You may go on moving after you give check."
	case "deck.played_cards_pay":
		return "A card gives its action or its coins, not both."
	case "deck.remodel":
		return "The card that you gain for a trashed one may cost less than the most allowed."
	case "deck.king_card":
		return "A card may promote a pawn to a rook, knight or bishop that you haven't lost."
	case "deck.redraw_after_escape":
		return "After a free escape from check, you keep your hand and draw nothing."
	case "deck.turn_limit":
		return "The game is drawn after " + prose.Count(deck.TurnLimit, "turn") + " each."
	case "deck.suits":
		return "A pack of playing cards is in play: its suits attack, move again, defend, heal and shield."
	case "deck.market":
		return w.market().In()
	case "deck.stacking":
		return "A piece may climb on a piece of its own side and carry it along."
	}
	return w.variantChange(path)
}

func (w writer) clock() string {
	white, black := w.Clocks()
	if white == black {
		return w.clockOf("Each player", "Each", white)
	}
	return sentences(w.clockOf("White", "Each white", white), w.clockOf("Black", "Each black", black))
}

func (w writer) clockOf(player, each string, clock rules.Clock) string {
	if clock.PerMove > 0 {
		return fmt.Sprintf("%s %s must be made within %s.", each, w.move(), prose.Count(int(clock.PerMove/(24*time.Hour)), "day"))
	}
	initial := fmt.Sprintf("%g second%s", clock.Initial.Seconds(), when(clock.Initial != time.Second, "s"))
	if clock.Initial%time.Minute == 0 {
		initial = prose.Count(int(clock.Initial/time.Minute), "minute")
	}
	return player + " has " + initial + either(clock.Increment == 0, " for the whole game.",
		", plus "+prose.Count(int(clock.Increment/time.Second), "second")+" a "+w.move()+".")
}

func (w writer) cardChange(name string) string {
	card := w.Deck.Cards[name]
	was, standard := rules.Default(rules.BaseDeck).Deck.Cards[name]
	if !standard {
		return sentences("A new card, "+w.cardTitle(name)+".", sentences(w.lines(name)...), price(card))
	}
	if card.HasEffects() {
		return message.New("cards.changed", "Name", name, "Text", sentences(append(w.lines(name), price(card))...)).In()
	}
	var parts []string
	if card.Cost != was.Cost {
		parts = append(parts, fmt.Sprintf("costs %d instead of %d", card.Cost, was.Cost))
	}
	if card.Pile != was.Pile {
		parts = append(parts, either(card.Pile == 0, "is not on sale", fmt.Sprintf("has a pile of %d instead of %d", card.Pile, was.Pile)))
	}
	if card.Coins != was.Coins {
		parts = append(parts, fmt.Sprintf("is worth %s instead of %d", prose.Count(card.Coins, "coin"), was.Coins))
	}
	bonus := func(now, before int, noun string) {
		if now != before {
			parts = append(parts, either(now == 0, "no longer gives +"+prose.Count(before, noun),
				"gives +"+prose.Count(now, noun)+when(before > 0, fmt.Sprintf(" instead of +%d", before))))
		}
	}
	bonus(card.Draw, was.Draw, "card")
	bonus(card.Actions, was.Actions, "action")
	bonus(card.Buys, was.Buys, "buy")
	before := w.forms(was)
	for i, now := range w.forms(card) {
		if now != before[i] {
			parts = append(parts, either(now == "", "can no longer "+before[i], "can "+now))
		}
	}
	if len(parts) == 0 {
		return message.New("cards.restyled", "Name", name).In()
	}
	return "The " + name + " card " + prose.Series(parts, "and") + "."
}
