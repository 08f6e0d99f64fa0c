package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/opening"
	"github.com/houserook/houserook/internal/text/message"
)

// setup is what the stages before the first turn share. They are values, and never change.
type setup struct {
	rules *compile.Rules
	start board.Position
}

func (s setup) position() *board.Position { return &s.start }
func (setup) ending() board.Ending        { return board.Ending{} }
func (setup) turn() int                   { return 0 }

// startDraw draws a Chess960 start position.
type startDraw struct{ setup }

func (startDraw) toAct() Seat       { return Chance }
func (startDraw) phase() Phase      { return PhaseChance }
func (startDraw) legal() []string   { return nil }
func (startDraw) options() []Option { return nil }
func (d startDraw) clone() stage    { return d }

func (startDraw) roll(r *rand.Rand) string { return startAction(r.IntN(board.Starts)) }

func startAction(number int) string { return "start " + strconv.Itoa(number) }

func (d startDraw) apply(action string, event *Event) (stage, error) {
	number, _ := strconv.Atoi(strings.TrimPrefix(action, "start "))
	if number < 0 || number >= board.Starts || action != startAction(number) {
		return nil, message.New("actions.start-due", "First", fmt.Sprintf("%q", startAction(0)), "Last", fmt.Sprintf("%q", startAction(board.Starts-1)))
	}
	start := board.Start(number, *d.start.Variant())
	event.Option, event.Board = Option{Action: action, Kind: KindStart}, start.Board()
	return afterStartDraw(d.rules, start), nil
}

// The phase and the form of action in which a player chooses the opening Veterans: "veterans cdef".
const (
	PhaseVeterans Phase = opening.Word
	KindVeterans  Kind  = opening.Word
)

// ChoosesRanks reports whether the player to act is choosing the pawns that start with a rank.
func (p Phase) ChoosesRanks() bool { return p == PhaseVeterans }

// ChoosesRanks reports whether an action chooses the pawns that start with a rank.
func (k Kind) ChoosesRanks() bool { return k == KindVeterans }

// rankChoice is one player's choice of the pawns that start with a rank.
type rankChoice struct {
	setup
	side board.Colour
}

func (c rankChoice) toAct() Seat  { return seatOf(c.side) }
func (rankChoice) phase() Phase   { return PhaseVeterans }
func (c rankChoice) clone() stage { return c }

func (c rankChoice) legal() (actions []string) {
	for files := range board.Bitboard(256) {
		if files.Count() <= c.rules.SetupRanks {
			actions = append(actions, opening.Action(files))
		}
	}
	slices.Sort(actions)
	return actions
}

func (c rankChoice) options() []Option {
	legal := c.legal()
	options := make([]Option, len(legal))
	for i, action := range legal {
		options[i] = Option{Action: action, Kind: KindVeterans}
	}
	return options
}

func (c rankChoice) apply(action string, event *Event) (stage, error) {
	pawns, ok := opening.Pawns(action, c.side, c.rules.SetupRanks)
	if !ok || action != opening.Action(pawns) {
		return nil, message.New("actions.ranks-due", "Side", c.side, "Most", c.rules.SetupRanks)
	}
	event.Option, event.EndsTurn = Option{Action: action, Kind: KindVeterans}, true
	c.start.GiveOpeningRank(c.side, pawns)
	for s := range pawns.Squares() {
		event.Earned = append(event.Earned, Earned{seatOf(c.side), s.String(), c.start.TypeAt(s).Name})
	}
	event.Board = c.start.Board()

	if c.side == board.White {
		c.side = board.Black
		return c, nil
	}
	return afterSetup(c.rules, c.start), nil
}
