package rulebook

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/text/message"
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
func Changes(set rules.Set, languages ...string) []Change {
	w := newWriter(set, languages)
	changes := []Change{}
	for _, path := range w.changed {
		if prefix, name, ok := entryOf(path); ok {
			if key := prefix + name; len(changes) == 0 || changes[len(changes)-1].Key != key {
				changes = append(changes, Change{key, w.entryChange(prefix, name)})
			}
		} else if w.idle(path) {
			keys := rules.Keys()
			label := keys[slices.IndexFunc(keys, func(k rules.Key) bool { return k.Path == path })].Label
			changes = append(changes, Change{path, w.Say("rulebook.idle", "Rule", message.Label(label))})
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
		return w.Say("book.no-castling")
	case "chess.en_passant":
		return w.Say("book.no-en-passant")
	case "chess.promote_to":
		return w.Say("book.promote-to", "Only", len(chess.PromoteTo) < len(w.PieceNames())-1, "Pieces", w.anyOf(chess.PromoteTo))
	case "chess.stalemate":
		return either(chess.Stalemate == "win", w.Say("book.stalemate-wins"), w.Say("book.stalemate-loses"))
	case "chess.repetition":
		return w.repetition()
	case "chess.quiet_limit":
		return w.quietLimit()
	case "chess.claim_draws":
		if !w.drawsByRepetition() {
			return w.Say("rulebook.claim-quiet")
		}
		return either(chess.QuietLimit == 0, w.Say("rulebook.claim-repetition"), w.Say("book.claim-both"))
	case "chess.checks_to_win":
		return w.Say("book.checks-win", "Count", chess.ChecksToWin)
	case "chess.hill":
		return w.Say("book.hill-wins", "Squares", w.hill())

	case "deck.starting_deck":
		return w.Say("deck.starting-deck", "Deck", w.startingDeck())
	case "deck.hand_size":
		return w.Say("deck.hand-size", "Count", deck.HandSize)
	case "deck.actions":
		return w.Say("deck.actions", "Count", deck.Actions)
	case "deck.buys":
		return w.Say("deck.buys", "Count", deck.Buys)
	case "deck.moves_per_turn":
		return w.Say("deck.most-moves", "Count", deck.MovesPerTurn)
	case "deck.must_move":
		return w.Say("deck.must-move")
	case "deck.check_ends_moves":
		return w.Say("deck.moves-after-check")
	case "deck.played_cards_pay":
		return w.Say("deck.played-cards-idle")
	case "deck.remodel":
		return w.Say("deck.remodel-up-to")
	case "deck.king_card":
		return w.Say("deck.promote-any")
	case "deck.redraw_after_escape":
		return w.Say("deck.keep-hand")
	case "deck.turn_limit":
		return w.Say("deck.turn-limit", "Count", deck.TurnLimit)
	case "deck.suits":
		return w.Say("deck.has-suits")
	case "deck.market":
		return w.market().In(w.Speaker...)
	case "deck.stacking":
		return w.Say("deck.has-stacking")
	}
	return w.variantChange(path)
}

func (w writer) clock() string {
	white, black := w.Clocks()
	if white == black {
		return w.clockOf("both", white)
	}
	return sentences(w.clockOf("white", white), w.clockOf("black", black))
}

func (w writer) clockOf(whose string, clock rules.Clock) string {
	if clock.PerMove > 0 {
		return w.Say("book.clock-days", "Whose", whose, "Turns", w.byTurns(), "Time", message.New("book.days", "Count", int(clock.PerMove/(24*time.Hour))))
	}
	initial := seconds(clock.Initial)
	if clock.Initial%time.Minute == 0 {
		initial = message.New("book.minutes", "Count", int(clock.Initial/time.Minute))
	}
	if clock.Increment == 0 {
		return w.Say("book.clock", "Whose", whose, "Time", initial)
	}
	return w.Say("book.clock-increment", "Whose", whose, "Time", initial, "Increment", seconds(clock.Increment), "Turns", w.byTurns())
}

func seconds(d time.Duration) *message.Message {
	return message.New("book.seconds", "Count", strconv.FormatFloat(d.Seconds(), 'f', -1, 64))
}

func (w writer) cardChange(name string) string {
	card := w.Deck.Cards[name]
	was, standard := rules.Default(rules.BaseDeck).Deck.Cards[name]
	if !standard {
		return sentences(w.Say("deck.new-card", "Title", w.cardTitle(name)), sentences(w.lines(name)...), w.price(card))
	}
	if card.HasEffects() {
		return w.Say("cards.changed", "Name", w.card(name), "Text", sentences(append(w.lines(name), w.price(card))...))
	}
	parts := present(
		when(card.Cost != was.Cost, w.Say("deck.now-costs", "Now", card.Cost, "Before", was.Cost)),
		when(card.Pile != was.Pile, either(card.Pile == 0, w.Say("deck.now-unsold"), w.Say("deck.now-pile", "Now", card.Pile, "Before", was.Pile))),
		when(card.Coins != was.Coins, w.Say("deck.now-worth", "Count", card.Coins, "Before", was.Coins)))
	had := bonuses(was)
	for i, now := range bonuses(card) {
		switch before := had[i]; now.count {
		case before.count:
		case 0:
			parts = append(parts, w.Say("deck.no-longer-gives", "Bonus", before.words))
		default:
			parts = append(parts, w.Say("deck.now-gives", "Bonus", now.words, "Before", before.count))
		}
	}
	before := w.forms(was)
	for i, now := range w.forms(card) {
		if now != before[i] {
			parts = append(parts, either(now == "", w.Say("deck.no-longer-can", "Form", before[i]), w.Say("deck.now-can", "Form", now)))
		}
	}
	if len(parts) == 0 {
		return w.Say("cards.restyled", "Name", w.card(name))
	}
	return w.Say("deck.changed", "Name", w.card(name), "Changes", message.And(parts...))
}
