package pgn

import (
	"fmt"
	"strings"
	"unicode"
)

// lineWidth keeps lines under the standard's 80 characters.
const lineWidth = 79

// A page is the text of one game, as it is laid out in lines.
type page struct {
	text      []byte
	lineStart int
	wordStart int // of the run of text that must stay on one line
	joined    bool
}

var tagEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (p *page) tag(t Tag) error {
	if t.Name == "" || tagNameLength(t.Name) != len(t.Name) {
		return fmt.Errorf("%.40q is no name for a tag: use letters, digits and _", t.Name)
	}
	start := len(p.text)
	p.text = append(append(append(p.text, '['), t.Name...), ` "`...)
	p.text = append(append(p.text, tagEscapes.Replace(printable(t.Value))...), "\"]\n"...)
	if len(p.text)-start > maxPiece {
		return fmt.Errorf("%w: the %s tag has over %d KiB", ErrLimit, t.Name, maxPiece>>10)
	}
	return nil
}

// printable returns valid UTF-8 with a space for each control character.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// action keeps an action on one line, but for the cards of a shuffle.
func (p *page) action(text string) {
	if !strings.HasPrefix(text, "<shuffle ") {
		p.word(text)
		return
	}
	for word := range strings.FieldsSeq(text) {
		p.word(word)
	}
}

// comment reports whether there was anything to write.
func (p *page) comment(text string) bool {
	words := plainWords(strings.ToValidUTF8(text, "\ufffd"))
	if len(words) == 0 {
		return false
	}
	if strings.Contains(text, "}") { // only a comment to the end of the line can hold one
		p.word("; " + strings.Join(words, " "))
		p.newLine()
		return true
	}
	words[0] = "{" + words[0]
	words[len(words)-1] += "}"
	for i, word := range words {
		// To other programs, a line that starts with [ or % is a tag or an escape.
		if i > 0 && (word[0] == '[' || word[0] == '%' || strings.Contains(words[i-1], "[%")) {
			p.text, p.joined = append(p.text, ' '), true
		}
		p.word(word)
	}
	return true
}

// word adds text after a space, unless it is joined to the last, and moves what
// overflows to a new line.
func (p *page) word(text string) {
	if text == "" {
		return
	}
	if !p.joined && len(p.text) > p.lineStart {
		p.text = append(p.text, ' ')
		p.wordStart = len(p.text)
	}
	p.text, p.joined = append(p.text, text...), false
	if len(p.text)-p.lineStart > lineWidth && p.wordStart > p.lineStart {
		p.text[p.wordStart-1], p.lineStart = '\n', p.wordStart
	}
}

func (p *page) newLine() {
	if len(p.text) > p.lineStart {
		p.text = append(p.text, '\n')
		p.lineStart = len(p.text)
	}
}
