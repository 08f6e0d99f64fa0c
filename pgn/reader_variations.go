package pgn

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

func (ln *line) beforeLastMove() *cursor {
	for ; ln.trailed < len(ln.moves)-1; ln.trailed++ {
		ln.earlier.replay(ln.moves[ln.trailed].Action)
	}
	return &ln.earlier
}

// readVariation reads from an opening bracket to its closing one.
func (ln *line) readVariation() *Error {
	r := ln.reader
	if r.depth == maxDepth {
		return r.fail(r.lex.at, errTooDeep)
	}
	if !ln.played {
		return r.fail(r.lex.at, errStartVaries)
	}
	r.depth++
	other := r.beginLine(ln.game, ln.beforeLastMove())
	other.opened = r.lex.at
	r.lex.advance()
	if fault := other.read(); fault != nil {
		return fault
	}
	r.depth--
	if len(other.moves) == 0 { // brackets around a comment or a glyph
		ln.comments = append(ln.comments, other.comments...)
		ln.addGlyphs(other.glyphs)
		return nil
	}
	// A comment between two variations leads up to the second.
	if ln.leading {
		other.moves[0].Before = joinComments(ln.takeComments(), other.moves[0].Before)
	}
	ln.settleComments()
	last := &ln.moves[len(ln.moves)-1]
	last.Variations, ln.leading = append(last.Variations, slices.Clone(other.moves)), true
	return nil
}

// abandon gives up a variation at a fault, and keeps the rest of its text as a
// comment, so that the slip costs the game nothing else. It returns the fault
// only if the variation is never closed.
func (ln *line) abandon(fault *Error) *Error {
	r, l := ln.reader, &ln.reader.lex
	words := []string{ln.at.number()}
	for open := 1; ; l.advance() {
		switch {
		case l.endsGame() || l.kind == faultToken && l.swallowed || l.size > maxGameSize:
			return fault
		case l.kind == openToken:
			open, words = open+1, append(words, "(")
		case l.kind == closeToken:
			open, words = open-1, append(words, ")")
		case l.kind == tagToken:
			words = append(words, "["+l.name+" "+l.text+"]")
		case l.kind == actionToken:
			words = append(words, "<"+l.text+">")
		case l.kind != faultToken:
			words = append(words, l.text)
		}
		if open == 0 {
			break
		}
	}
	if number, _ := cutNumber(words[1]); number != "" { // the faulty word has its own
		words = words[1:]
	}
	ln.comments = append(ln.comments, tidy("("+strings.Join(words[:len(words)-1], " ")+")"))
	if fault.Err = (message.Faults{fault.Err, ErrSideLine}); r.sideFault == nil {
		r.sideFault = fault
	} else {
		r.warn(fault.Line, fault.Err)
	}
	return nil
}
