package pgn

import (
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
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
	rest  string // of the current piece
	fresh bool   // no token has been taken from this line
	gap   bool   // a blank line came since the last token
	size  int    // bytes read since it was last set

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
	for _, b := range "{}()[;$<" {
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
		l.readBracketed(commentToken, '}', "a comment that opens here is never closed with }")
	case '<':
		l.readBracketed(actionToken, '>', "an action that opens here is never closed with >")
	case ';':
		l.kind, l.text = commentToken, tidy(l.takeLine()[1:])
	case '(':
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
				l.takeLine()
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

// takeLine returns the rest of the line, or as much as a game may hold.
func (l *lexer) takeLine() string {
	text := l.rest
	for !l.closes && l.nextPiece() {
		if len(text) <= MaxGameSize {
			text += l.rest
		}
	}
	l.rest, l.fresh = "", false
	return text
}

// skipProse drops the rest of the line, or of it up to a tag.
func (l *lexer) skipProse() {
	if i := strings.Index(l.rest, `[Event "`); i >= 0 {
		l.rest = l.rest[i:]
	} else {
		l.rest = ""
	}
}

func (l *lexer) readWord() {
	rest, end, bits := l.rest, 1, l.rest[0]
	for end < len(rest) && classes[rest[end]]&endsWord == 0 {
		bits |= rest[end]
		end++
	}
	if bits >= utf8.RuneSelf {
		if i := strings.IndexFunc(rest[:end], isWideSpace); i > 0 {
			end = i
		}
	}
	if next := rest[end:]; len(next) >= 3 && next[0] == '(' && next[2] == ')' && strings.Contains("QRBN", next[1:2]) {
		end += 3 // e8(Q)
	}
	l.kind, l.text, l.rest = wordToken, rest[:end], rest[end:]
}

// readBracketed reads up to a closing byte, over any number of lines. It gives
// up where the next game plainly begins, so that a slip costs one game.
func (l *lexer) readBracketed(kind tokenKind, closer byte, unclosed string) {
	l.kind, l.rest = kind, l.rest[1:]
	var earlier strings.Builder
	for {
		if end := strings.IndexByte(l.rest, closer); end >= 0 {
			text := l.rest[:end]
			if earlier.Len() > 0 {
				earlier.WriteString(text)
				text = earlier.String()
			}
			l.text, l.rest, l.fresh = tidy(text), l.rest[end+1:], false
			return
		}
		if earlier.Len() <= MaxGameSize {
			earlier.WriteString(l.rest)
			if l.closes {
				earlier.WriteByte(' ')
			}
		}
		last := l.rest
		if !l.nextPiece() || strings.HasPrefix(skipBlanks(l.rest), `[Event "`) && couldEndGame(last) {
			l.kind, l.fault, l.swallowed = faultToken, errors.New(unclosed), true
			return
		}
	}
}

// couldEndGame reports whether a line is blank, or ends in a result.
func couldEndGame(line string) bool {
	words := strings.Fields(line)
	return len(words) == 0 || readResult(words[len(words)-1]) != ""
}

// tidy makes one space of each run of spaces, tabs and the like, and drops those at the ends.
func tidy(text string) string {
	text = strings.TrimSpace(text)
	for i := range len(text) {
		if b := text[i]; b < ' ' || b == ' ' && text[i+1] == ' ' {
			return strings.Join(plainWords(text), " ")
		}
	}
	return text
}

// plainWords leaves a no-break space within its word.
func plainWords(text string) []string {
	return strings.FieldsFunc(strings.TrimSpace(text), func(r rune) bool { return r <= ' ' })
}
