package companion

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// call is something that either player may say, whoever's turn it is. Its name
// has a second word that no card's form has, so no card's action is ever the same.
type call struct {
	name string
	open func(t *Table, by board.Colour) bool
	// A call has one of these two. A declaration tells of the board, during a
	// game, and can be undone; a request is about the table.
	declare func(t *Table, by board.Colour)
	request func(t *Table, by board.Colour, d *dice) error
	// judge is set on a declaration that ends the game. It says who then wins, and whether that can be so.
	judge func(t *Table, by board.Colour) (winner game.Seat, possible bool)
}

var calls = slices.Concat(tableCalls, winningCalls(), otherEndings)

var tableCalls = []call{
	{name: "table deal", open: (*Table).canDeal, request: (*Table).deal},
	{name: "table undo", open: (*Table).canUndo, request: (*Table).undo},
	{name: "table pause", open: (*Table).canPause, request: (*Table).switchPause},
	{name: "table resume", open: (*Table).canResume, request: (*Table).switchPause},
	{name: "table again", open: (*Table).isOver, request: (*Table).again},

	{name: "declare check", open: (*Table).canCheck, declare: (*Table).check},
	{name: "declare no-check", open: (*Table).canUncheck, declare: (*Table).uncheck},
}

var otherEndings = []call{
	ending(game.Stalemate, func(t *Table, _ board.Colour) (game.Seat, bool) {
		winner := game.Nobody
		if end := t.rules.Endings.Stalemated(t.now.mover()); end.Decisive {
			winner = seats[end.Winner]
		}
		return winner, t.now.fresh() && !t.now.MustAnswerCheck()
	}),
	ending(game.InsufficientMaterial, func(t *Table, _ board.Colour) (game.Seat, bool) {
		return game.Nobody, t.rules.Endings.Material != board.BareKing
	}),
	ending(game.QuietLimit, func(t *Table, _ board.Colour) (game.Seat, bool) {
		return game.Nobody, t.rules.Endings.IsQuietDraw(t.start.Quiet() + t.now.Turns)
	}),
	ending(table.Timeout, func(t *Table, _ board.Colour) (game.Seat, bool) {
		return t.clock.fallen.Opponent(), t.clock.fallen != ""
	}),
	ending(table.Agreement, func(*Table, board.Colour) (game.Seat, bool) { return game.Nobody, true }),
	ending(table.Resignation, func(_ *Table, by board.Colour) (game.Seat, bool) { return seats[by.Other()], true }),
}

// ending is the call that ends a game for a reason.
func ending(reason game.Reason, judge func(t *Table, by board.Colour) (winner game.Seat, possible bool)) call {
	return call{
		name: "declare " + string(reason), judge: judge,
		open: func(t *Table, by board.Colour) bool {
			_, possible := judge(t, by)
			return possible
		},
		declare: func(t *Table, by board.Colour) {
			winner, _ := judge(t, by)
			t.now.outcome = game.Outcome{Reason: reason, Winner: winner}
		},
	}
}

// meant returns the call that a player means by a name. Whoever gave a check and then
// declares mate means that check, even if the other has tapped an answer to it meanwhile.
func (t *Table) meant(name string, by board.Colour) string {
	if name == "declare checkmate" && t.now.onlyAnsweredCheck() {
		return name + " " + string(seats[by])
	}
	return name
}

func callNamed(name string) *call {
	if i := slices.IndexFunc(calls, func(c call) bool { return c.name == name }); i >= 0 {
		return &calls[i]
	}
	return nil
}

func (t *Table) allows(c *call, by board.Colour) bool {
	return (c.declare == nil || t.playing()) && c.open(t, by)
}

func (t *Table) call(c *call, by board.Colour, d *dice) error {
	if !t.allows(c, by) {
		return message.Wrap(table.ErrRefused, "companion.not-open")
	}
	if c.request != nil {
		return c.request(t, by, d)
	}
	before := t.now
	if err := t.now.carryOn(func() { c.declare(t, by) }, d); err != nil {
		return err
	}
	words := strings.Fields(c.name) // the log leaves out a winner's name
	t.remember(before, Entry{By: seats[by], Turn: t.turn(), Action: words[0] + " " + words[1], Notes: t.notes(len(before.Notes))}, true)
	return nil
}

// canDeal waits for a call because the opening ranks are chosen before any hand is seen.
func (t *Table) canDeal(board.Colour) bool { return t.joined && !t.dealt }

func (t *Table) deal(_ board.Colour, d *dice) error {
	t.dealt = true
	return d.shuffle(&t.now.State)
}

func (t *Table) isOver(board.Colour) bool { return t.now.outcome.Over() }

func (t *Table) again(_ board.Colour, d *dice) error {
	t.host = t.host.Other()
	return t.setUp(d)
}
