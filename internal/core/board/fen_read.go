package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/houserook/houserook/internal/text/message"
)

const (
	maxFENLength = 400     // a board full of stacks takes 263
	maxCounter   = 100_000 // for the quiet count and the move number
)

// ParseFEN reads a position. Fields missing at the end take their usual values.
// It refuses a position that no game could use, with every reason, and drops
// castling rights and an en passant square that the board doesn't bear out.
func ParseFEN(fen string, v Variant) (Position, error) {
	if len(fen) > maxFENLength {
		return Position{}, message.New("fen.long", "Most", maxFENLength, "Length", len(fen))
	}
	fields := strings.Fields(fen)
	if len(fields) == 0 {
		return Position{}, message.New("fen.empty")
	}
	p := emptyPosition(v)
	made := "0"
	if last := len(fields) - 1; last > 0 && fields[last][0] == '>' {
		made, fields = fields[last][1:], fields[:last]
	}
	fields, err := p.takeChecks(fields)
	if err != nil {
		return Position{}, err
	}
	all := []string{"", "w", "-", "-", "0", "1", "Dd"}
	if len(fields) > len(all) {
		return Position{}, message.New("fen.fields", "Field", fmt.Sprintf("%q", fields[len(all)]))
	}
	copy(all, fields)

	if err := p.readBoard(all[0]); err != nil {
		return Position{}, err
	}
	if err := p.readTurn(all[1]); err != nil {
		return Position{}, err
	}
	if err := p.validate(); err != nil {
		return Position{}, err
	}
	p.findCheckers()
	counters := oneError(p.readCounters(all[4], all[5]), p.readMovesMade(made))
	if err := oneError(p.readCastling(all[2]), p.readEnPassant(all[3]), counters, p.readUnchecked(all[6])); err != nil {
		return Position{}, err
	}
	p.forgetCastlers()
	p.hash = p.FreshHash()
	return p, nil
}

// oneError joins the errors that aren't nil on one line.
func oneError(errs ...error) error {
	if errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil }); len(errs) > 0 {
		return slices.Clone(message.Faults(errs))
	}
	return nil
}

func (p *Position) readTurn(field string) error {
	switch field {
	case "w", "W":
		p.turn = White
	case "b", "B":
		p.turn = Black
	default:
		return message.New("fen.turn", "Field", fmt.Sprintf("%q", field))
	}
	return nil
}

func (p *Position) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	s, ok := ParseSquare(field)
	if !ok {
		return message.New("fen.en-passant", "Field", fmt.Sprintf("%q", field))
	}
	switch {
	case p.DuckDue():
		p.SwitchTurn()
		if p.mayHavePassed(s) && p.mayTakeOn(s) {
			p.setEnPassant(s)
		}
		p.SwitchTurn()
	case p.made == 0 && p.mayHavePassed(s):
		p.offerEnPassant(s)
	}
	return nil
}

// mayHavePassed reports whether the last move could have been a double step over s.
func (p *Position) mayHavePassed(s Square) bool {
	them := p.turn.Other()
	passed := s.Bit() | s.Bit().Forward(p.turn)
	steppers := p.Pieces(them, Pawn) &^ p.stacked
	// The double step itself may have earned a rank that has none, but not by capturing.
	if t := p.TypeAt(s.Bit().Forward(them).First()); !t.DoubleSteps && (!t.Ranked() || t.Earned == ByCapture) {
		steppers = 0
	}
	if p.variant.Stacking { // the pawn may have stepped off a stack
		passed &^= s.Bit().Forward(p.turn) & p.sides[them] &^ p.stacked &^ p.kinds[King]
	}
	passed &^= s.Bit().Forward(p.turn) & p.Duck().Bit() // the duck may have gone where the pawn came from
	return p.DoubleStepSquares(them).Forward(them).Has(s) && passed&p.Occupied() == 0 && s.Bit().Forward(them)&steppers != 0
}

func (p *Position) readMovesMade(field string) error {
	most := p.TurnLength()
	if !p.Extras().Duck {
		most--
	}
	made, err := readCount(message.New("fen.moves-made"), field, most)
	p.made = uint16(made)
	return err
}

func (p *Position) readCounters(quiet, moveNumber string) error {
	q, quietErr := readCount(message.New("fen.quiet-count"), quiet, maxCounter)
	n, numberErr := readCount(message.New("fen.move-number"), moveNumber, maxCounter)
	p.quiet, p.moveNumber = int32(q), int32(max(1, n))
	return oneError(quietErr, numberErr)
}

func readCount(name message.Phrase, field string, most int) (int, error) {
	n, err := strconv.Atoi(field)
	if err != nil || n < 0 || n > most {
		return 0, message.New("fen.count", "Name", name, "Field", fmt.Sprintf("%q", field), "Most", most)
	}
	return n, nil
}

func (p *Position) readUnchecked(field string) error {
	switch field {
	case "Dd", "dD", "D", "d", "-":
		p.unchecked[White] = p.variant.Advanced && strings.Contains(field, "D")
		p.unchecked[Black] = p.variant.Advanced && strings.Contains(field, "d")
		return nil
	default:
		return message.New("fen.unchecked", "Field", fmt.Sprintf("%q", field))
	}
}

// WithoutOperations returns the FEN that an EPD line opens with, without operations such as `bm Ra8#; id "x";`.
func WithoutOperations(line string) string {
	line, _, _ = strings.Cut(line, ";")
	fields := strings.Fields(line)
	for i := 4; i < len(fields); i++ {
		// The later fields of a FEN are counts, but for the seventh of Advanced Chess.
		if field := fields[i]; unicode.IsLetter(rune(field[0])) && strings.Trim(field, "Dd") != "" {
			fields = fields[:i]
		}
	}
	return strings.Join(fields, " ")
}
