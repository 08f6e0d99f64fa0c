package pgn

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserook/houserook/internal/text/message"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	commentToken
	wordToken   // a move, a move number, a glyph or a result
	actionToken // what stood in angle brackets
	openToken
	closeToken
	faultToken
)

// A lexer cuts a file into tokens, and holds the last one.
type lexer struct {
	source
	rest         string // of the current piece
	betweenGames bool
	fresh        bool // no token has been taken from this line
	gap          bool // a blank line came since the last token
	// unfinished is the byte that will end a token that was given up as too large.
	unfinished byte
	size       int // bytes read since it was last set

	kind  tokenKind
	text  string // a word, a comment or a tag's value
	name  string // a tag's
	fault error
	at    int  // the line that the token starts on
	leads bool // it is the first on that line
	apart bool // a blank line came before it

	quoted    bool // the tag's value had quotes, so it is no bracketed prose
	swallowed bool // the fault is a bracket that was never closed
}

func newLexer(in io.Reader) lexer { return lexer{source: source{in: in}} }

// drawOffer is the score sheet's sign for one. It is kept as a comment, which every program reads.
const drawOffer = "(=)"

// The classes of bytes.
const (
	blank    = 1 << iota // divides words
	endsWord             // and may start another token
	wide                 // is part of a character beyond ASCII
)

var classes = func() (c [256]uint8) {
	for b := range ' ' + 1 {
		c[b] = blank | endsWord
	}
	for b := utf8.RuneSelf; b < len(c); b++ {
		c[b] = wide
	}
	c[','] = blank | endsWord
	c['\\'] = blank | endsWord // as in \$14, from a file that was once a string in a program
	c['}'] = blank | endsWord  // one that closes no comment
	for _, b := range "{()[;$<" {
		c[b] = endsWord
	}
	return c
}()

func (l *lexer) nextPiece() bool {
	piece, ok := l.next()
	l.rest, l.fresh = piece, l.opens
	l.size += len(piece) + 1
	return ok
}

// advance reads the next token.
func (l *lexer) advance() {
	for l.unfinished != 0 {
		l.readUpTo(l.unfinished)
	}
	if len(l.rest) > 1 && l.rest[0] == ' ' && classes[l.rest[1]]&(blank|wide) == 0 {
		l.rest = l.rest[1:]
	} else if !l.skipSpace() {
		l.kind, l.at = endToken, l.line
		return
	}
	l.at, l.leads, l.apart, l.fresh, l.gap = l.line, l.fresh, l.gap, false, false
	switch l.rest[0] {
	case '[':
		l.readTag()
	case '{':
		l.kind, l.rest = commentToken, l.rest[1:]
		l.readUpTo('}')
	case '<':
		if l.betweenGames { // markup, as in <pre>
			end := 1 + strings.IndexAny(l.rest[1:], "<>")
			l.kind, l.rest = actionToken, strings.TrimPrefix(l.rest[max(1, end):], ">")
			return
		}
		l.kind, l.rest = actionToken, l.rest[1:]
		l.readUpTo('>')
		l.text = strings.Join(strings.Fields(l.text), " ")
	case ';':
		l.kind, l.rest = commentToken, l.rest[1:]
		l.readUpTo('\n')
	case '(':
		if rest, offered := strings.CutPrefix(l.rest, drawOffer); offered {
			l.kind, l.text, l.rest = commentToken, drawOffer, rest
			return
		}
		l.kind, l.rest = openToken, l.rest[1:]
	case ')':
		l.kind, l.rest = closeToken, l.rest[1:]
	default:
		l.readWord()
	}
}

// skipSpace reports whether a token follows.
func (l *lexer) skipSpace() bool {
	for {
		switch {
		case l.rest == "":
			l.gap = l.gap || l.fresh
			if !l.nextPiece() {
				return false
			}
			if l.fresh && strings.HasPrefix(l.rest, "%") { // the standard's escape
				l.dropLine()
			}
		case classes[l.rest[0]]&blank != 0:
			l.rest = l.rest[1:]
		case l.rest[0] < utf8.RuneSelf:
			return true
		default:
			r, size := utf8.DecodeRuneInString(l.rest)
			if !isWideSpace(r) {
				return true
			}
			l.rest = l.rest[size:]
		}
	}
}

// isWideSpace takes in no-break spaces, and the byte order marks of files that were joined.
func isWideSpace(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func (l *lexer) dropLine() {
	for more := true; more && !l.closes; {
		more = l.nextPiece()
	}
	l.rest, l.fresh = "", false
}

// takeProse takes the current word and the rest of its line, or of it up to a tag.
func (l *lexer) takeProse() string {
	end := strings.Index(l.rest, `[Event "`)
	if end < 0 {
		end = len(l.rest)
	}
	prose := l.text + l.rest[:end]
	l.rest = l.rest[end:]
	return prose
}

func (l *lexer) readWord() {
	rest, end := l.rest, 1
	for end < len(rest) && classes[rest[end]] == 0 {
		end++
	}
	if end < len(rest) && classes[rest[end]] == wide {
		end = wideWordLength(rest)
	}
	if next := rest[end:]; len(next) >= 3 && next[0] == '(' && next[2] == ')' && next[1] >= 'A' && next[1] <= 'Z' && strings.ContainsAny(rest[end-1:end], "18") {
		end += 3 // e8(Q)
	}
	l.kind, l.text, l.rest = wordToken, rest[:end], rest[end:]
}

func wideWordLength(text string) int {
	for i, r := range text {
		if i > 0 && (r < utf8.RuneSelf && classes[r] != 0 || isWideSpace(r)) {
			return i
		}
	}
	return len(text)
}

// readUpTo reads a token's text up to a closing byte, over any number of lines.
// It gives up where the next game plainly begins, so that a slip costs one game.
func (l *lexer) readUpTo(closer byte) {
	l.unfinished = 0
	var earlier []byte
	for {
		text, rest, closed := l.rest, "", closer == '\n' && l.closes
		if end := strings.IndexByte(text, closer); end >= 0 {
			text, rest, closed = text[:end], text[end+1:], true
		}
		if closed {
			if earlier != nil {
				text = string(append(earlier, text...))
			}
			l.text, l.rest, l.fresh = tidy(text), rest, false
			return
		}
		if earlier = append(earlier, text...); l.closes {
			earlier = append(earlier, ' ')
		}
		more := l.nextPiece()
		switch {
		case closer != '\n' && (!more || strings.HasPrefix(skipBlanks(l.rest), `[Event "`) && couldEndGame(text)):
			l.kind, l.fault, l.swallowed = faultToken, unclosed[closer], true
			return
		case len(earlier) > maxGameSize:
			l.kind, l.fault, l.swallowed, l.unfinished = faultToken, errTooLarge, true, closer
			return
		}
	}
}

var unclosed = map[byte]error{
	'}': message.New("pgn.open-comment"),
	'>': message.New("pgn.open-action"),
}

// couldEndGame reports whether a line is blank, or ends in a result.
func couldEndGame(line string) bool {
	words := strings.Fields(line)
	return len(words) == 0 || readResult(words[len(words)-1]) != ""
}

// tidy makes one space of each run of spaces and tabs, and drops those at the ends.
func tidy(text string) string {
	text = strings.TrimSpace(text)
	if strings.IndexByte(text, '\t') >= 0 || strings.Contains(text, "  ") {
		return strings.Join(plainWords(text), " ")
	}
	return text
}

// plainWords leaves a no-break space within its word.
func plainWords(text string) []string {
	return strings.FieldsFunc(strings.TrimSpace(text), func(r rune) bool { return r <= ' ' })
}
