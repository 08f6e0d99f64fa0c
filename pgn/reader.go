package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

const (
	// maxTags bounds the search for a repeated tag.
	maxTags = 1000
	// Comments before and among a game's tags are joined until they are this long.
	maxPreface = 8 << 10
)

// Reader reads the games of a file one by one. Its memory depends on the
// largest game, not on the file.
type Reader struct {
	// ReuseGame lets each game share its Tags and Moves with the last, which
	// then changes. That is faster, for a caller that keeps no game.
	ReuseGame bool
	// Warn, if set, is told of what is doubtful in a game that is read all the
	// same, such as a result that its checkmate contradicts, or moves that are
	// taken for prose.
	Warn func(*Error)

	lex   lexer
	games int
	ahead bool // the lexer holds a token that belongs to the next game

	// A faulty game is skipped only when the next is asked for, so that its error comes at once.
	skipping bool
	amidTags bool
	depth    int // of the variation that the reader is in
	// sideFault is the game's first fault in a variation, which doesn't stop it being read.
	sideFault *Error

	// The last game's rules, which the next usually shares.
	said      ruleTags
	gameSetup gameSetup
	start     cursor

	// Buffers that every game is gathered in before it is copied out.
	tags     []Tag
	tagLines []int
	lines    []*line // by depth
}

// NewReader returns a Reader for UTF-8, Latin-1 or Windows-1252 text, or UTF-16
// with a byte order mark. It does its own buffering.
func NewReader(r io.Reader) *Reader { return &Reader{lex: newLexer(r)} }

// Read returns the next game, or [io.EOF] after the last. A faulty game gives an
// [*Error], beside its tags and what was read of its main line, and reading can
// go on; if it is [ErrSideLine], that is the whole main line. Any other error is final.
func (r *Reader) Read() (*Game, error) {
	if r.skipping {
		r.skipGame()
	}
	g := &Game{Result: "*"}
	if !r.findGame(g) {
		return nil, cmp.Or(r.lex.err, io.EOF)
	}
	r.games++
	fault := r.readGame(g)
	if r.lex.err != nil && (fault != nil || r.lex.kind == endToken) {
		return nil, r.lex.err
	}
	if fault != nil {
		r.skipping = r.ahead
		return g, fault
	}
	if r.sideFault != nil {
		return g, r.sideFault
	}
	return g, nil
}

// All yields what [Reader.Read] returns, until the end of the file or a final error.
func (r *Reader) All() iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for {
			g, err := r.Read()
			if g == nil && errors.Is(err, io.EOF) || !yield(g, err) || g == nil {
				return
			}
		}
	}
}

func (r *Reader) fail(line int, err error) *Error { return &Error{Game: r.games, Line: line, Err: err} }

// findGame skips prose up to a tag or a move, and reports whether there is one.
// A comment on the way is taken to introduce the game.
func (r *Reader) findGame(g *Game) bool {
	l := &r.lex
	for ; ; r.ahead = false {
		if l.size = len(l.rest); !r.ahead {
			l.betweenGames = true
			l.advance()
			l.betweenGames = false
		}
		r.ahead = true
		switch l.kind {
		case endToken:
			return false
		case tagToken:
			if l.isSureTag() {
				return true
			}
		case commentToken:
			if len(g.Comment) < maxPreface {
				g.Comment = joinComments(g.Comment, r.keptText(l.text))
			}
		case wordToken:
			if opensMoves(l.text + l.rest[:min(len(l.rest), 80)]) {
				return true
			}
			r.skipProse(g)
		case faultToken:
			if l.swallowed {
				return true
			}
		}
	}
}

// skipProse passes over a line that opens with no move, or over the label before a game's moves.
func (r *Reader) skipProse(g *Game) {
	l := &r.lex
	prose := l.takeProse()
	switch start, doubtful := movesInProse(prose); {
	case start > 0:
		g.Comment, l.rest = joinComments(g.Comment, strings.Clone(tidy(prose[:start]))), prose[start:]+l.rest
	case doubtful && r.Warn != nil:
		r.Warn(&Error{Game: r.games + 1, Line: l.at, Err: message.New("pgn.moves-in-prose", "Text", fmt.Sprintf("%.60q", prose))})
	}
}

func (r *Reader) warn(line int, err error) {
	if r.Warn != nil {
		r.Warn(r.fail(line, err))
	}
}

func (r *Reader) readGame(g *Game) *Error {
	r.depth, r.sideFault = 0, nil
	fault := r.readTags(g)
	g.Tags, g.Result = kept(r, r.tags), cmp.Or(readResult(tagValue(r.tags, resultTag)), "*")
	if fault != nil {
		return fault
	}
	if fault := r.readRules(); fault != nil {
		return fault
	}
	h := &r.gameSetup
	g.Rules = h.set.Clone()
	main := r.beginLine(g, &r.start)
	if tag := withHyphens(g.Tag(resultTag)); forfeits[tag] != "" {
		main.forfeitTag = tag
	}
	if h.start != "" {
		if err := main.play(h.start, nil); err != nil {
			return r.fail(r.lex.at, err)
		}
	}
	fault = main.read()
	g.Moves = kept(r, main.moves)
	if fault == nil && r.Warn != nil {
		if err := main.at.checkResult(g.Result); err != nil {
			r.warn(main.ended, err)
		}
	}
	return fault
}

// readRules sets the rules and the start, unless the tags for them are as in the last game.
func (r *Reader) readRules() *Error {
	said := ruleTagsOf(r.tags)
	if said == r.said && r.start.rules != nil {
		return nil
	}
	h, bad := said.read()
	if bad != nil {
		return r.fail(r.tagLines[tagIndex(r.tags, bad.name)], bad)
	}
	start, err := startCursor(h.set)
	if err != nil {
		return r.fail(r.lex.at, err)
	}
	r.said, r.gameSetup, r.start = said, h, start
	return nil
}

// kept returns a list that was gathered in the reader's buffers, as a game may hold it.
func kept[T any](r *Reader, list []T) []T {
	switch {
	case len(list) == 0:
		return nil
	case r.ReuseGame:
		return list
	default:
		return slices.Clone(list)
	}
}

// keptText parts a text from the block of the file that holds it, which a game must not keep alive.
func (r *Reader) keptText(text string) string {
	if r.ReuseGame {
		return text
	}
	return strings.Clone(text)
}

// readTags stops at the moves, or at a repeated tag that opens the next game.
// After a fault it still reads the rest, which would else pass for another game.
func (r *Reader) readTags(g *Game) (fault *Error) {
	r.tags, r.tagLines = r.tags[:0], r.tagLines[:0]
	for l := &r.lex; ; l.advance() {
		switch {
		case l.kind == tagToken && (l.apart || l.name == "Event") && tagIndex(r.tags, l.name) >= 0:
			return fault
		case l.kind == tagToken && len(r.tags) == maxTags:
			r.amidTags = true
			return r.fail(l.at, errTooManyTags)
		case l.size > maxGameSize:
			r.amidTags = true
			return r.fail(l.at, errTooLarge)
		case l.kind == tagToken:
			r.tags, r.tagLines = append(r.tags, Tag{r.keptText(l.name), r.keptText(l.text)}), append(r.tagLines, l.at)
		case l.kind == commentToken:
			if len(g.Comment) >= maxPreface {
				return fault
			}
			g.Comment = joinComments(g.Comment, r.keptText(l.text))
		case l.kind == faultToken && !l.swallowed:
			fault = cmp.Or(fault, r.fail(l.at, l.fault))
		default:
			return fault
		}
	}
}

// skipGame goes past a faulty game's result, or up to the next game's tags.
func (r *Reader) skipGame() {
	l := &r.lex
	for r.amidTags && l.kind == tagToken && (!l.apart || l.name != "Event") {
		l.advance()
	}
	r.skipping, r.amidTags = false, false
	for ; !l.endsGame(); l.advance() {
		switch {
		case l.kind == openToken:
			r.depth++
		case l.kind == closeToken:
			r.depth--
		case l.kind == wordToken && r.depth <= 0 && readResult(l.text) != "":
			r.ahead = false
			return
		}
	}
}
