package pgn

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// A cursor is a place in a game. Unlike a game.Game it runs past draws, takes
// null moves and hidden shuffles, keeps no history, and is copied by assignment,
// which is all that a variation needs.
type cursor struct {
	board board.Position
	rules *compile.Rules

	// What is left of the setup: the Chess960 draw, then a choice of opening ranks each.
	startDue bool
	ranksDue int

	cards       *deck.State // never changed, only replaced; nil without cards, and during the setup
	handsHidden bool        // a shuffle was hidden, so the hands are unknown
	// witness has followed the game but for its last action, whose shuffles may be yet to come.
	witness *deck.Witness
	last    *deck.Action
	first   int // the first turn with cards, counting both players' from 2
}

func startCursor(set rules.Set) (cursor, error) {
	r, err := compile.New(set)
	if err != nil {
		return cursor{}, err
	}
	c := cursor{board: r.Start, rules: r, startDue: r.DrawsStart}
	if r.SetupRanks > 0 {
		c.ranksDue = 2
	}
	c.dealIfDue()
	return c, nil
}

// play takes an action, with its move in any notation, and returns it as a
// record has it. After an error the cursor is of no further use.
func (c *cursor) play(text string) (string, error) {
	switch {
	case c.inSetup():
		return c.playSetup(text)
	case c.cards != nil:
		return c.playCard(text)
	}
	m, err := c.find(text)
	if err != nil {
		return "", err
	}
	if m == board.NoMove {
		c.board.SkipMove()
		return NullMove, nil
	}
	action := coordinates(&c.board, m)
	c.board.PlayRecorded(m)
	return action, nil
}

// replay takes an action that is known to be legal.
func (c *cursor) replay(action string) {
	if _, err := c.play(action); err != nil {
		panic("pgn: a legal action is refused: " + err.Error())
	}
}

// find returns the move that text names in a game without cards, or NoMove for a null move.
func (c *cursor) find(text string) (board.Move, error) {
	if endings := &c.rules.Endings; endings.HasGoals() && endings.AfterChange(&c.board).Decisive {
		return board.NoMove, c.refuse(chess.ErrIllegal, text, message.New("actions.over"))
	}
	m, err := c.board.ParseSAN(text)
	switch {
	case err == nil:
		return m, nil
	case !isNullMove(text) || c.board.Decided().Over():
		return m, c.refuse(err, text, c.board.SANRefusal(text))
	case c.board.InCheck():
		return m, c.refuse(chess.ErrIllegal, text, message.New("pgn.pass-in-check"))
	default:
		return board.NoMove, nil
	}
}

func isNullMove(text string) bool {
	switch text {
	case NullMove, "--+", "Z0", "0000", "@@@@", "–", "—":
		return true
	}
	return false
}

// write takes an action as play does, and returns it as movetext has it: "" for the Chess960 draw.
func (c *cursor) write(text string) (string, error) {
	before := *c
	action, err := c.play(text)
	switch {
	case err != nil || before.startDue:
		return "", err
	case before.inSetup():
		return "<" + action + ">", nil
	case before.cards != nil:
		return "<" + withSAN(before.cards, action) + ">", nil
	case action == NullMove:
		return action, nil
	}
	m, err := before.board.ParseSAN(action)
	return before.board.SAN(m), err
}

// turn returns the move number and whose move it is; the number is 0 until play begins.
func (c *cursor) turn() (int, board.Colour) {
	switch {
	case c.inSetup(), c.cards != nil && c.cards.Dealing():
		return 0, board.White
	case c.cards != nil:
		return (c.first + c.cards.Turns) / 2, c.board.Turn()
	default:
		return c.board.MoveNumber(), c.board.Turn()
	}
}

// number returns the move number as movetext has it: "12." or "12...", or "" until play begins.
func (c *cursor) number() string {
	switch n, side := c.turn(); {
	case n == 0:
		return ""
	case side == board.White:
		return strconv.Itoa(n) + "."
	default:
		return strconv.Itoa(n) + "..."
	}
}

// refuse words an error of one of package chess's three kinds.
func (c *cursor) refuse(kind error, text string, cause error) error {
	move := fmt.Sprintf("%.60q", strings.TrimSpace(c.number()+" "+text))
	if errors.Is(kind, chess.ErrUnreadable) {
		return message.Wrap(kind, "pgn.unreadable", "Move", move, "Cause", cause)
	}
	return message.Wrap(kind, "pgn.refused", "Ambiguous", errors.Is(kind, chess.ErrAmbiguous), "Move", move, "Cause", cause)
}

// squarePairs spells every plain move, so that reading one allocates nothing.
var squarePairs = func() string {
	text := make([]byte, 0, 4*64*64)
	for from := range board.NoSquare {
		for to := range board.NoSquare {
			text = append(append(text, from.String()...), to.String()...)
		}
	}
	return string(text)
}()

func coordinates(p *board.Position, m board.Move) string {
	if m.Promotion() != board.NoRole || m.IsDrop() || m.Carries() || m.Declines() {
		return p.Coordinates(m)
	}
	i := 4 * (64*int(m.From()) + int(p.Target(m)))
	return squarePairs[i : i+4]
}
