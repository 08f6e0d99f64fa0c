package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Problem is one thing wrong with a rule set.
type Problem struct {
	Key     string `json:"key,omitempty"`  // its path, if the problem lies with one key
	Line    int    `json:"line,omitempty"` // counted from 1, if it was read from a file
	Message string `json:"message"`
	Clash   *Clash `json:"clash,omitempty"` // if the key can't go with another
}

func newProblem(key string, err error) Problem {
	p := Problem{Key: key, Message: err.Error()}
	if refused := (clashError{}); errors.As(err, &refused) {
		p.Clash = &refused.Clash
	}
	return p
}

// Problems is the error for a rule set that is refused: everything that is
// wrong with it, in the order of its file.
type Problems []Problem

// maxProblems keeps the reply to a file of nonsense short.
const maxProblems = 20

// Error lists the problems, one a line.
func (ps Problems) Error() string {
	var b strings.Builder
	for i, p := range ps {
		if i > 0 {
			b.WriteByte('\n')
		}
		if p.Line > 0 {
			fmt.Fprintf(&b, "line %d: ", p.Line)
		}
		if p.Key != "" {
			b.WriteString(p.Key + ": ")
		}
		b.WriteString(p.Message)
	}
	return b.String()
}

func (ps Problems) orNil() error {
	if len(ps) == 0 {
		return nil
	}
	return ps[:min(len(ps), maxProblems)]
}

func problemf(line int, format string, args ...any) error {
	return Problems{{Line: line, Message: fmt.Sprintf(format, args...)}}
}

// quote shows a user's text in a message: short, and with nothing in it that a terminal would obey.
func quote(text string) string { return strconv.Quote(shorten(text, 40)) }

func shorten(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}

// fold removes the differences of spelling that mean nothing: letter case, and
// hyphens or spaces for underscores.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == ' ' {
			return '_'
		}
		return r
	}, strings.ToLower(strings.TrimSpace(word)))
}

// printableText makes a library's message, which may repeat a user's text, fit to show.
func printableText(text string) string {
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return '?'
		}
		return r
	}, shorten(text, 200))
}
