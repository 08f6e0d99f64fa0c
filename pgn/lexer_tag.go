package pgn

import (
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// readTag reads [Name "value"], and forgives quotes and backslashes that are not
// escaped, other kinds of quotes or none, and a missing bracket.
func (l *lexer) readTag() {
	text := skipBlanks(l.rest[1:])
	n := tagNameLength(text)
	if n > 0 {
		after := skipBlanks(text[n:])
		if value, rest, ok := cutTagValue(after); ok {
			l.quoted = after[0] == '"' || strings.HasPrefix(after, "“") || strings.HasPrefix(after, "„")
			l.kind, l.name, l.text, l.rest = tagToken, text[:n], value, rest
			return
		}
	}
	end := strings.IndexByte(l.rest, ']') + 1
	if end == 0 {
		end = len(l.rest)
	}
	l.kind, l.swallowed = faultToken, false
	l.fault = message.New("pgn.not-a-tag", "Text", fmt.Sprintf("%.60q", l.rest[:end]))
	l.rest = l.rest[end:]
}

// isSureTag reports whether the token is a tag that can open a game, and not just words in brackets.
func (l *lexer) isSureTag() bool {
	return l.kind == tagToken && (l.quoted || l.leads && tagIndex(sevenTags[:], l.name) >= 0)
}

// endsGame reports whether the token is the end of the file, or opens the next game.
func (l *lexer) endsGame() bool { return l.kind == endToken || l.isSureTag() }

func skipBlanks(text string) string {
	for {
		switch {
		case text != "" && (text[0] == ' ' || text[0] == '\t'):
			text = text[1:]
		case strings.HasPrefix(text, "\u00a0"):
			text = text[len("\u00a0"):]
		default:
			return text
		}
	}
}

func tagNameLength(text string) int {
	for i := range len(text) {
		b := text[i]
		plain := b|0x20 >= 'a' && b|0x20 <= 'z' || b >= '0' && b <= '9'
		if !plain && (i == 0 || !strings.ContainsAny(text[i:i+1], "_+#=:-./")) {
			return i
		}
	}
	return len(text)
}

func cutTagValue(text string) (value, rest string, ok bool) {
	if strings.HasPrefix(text, `"`) {
		return cutQuoted(text[1:])
	}
	value, rest, ok = strings.Cut(text, "]")
	return strings.Trim(strings.TrimSpace(value), "“”„'‘’\""), rest, ok
}

var tagUnescapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// cutQuoted ends a value at the first quote that a bracket follows, and at an
// escaped one only if there is no other, as in "Cup \"].
func cutQuoted(text string) (value, rest string, ok bool) {
	end, escapes := -1, false
	for i := 0; i < len(text); i++ {
		escaped := text[i] == '\\' && i+1 < len(text)
		if escaped {
			i, escapes = i+1, true
		}
		if text[i] != '"' {
			continue
		}
		if after := skipBlanks(text[i+1:]); after == "" || after[0] == ']' {
			end, rest = i, strings.TrimPrefix(after, "]")
			if !escaped {
				break
			}
		}
	}
	if end < 0 { // the closing quote is missing
		return strings.Cut(text, "]")
	}
	if value = text[:end]; escapes {
		value = tagUnescapes.Replace(value)
	}
	return value, rest, true
}
