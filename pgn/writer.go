package pgn

import (
	"cmp"
	"fmt"
	"io"
	"strconv"

	"github.com/houserook/houserook/internal/core/board"
)

// Writer writes games in export form: UTF-8, the seven usual tags first, SAN,
// numbered glyphs, and lines of under 80 characters where the words allow.
type Writer struct {
	to   io.Writer
	page page
}

// NewWriter returns a Writer that writes each game to w in one call.
func NewWriter(w io.Writer) *Writer { return &Writer{to: w} }

// Write writes a game and a blank line. It writes nothing of a game that a
// [Reader] would refuse, such as one with an illegal move.
func (w *Writer) Write(g *Game) error {
	h, result := gameSetup{set: g.ruleSet()}, cmp.Or(g.Result, "*")
	if readResult(result) != result {
		return fmt.Errorf("the result is %.20q, not 1-0, 0-1, 1/2-1/2 or *", result)
	}
	at, err := startCursor(h.set)
	if err != nil {
		return err
	}
	if at.startDue && len(g.Moves) > 0 {
		h.start = cmp.Or(at.implied(g.Moves[0].Action), g.Moves[0].Action)
	}
	if len(g.Tags) > maxTags {
		return errTooManyTags
	}
	tags, err := exportTags(g.Tags, result, h)
	if err != nil {
		return err
	}

	p := &w.page
	*p = page{text: p.text[:0]}
	for _, tag := range tags {
		if err := p.tag(tag); err != nil {
			return err
		}
	}
	p.text = append(p.text, '\n')
	p.lineStart = len(p.text)
	p.comment(g.Comment)
	if err := p.moves(g.Moves, at, 0); err != nil {
		return err
	}
	p.word(result)
	if p.text = append(p.text, "\n\n"...); len(p.text) > maxGameSize {
		return errTooLarge
	}
	_, err = w.to.Write(p.text)
	return err
}

func (p *page) moves(moves []Move, at cursor, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	lastNumber, interrupted := "", true
	for i := range moves {
		m := &moves[i]
		at.skipSetup(m.Action)
		before, number := at, at.number()
		text, err := at.write(m.Action)
		if err != nil {
			return err
		}
		// With cards each turn has a line, and the shuffle that ends it stays there.
		newTurn := number != lastNumber && !isShuffle(m.Action)
		if before.cards != nil && newTurn && depth == 0 {
			p.newLine()
		}
		interrupted = p.comment(m.Before) || interrupted
		if _, side := before.turn(); newTurn && (interrupted || side == board.White || before.cards != nil || before.board.Extras().LongTurns()) {
			p.word(number)
			p.text, p.joined, lastNumber = append(p.text, ' '), true, number
		}
		p.action(text)
		if interrupted, err = p.annotations(m, before, depth); err != nil {
			return err
		}
	}
	return nil
}

// annotations writes what follows a move, and reports whether the next needs its number again.
func (p *page) annotations(m *Move, before cursor, depth int) (interrupted bool, err error) {
	for _, glyph := range m.Glyphs {
		if glyph < 0 || glyph > maxGlyph {
			return false, fmt.Errorf("a glyph is a number from 0 to %d, not %d", maxGlyph, glyph)
		}
		p.word("$" + strconv.Itoa(glyph))
	}
	interrupted = p.comment(m.Comment)
	for _, line := range m.Variations {
		if len(line) == 0 {
			continue
		}
		if before.startDue {
			return false, errStartVaries
		}
		p.word("(")
		p.joined = true
		if err := p.moves(line, before, depth+1); err != nil {
			return false, err
		}
		p.joined = true
		p.word(")")
		interrupted = true
	}
	return interrupted, nil
}
