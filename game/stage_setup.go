package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
)

// setup is what the stages before the first turn share. They are values, and never change.
type setup struct {
	set   *rules.Set
	start board.Position
}

func (s setup) position() *board.Position { return &s.start }
func (setup) ending() board.Ending        { return board.Ending{} }
func (setup) turn() int                   { return 0 }

// lottery draws a Chess960 start position.
type lottery struct{ setup }

func (lottery) toAct() Seat       { return Chance }
func (lottery) phase() Phase      { return PhaseChance }
func (lottery) legal() []string   { return nil }
func (lottery) options() []Option { return nil }
func (l lottery) clone() stage    { return l }

func (lottery) roll(r *rand.Rand) string { return startAction(r.IntN(board.Starts)) }

func startAction(number int) string { return "start " + strconv.Itoa(number) }

func (l lottery) apply(action string, event *Event) (stage, error) {
	number, _ := strconv.Atoi(strings.TrimPrefix(action, "start "))
	if number < 0 || number >= board.Starts || action != startAction(number) {
		return nil, fmt.Errorf("a Chess960 game opens with %q to %q", startAction(0), startAction(board.Starts-1))
	}
	start := board.Start(number, *l.start.Variant())
	event.Option, event.Board = Option{Action: action, Kind: KindStart}, start.Board()
	return afterLottery(l.set, start), nil
}

// muster is one player's choice of opening Veterans.
type muster struct {
	setup
	side board.Colour
	most int
}

func (m muster) toAct() Seat  { return seatOf(m.side) }
func (muster) phase() Phase   { return PhaseVeterans }
func (m muster) clone() stage { return m }

// veteranChoices holds the action for every set of files, in byte order.
var veteranChoices = func() []string {
	choices := make([]string, 256)
	for files := range choices {
		choices[files] = compile.VeteransAction(board.Bitboard(files))
	}
	slices.Sort(choices)
	return choices
}()

func filesOf(choice string) string { return strings.Trim(strings.TrimPrefix(choice, "veterans"), " -") }

func (m muster) legal() []string {
	return slices.DeleteFunc(slices.Clone(veteranChoices), func(choice string) bool { return len(filesOf(choice)) > m.most })
}

func (m muster) options() []Option {
	legal := m.legal()
	options := make([]Option, len(legal))
	for i, action := range legal {
		options[i] = Option{Action: action, Kind: KindVeterans}
	}
	return options
}

func (m muster) apply(action string, event *Event) (stage, error) {
	if _, known := slices.BinarySearch(veteranChoices, action); !known || len(filesOf(action)) > m.most {
		return nil, fmt.Errorf(`%v first chooses up to %d Veterans, by their files in order: "veterans e", or "veterans -" for none`, m.side, m.most)
	}
	event.Option, event.EndsTurn = Option{Action: action, Kind: KindVeterans}, true
	for _, file := range filesOf(action) {
		s := board.At(int(file-'a'), 1).For(m.side)
		m.start.MakeVeterans(m.side, s.Bit())
		event.Earned = append(event.Earned, Earned{seatOf(m.side), s.String(), board.Veteran.String()})
	}
	event.Board = m.start.Board()

	if m.side == board.White {
		m.side = board.Black
		return m, nil
	}
	return afterMuster(m.set, m.start), nil
}
