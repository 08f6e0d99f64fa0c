package companion

import (
	"cmp"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
)

// shownEntries is how much of the log a view holds.
const shownEntries = 200

// View is all that one player, or an onlooker, may know. It is built by listing those things.
type View struct {
	Seq    int          `json:"seq" doc:"Rises with everything that is saved."`
	Status table.Status `json:"status" enum:"waiting,setup,playing,over"`
	Seat   game.Seat    `json:"seat"`
	Rules  rules.Set    `json:"rules"`
	Start  string       `json:"start" doc:"The board to set up, as a FEN's first field."`
	// Veterans is how many each player may choose before the deal.
	Veterans int `json:"veterans"`
	// HasCheck is false under rules in which no king is ever in check.
	HasCheck bool `json:"has_check"`

	ToAct game.Seat `json:"to_act"`
	Turn  int       `json:"turn"`
	// Buying is set once the player to act has bought a card.
	Buying bool        `json:"buying"`
	Check  game.Seat   `json:"check" doc:"Whose king has been declared to be in check."`
	Result string      `json:"result"`
	Reason game.Reason `json:"reason"`

	White Side `json:"white"`
	Black Side `json:"black"`
	// Mine is nil for an onlooker, and before the deal.
	Mine *game.Private `json:"mine,omitempty"`

	Supply       []game.Pile `json:"supply"`
	Trash        []string    `json:"trash"`
	SuitDrawSize int         `json:"suit_draw_size"`
	SuitsUsed    []string    `json:"suits_used"`

	// TurnOf is whose turn it is. The other player is to act while the choice is theirs.
	TurnOf   game.Seat `json:"turn_of"`
	Choice   *Pending  `json:"choice,omitempty"`
	Discount int       `json:"discount,omitempty"`
	// These five belong to the turn. Coins counts only the cards on the table.
	Played  []string `json:"played"`
	Actions int      `json:"actions"`
	Buys    int      `json:"buys"`
	Coins   int      `json:"coins"`
	Frozen  bool     `json:"frozen"`

	// Choices would betray a hand, so it is empty unless Seat is to act.
	Choices  []Choice             `json:"choices"`
	Calls    []string             `json:"calls" doc:"The declarations and requests that this seat may make now."`
	Winners  map[string]game.Seat `json:"winners" doc:"For each call that ends the game, who would win: white, black or none."`
	Log      []Entry              `json:"log" doc:"The latest steps of this game, oldest first."`
	Clock    *Clocks              `json:"clock,omitempty"`
	ReadOnly bool                 `json:"read_only,omitempty" doc:"The table no longer replays under today's rules: only its last result is shown."`
}

// Side is what everyone knows of one player.
type Side struct {
	Owned   []game.Pile `json:"owned"`
	Kept    []string    `json:"kept,omitempty"`
	Hand    int         `json:"hand"`
	Draw    int         `json:"draw"`
	Discard int         `json:"discard"`
	Suits   int         `json:"suits"`
	Checks  int         `json:"checks"`
}

// Entry is what everyone saw of a choice or a declaration.
type Entry struct {
	By     game.Seat `json:"by"`
	Turn   int       `json:"turn"`
	Action string    `json:"action"`
	// Choice is nil for a declaration.
	Choice   *Choice     `json:"choice,omitempty"`
	Laid     []string    `json:"laid,omitempty"`
	Drew     int         `json:"drew,omitempty"`
	Shuffled bool        `json:"shuffled,omitempty"`
	Notes    []game.Note `json:"notes,omitempty"`
	Undone   bool        `json:"undone,omitempty"`
}

// Clocks is the milliseconds left as the view was made.
type Clocks struct {
	White   table.Millis `json:"white"`
	Black   table.Millis `json:"black"`
	Running game.Seat    `json:"running"`
	Paused  bool         `json:"paused,omitempty" doc:"A player has stopped the clock. Any choice starts it again."`
}

// View returns what a seat may know now; [game.Nobody] is an onlooker.
func (t *Table) View(now table.Millis, seat game.Seat) View {
	p, r := &t.now, t.cards
	v := View{
		Seq: t.Seq(), Status: t.Status(), Seat: seat, Rules: t.rules.Set,
		Start: t.start.Board(), Veterans: t.rules.SetupRanks, HasCheck: t.hasCheck(),
		ToAct: t.ToAct(), Turn: t.turn(), Buying: p.Turn.Buying, Check: t.checked(),
		TurnOf: seats[p.mover()], Choice: t.pending(), Discount: p.Turn.Discount,
		Result: p.outcome.Result(), Reason: p.outcome.Reason,
		White: t.side(board.White), Black: t.side(board.Black),
		Supply: t.piles(&p.Supply, true), Trash: r.Names(p.Trash.Cards()),
		SuitDrawSize: len(p.SuitDraw), SuitsUsed: deck.SuitNames(p.SuitsUsed.Cards()),
		Played: r.Names(p.Turn.Played.Cards()), Actions: p.Turn.Actions, Buys: p.Turn.Buys, Coins: p.Turn.Coins, Frozen: p.Frozen(),
		Choices: []Choice{}, Calls: []string{}, Winners: map[string]game.Seat{},
		Log: append([]Entry{}, t.log[max(0, len(t.log)-shownEntries):]...),
	}
	if c := &t.clock; c.IsSet() {
		v.Clock = &Clocks{c.left(game.White, now), c.left(game.Black, now), c.Running(), t.playing() && c.paused}
	}
	if !seat.IsPlayer() {
		return v
	}

	side := board.Colour(slices.Index(seats[:], seat))
	if t.dealt {
		v.Mine = t.private(side)
	}
	if v.Seat == v.ToAct {
		v.Choices = t.choices()
	}
	for i := range calls {
		c := &calls[i]
		if !t.allows(c, side) {
			continue
		}
		v.Calls = append(v.Calls, c.name)
		if c.judge != nil {
			v.Winners[c.name], _ = callNamed(t.meant(c.name, side)).judge(t, side)
		}
	}
	return v
}

// ReadOnly is the view of a table that no longer replays, made from that of its [table.Archive].
func ReadOnly(last table.View) View {
	none := Side{Owned: []game.Pile{}}
	return View{
		Seq: last.Version, Status: last.Status, Seat: last.Seat, Rules: last.Rules, ReadOnly: true,
		ToAct: game.Nobody, TurnOf: game.Nobody, Turn: last.Turn, Check: game.Nobody, Result: cmp.Or(last.Result, "*"), Reason: last.Reason,
		White: none, Black: none, Supply: []game.Pile{}, Trash: []string{}, SuitsUsed: []string{}, Played: []string{},
		Choices: []Choice{}, Calls: []string{}, Winners: map[string]game.Seat{}, Log: []Entry{},
	}
}

// Summary returns the table at a glance, under the title of its rules.
func (t *Table) Summary() table.Summary {
	return table.Summary{Companion: true, Overview: table.Overview{
		Name: t.title, Base: t.rules.Set.Base, Status: t.Status(), Turn: t.turn(), Result: t.now.outcome.Result(), Reason: t.now.outcome.Reason,
	}}
}

// Status returns how far the present game has come.
func (t *Table) Status() table.Status {
	switch {
	case !t.joined:
		return table.Waiting
	case !t.dealt:
		return SettingUp
	case t.playing():
		return table.Playing
	default:
		return table.Over
	}
}

// ToAct returns the player who is to act, or [game.Nobody].
func (t *Table) ToAct() game.Seat {
	if !t.playing() {
		return game.Nobody
	}
	return seats[t.now.ToAct()]
}

// turn returns the move number, which rises after Black's turn.
func (t *Table) turn() int { return (t.now.Turns+int(t.start.Turn()))/2 + 1 }

func (t *Table) checked() game.Seat {
	switch p := &t.now; {
	case p.MustAnswerCheck():
		return seats[p.mover()]
	case p.Turn.GaveCheck:
		return seats[p.mover().Other()]
	default:
		return game.Nobody
	}
}

// piles counts cards in order of cost.
func (t *Table) piles(cards *deck.Pile, emptyToo bool) []game.Pile {
	piles := []game.Pile{}
	for _, card := range t.cards.ByCost {
		if cards[card] > 0 || emptyToo && t.cards.Faces[card].Pile > 0 && t.now.Absent[card] == 0 {
			piles = append(piles, game.Pile{Card: t.cards.Name(card), Count: int(cards[card])})
		}
	}
	return piles
}

func (t *Table) side(c board.Colour) Side {
	cards := &t.now.Players[c]
	return Side{
		Owned: t.piles(&t.now.Owned[c], false), Checks: t.now.checks[c], Kept: t.cards.Names(t.now.Kept[c].Cards()),
		Hand: cards.Hand.Size(), Draw: len(cards.Draw), Discard: cards.Discard.Size(), Suits: len(cards.Suits.Cards()),
	}
}

// private passes each pile through a count of its cards, which forgets their order.
func (t *Table) private(c board.Colour) *game.Private {
	cards := &t.now.Players[c]
	names := func(pile deck.Pile) []string { return t.cards.Names(pile.Cards()) }
	_, purse := t.cards.Money(&cards.Hand)
	if c == t.now.mover() {
		purse = t.now.Purse()
	}
	return &game.Private{
		Hand: names(cards.Hand), Draw: names(deck.PileOf(cards.Draw)), Discard: names(cards.Discard),
		Suits: deck.SuitNames(cards.Suits.Cards()), Purse: purse, Seen: names(t.now.Players[c.Other()].Exposed),
	}
}
