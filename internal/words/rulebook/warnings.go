package rulebook

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// Warning is a reason why a valid set may not play as its author meant.
type Warning struct {
	// Key is the rule to look at.
	Key  string `json:"key"`
	Text string `json:"text"`
	// Serious marks a set with which there is no game to speak of.
	Serious bool `json:"serious"`
}

// Warnings returns what is amiss with a valid set, the serious things first.
func Warnings(set rules.Set, languages ...string) []Warning {
	c := checker{writer: newWriter(set, languages), warnings: []Warning{}}
	c.checkStart()
	if set.Base.HasDeck() {
		c.checkCards()
	}
	c.checkPieces()
	c.checkSetup()
	chess := set.Chess
	if set.Base.HasDeck() && slices.Contains(c.changed, "chess.repetition") {
		c.warn("chess.repetition", c.Say("warnings.repetition-with-cards"))
	}
	if !set.Base.HasDeck() && chess.Repetition == 0 && chess.QuietLimit == 0 {
		c.warn("chess.quiet_limit", c.Say("warnings.endless"))
	}
	return c.warnings
}

type checker struct {
	writer
	warnings []Warning
}

func (c *checker) warn(key, text string) {
	c.warnings = append(c.warnings, Warning{Key: key, Text: text})
}

func (c *checker) warnSeriously(key, text string) {
	c.warnings = slices.Insert(c.warnings, 0, Warning{Key: key, Text: text, Serious: true})
}

func (c *checker) checkStart() {
	if v := *c.compiled.Start.Variant(); c.Chess.Castling && !v.Chess960 && board.LooksLikeChess960(c.Chess.Start, v) {
		c.warn("chess.start", c.Say("rulebook.stale-castling"))
	}
	endings := c.compiled.Endings
	if ending := endings.Judge(&c.compiled.Start, 1); ending.Over() {
		c.warnSeriously("chess.start", c.Say("warnings.over", "Cause", cmp.Or(overBecause[ending.Reason], message.New("goals.over"))))
	}
}

var overBecause = map[board.Reason]*message.Message{
	board.Checkmate:            message.New("warnings.over-mate"),
	board.Stalemate:            message.New("warnings.over-stalemate"),
	board.EnoughChecks:         message.New("warnings.over-checks"),
	board.KingOnHill:           message.New("warnings.over-hill"),
	board.InsufficientMaterial: message.New("warnings.over-material"),
	board.QuietLimit:           message.New("warnings.over-quiet"),
}

func (c *checker) checkPieces() {
	for _, t := range c.types() {
		parent, own := c.typeOf(t.Parent), c.entry("", "", tableOf(t)).House
		switch {
		case t.Ranked() && !t.Unearnable && !c.earnable(t) && (own || !c.inPlay(t) && c.worthAWarning(t)):
			c.warn(either(own, tableOf(t), "advanced.ranks"), c.obstacle(board.White, t).In(c.Speaker...))
		case t.Ranked() && own && len(betza.Without(t.Rays, parent.Rays)) == 0 && t.Swaps == parent.Swaps:
			c.warn(tableOf(t), c.Say("pieces.adds-nothing", "Name", t, "Parent", oneOf(parent)))
		case !t.Ranked() && len(t.Rays) == 0:
			c.warn(tableOf(t), c.Say("pieces.cant-move", "Name", t))
		case !t.Ranked() && t.Role >= board.FirstAdded && !c.inPlay(t):
			c.warn(tableOf(t), c.Say("pieces.not-in-play", "Name", t))
		}
	}
}

// worthAWarning is false for a rank that is out of reach only because a start position has few pieces.
func (c *checker) worthAWarning(t *board.PieceType) bool {
	parent := c.typeOf(t.Parent)
	return parent.Unearnable || c.inPlay(parent) && (t.Earned == board.ByCastling || !parent.Standard)
}

func (c *checker) checkCards() {
	owned := c.obtainable()
	var movable string
	var beyondReach []string
	for _, name := range c.byCost() {
		card := c.Deck.Cards[name]
		if owned[name] > 0 {
			movable += c.movedBy(name)
		} else if card.Pile > 0 {
			beyondReach = append(beyondReach, name)
		}
		c.checkEffects(name)
		gained := c.hasStep(func(s *deck.Step) bool { return s.Verb == rules.VerbGain && c.compiled.Deck.Name(s.Card) == name })
		if card.Pile > 0 && card.Coins == 0 && !card.IsAction() && !card.HasEffects() && !gained {
			c.warn(cardsPrefix+name, c.Say("warnings.idle-card", "Name", c.card(name)))
		}
		if card.Pile > 1 && card.Gain > 0 && card.Gain >= card.Cost && card.Draw > 0 && card.Actions > 0 {
			c.warn(cardsPrefix+name, c.Say("warnings.feeds-itself", "Name", c.card(name)))
		}
	}

	var stuck []string
	moves := false
	for _, t := range c.types() {
		switch {
		case t.Ranked() || c.compiled.Start.Count(board.White, t.Role)+c.compiled.Start.Count(board.Black, t.Role) == 0:
		case strings.IndexByte(movable, t.Letter) >= 0:
			moves = true
		default:
			stuck = append(stuck, string(t.Letter))
		}
	}
	switch {
	case !moves && !c.Deck.Suits:
		c.warnSeriously("deck.starting_deck", c.Say("warnings.no-moves"))
	case len(stuck) > 0:
		letters := strings.Join(stuck, "")
		c.warn("deck.cards", c.Say("warnings.stuck", "Pieces", c.anyOf(letters), "King", c.onlyKing(letters)))
	}
	if len(beyondReach) > 0 {
		var cards []message.Phrase
		for _, name := range beyondReach {
			cards = append(cards, c.card(name))
		}
		c.warn(cardsPrefix+beyondReach[0], c.Say("warnings.too-dear", "Several", len(cards) > 1, "Names", message.Or(cards...)))
	}
}

// movedBy returns the letters of the pieces that a card can move.
func (c *checker) movedBy(name string) (letters string) {
	for _, s := range c.face(name).All {
		for _, t := range c.types() {
			letters += when(s.Verb == rules.VerbMove && s.Kinds.Has(t.Role), string(t.Letter))
		}
	}
	return letters
}

// obtainable returns how many of each card one player could come to own. It
// errs towards yes, so that a warning that rests on it is never a false alarm.
func (c *checker) obtainable() map[string]int {
	owned := maps.Clone(c.Deck.StartingDeck)
	taken := map[string]bool{}
	for grew := true; grew; {
		grew = false
		for name, card := range c.Deck.Cards {
			if !taken[name] && card.Pile > 0 && c.canGet(card, owned) {
				owned[name] += card.Pile
				taken[name], grew = true, true
			}
		}
	}
	return owned
}

func (c *checker) canGet(wanted rules.Card, owned map[string]int) bool {
	var coins []int
	draw, chains := 0, false
	for name, n := range owned {
		card := c.Deck.Cards[name]
		if n == 0 {
			continue
		}
		if card.Gain > 0 && wanted.Cost <= card.Gain || card.HasEffects() { // effects can do too much to tell
			return true
		}
		for other := range owned {
			if price := c.Deck.Cards[other].Cost + card.Upgrade; card.Upgrade > 0 &&
				(wanted.Cost == price || wanted.Cost < price && c.Deck.Remodel == "up-to") {
				return true
			}
		}
		coins = append(coins, slices.Repeat([]int{card.Coins}, n)...)
		draw, chains = max(draw, card.Draw), chains || card.Actions > 0
	}
	// The best purse is the richest cards that a turn can bring into the hand.
	seen := c.Deck.HandSize + c.Deck.Actions*draw
	if chains && draw > 0 {
		seen = len(coins)
	}
	slices.Sort(coins)
	purse := 0
	for _, n := range coins[max(0, len(coins)-seen):] {
		purse += n
	}
	return wanted.Cost <= purse
}
