package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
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
		return nil, fmt.Errorf("a Chess960 game opens with %q to %q", startAction(0), startAction(board.Starts-1))
	}
	start := board.Start(number, *d.start.Variant())
	event.Option, event.Board = Option{Action: action, Kind: KindStart}, start.Board()
	return afterStartDraw(d.rules, start), nil
}

// veteranChoice is one player's choice of opening Veterans.
type veteranChoice struct {
	setup
	side board.Colour
}

func (v veteranChoice) toAct() Seat  { return seatOf(v.side) }
func (veteranChoice) phase() Phase   { return PhaseVeterans }
func (v veteranChoice) clone() stage { return v }

// veteranActions holds the action for every set of files, in byte order.
var veteranActions = func() []string {
	choices := make([]string, 256)
	for files := range choices {
		choices[files] = compile.VeteransAction(board.Bitboard(files))
	}
	slices.Sort(choices)
	return choices
}()

func filesOf(choice string) string { return strings.Trim(strings.TrimPrefix(choice, "veterans"), " -") }

func (v veteranChoice) legal() []string {
	return slices.DeleteFunc(slices.Clone(veteranActions), func(choice string) bool { return len(filesOf(choice)) > v.rules.SetupRanks })
}

func (v veteranChoice) options() []Option {
	legal := v.legal()
	options := make([]Option, len(legal))
	for i, action := range legal {
		options[i] = Option{Action: action, Kind: KindVeterans}
	}
	return options
}

func (v veteranChoice) apply(action string, event *Event) (stage, error) {
	if _, known := slices.BinarySearch(veteranActions, action); !known || len(filesOf(action)) > v.rules.SetupRanks {
		return nil, fmt.Errorf(`%v first chooses up to %d Veterans, by their files in order: "veterans e", or "veterans -" for none`, v.side, v.rules.SetupRanks)
	}
	event.Option, event.EndsTurn = Option{Action: action, Kind: KindVeterans}, true
	for _, file := range filesOf(action) {
		s := board.At(int(file-'a'), 1).For(v.side)
		v.start.GiveOpeningRank(v.side, s.Bit())
		event.Earned = append(event.Earned, Earned{seatOf(v.side), s.String(), v.start.TypeAt(s).Name})
	}
	event.Board = v.start.Board()

	if v.side == board.White {
		v.side = board.Black
		return v, nil
	}
	return afterVeterans(v.rules, v.start), nil
}
