package pgn

import (
	"errors"
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// A line is the main line or a variation, as it is being read.
type line struct {
	reader *Reader
	game   *Game
	opened int // the line of the file that a variation starts on
	ended  int // and the one that has the last move

	at cursor // after the last move
	// earlier trails behind, and catches up only for a variation. It has played so many of the moves.
	earlier   cursor
	trailed   int
	moves     []Move
	played    bool // a move has been read, and not just implied
	firstTurn int

	// Comments gather until it is plain whose they are: the last move's, or,
	// after a variation or a move number, the next one's.
	comments []string
	leading  bool
	numbered bool  // a move number waits for its move
	glyphs   []int // that came before any move

	// forfeitTag is the main line's Result tag, if that is such as 0-0 or +/-. A word that repeats
	// it waits in forfeit: it is the result if the game ends there, and otherwise castling or a glyph.
	forfeitTag, forfeit string
}

// beginLine starts a line at the reader's depth, in the buffers that the last one there left.
func (r *Reader) beginLine(g *Game, from *cursor) *line {
	if r.depth == len(r.lines) {
		r.lines = append(r.lines, new(line))
	}
	ln := r.lines[r.depth]
	*ln = line{reader: r, game: g, ended: r.lex.at, at: *from, earlier: *from, moves: ln.moves[:0], comments: ln.comments[:0]}
	return ln
}

// read goes past the end of the line: a closing bracket, or the end of the game.
func (ln *line) read() *Error {
	r := ln.reader
	ln.firstTurn, _ = ln.at.turn()
	defer ln.settleComments()
	for l := &r.lex; ; l.advance() {
		var err error
		if ln.forfeit != "" && l.kind != commentToken {
			if ends, err := ln.settleForfeit(); err != nil {
				return r.fail(ln.ended, err)
			} else if ends {
				return nil
			}
		}
		switch {
		case l.endsGame():
			if r.depth > 0 {
				return r.fail(ln.opened, message.New("pgn.open-variation"))
			}
			return nil
		case l.size > maxGameSize:
			err = errTooLarge
		case l.kind == wordToken:
			var ends bool
			if ends, err = ln.readWord(); ends {
				return nil
			}
		case l.kind == commentToken:
			ln.comments = append(ln.comments, l.text)
		case l.kind == actionToken:
			err = ln.play(l.text, nil)
		case l.kind == openToken:
			if fault := ln.readVariation(); fault != nil {
				return fault
			}
		case l.kind == closeToken && r.depth > 0:
			return nil
		case l.kind == closeToken:
			err = message.New("pgn.stray-bracket")
		case l.kind == tagToken:
			err = message.New("pgn.square-brackets")
		default:
			err = l.fault
		}
		if err != nil && r.depth > 0 && l.kind != faultToken && !errors.Is(err, ErrLimit) {
			return ln.abandon(r.fail(l.at, err))
		}
		if err != nil {
			return r.fail(l.at, err)
		}
	}
}

// readWord reports whether the word ends the game.
func (ln *line) readWord() (ends bool, err error) {
	l := &ln.reader.lex
	word := l.text
	if first := word[0]; first < 'A' || first > 'z' || word == "O-1" {
		if ln.forfeitTag != "" && !ln.numbered && withHyphens(word) == ln.forfeitTag {
			ln.settleComments()
			ln.forfeit, ln.ended = word, l.at
			return false, nil
		}
		number, rest := cutNumber(word)
		if number == "" || rest != "" && rest[0] >= 0x80 {
			if result := readResult(word); result != "" {
				return ln.readResult(result), nil
			}
		}
		if number != "" {
			if l.leads && number == "1." && ln.startsOver() {
				return true, nil
			}
			if !ln.leading && len(ln.comments) > 0 {
				ln.settleComments()
			}
			if number[0] == '0' { // so a 1 comes next in this game
				ln.firstTurn = 2
			}
			ln.leading, ln.numbered = true, true
		}
		if word = rest; word == "" {
			return false, nil
		}
	}
	if isBareMove(word) {
		return false, ln.play(word, nil)
	}
	return false, ln.readOtherWord(word)
}

// isBareMove reports whether a word has the look of nearly all: a move with no symbol but a check mark.
func isBareMove(word string) bool {
	last := word[len(word)-1]
	if last == '+' && len(word) > 1 {
		last = word[len(word)-2]
	}
	return word[0] >= 'A' && (last >= '1' && last <= '8' || last == 'O')
}

// readOtherWord reads glyphs, or a move with something stuck to it.
func (ln *line) readOtherWord(word string) error {
	if word = strings.TrimRight(word, ".…:"); word == "" { // a sentence may have ended with the word
		return nil
	}
	if word[0] < 'A' || word[0] > 'z' || len(word) <= 2 {
		if glyphs := splitGlyphs(word); glyphs != nil {
			ln.addGlyphs(glyphs)
			return nil
		}
	}
	if isAside(word) {
		return nil
	}
	if word[0] == '$' {
		return message.New("pgn.not-a-glyph", "Text", fmt.Sprintf("%.20q", word), "Most", maxGlyph)
	}
	if move, found := strings.CutSuffix(word, "*"); found && ln.reader.depth == 0 {
		ln.reader.lex.rest, word = "*"+ln.reader.lex.rest, move
	}
	return ln.play(cutGlyphs(word))
}

// settleForfeit reports whether the game ended with the word that waits, and otherwise reads that word.
func (ln *line) settleForfeit() (ends bool, err error) {
	l, word, later := &ln.reader.lex, ln.forfeit, ln.comments
	if l.endsGame() || l.apart {
		return true, nil
	}
	ln.forfeit, ln.comments = "", nil
	err = ln.readOtherWord(word)
	ln.comments = later
	if err != nil && l.leads {
		return true, nil
	}
	return false, err
}

// startsOver reports whether a move number of 1 must open another game, in a list with no tags or results.
func (ln *line) startsOver() bool {
	turn, _ := ln.at.turn()
	return ln.reader.depth == 0 && turn > max(1, ln.firstTurn)
}

// readResult ends the main line, with any comment on the same line of the file.
// A Result tag that names a result has the last word.
func (ln *line) readResult(result string) (ends bool) {
	if ln.reader.depth > 0 {
		return false
	}
	if ln.game.Result == "*" {
		ln.game.Result = result
	}
	l := &ln.reader.lex
	if tag := ln.game.Result; result != "*" && result != tag {
		ln.reader.warn(l.at, message.New("pgn.two-results", "Tag", tag, "Ending", result))
	}
	for rest := skipBlanks(l.rest); strings.HasPrefix(rest, ";") || strings.HasPrefix(rest, "{") && strings.Contains(rest, "}"); rest = skipBlanks(l.rest) {
		if l.advance(); l.kind == commentToken {
			ln.comments = append(ln.comments, l.text)
		}
	}
	ln.reader.ahead = false // so a game that comes down a pipe is returned without waiting for the next
	return true
}

func (ln *line) play(text string, glyphs []int) error {
	if ln.at.inSetup() {
		ln.moves = append(ln.moves, ln.at.skipSetup(text)...)
	}
	drawn := ln.at.startDue
	action, err := ln.at.play(text)
	if err != nil {
		return err
	}
	before := ""
	if len(ln.comments) > 0 {
		if ln.leading && ln.played || ln.opened > 0 && !ln.played {
			before = ln.takeComments()
		}
		ln.settleComments()
	}
	if ln.glyphs != nil {
		glyphs, ln.glyphs = append(ln.glyphs, glyphs...), nil
	}
	ln.moves = append(ln.moves, Move{})
	m := &ln.moves[len(ln.moves)-1]
	m.Action, m.Before, m.Glyphs = action, before, glyphs
	ln.played, ln.leading, ln.numbered, ln.ended = !drawn, false, false, ln.reader.lex.at
	return nil
}

func (ln *line) addGlyphs(glyphs []int) {
	to := &ln.glyphs
	if ln.played {
		to = &ln.moves[len(ln.moves)-1].Glyphs
	}
	*to = append(*to, glyphs...)
}

func (ln *line) takeComments() string {
	if len(ln.comments) == 0 {
		return ""
	}
	text := ln.comments[0]
	if len(ln.comments) > 1 {
		text = tidy(strings.Join(ln.comments, " "))
	}
	ln.comments = ln.comments[:0]
	return ln.reader.keptText(text)
}

// settleComments gives the waiting comments to the last move, or to the game if it has none.
func (ln *line) settleComments() {
	switch {
	case len(ln.comments) == 0:
	case ln.played:
		last := &ln.moves[len(ln.moves)-1]
		last.Comment = joinComments(last.Comment, ln.takeComments())
	case ln.opened == 0:
		ln.game.Comment = joinComments(ln.game.Comment, ln.takeComments())
	}
}
