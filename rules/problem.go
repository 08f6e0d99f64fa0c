package rules

import (
	"errors"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// Problem is one thing wrong with a rule set.
type Problem struct {
	Key     string `json:"key,omitempty"`  // its path, if the problem lies with one key
	Line    int    `json:"line,omitempty"` // counted from 1, if it was read from a file
	Message string `json:"message"`
	Clash   *Clash `json:"clash,omitempty"` // if the key can't go with another
	// Trail is set for a problem with one effect of a card. It numbers, from 1, that effect
	// and the effects and options that it lies in, the outermost first. Cause is the message without them.
	Trail []int  `json:"trail,omitempty"`
	Cause string `json:"cause,omitempty"`

	err error
}

func newProblem(key string, err error) Problem { return Problem{Key: key, err: err}.In() }

// In returns the problem in the first of some languages that Houserook speaks, each a tag such as "de".
func (p Problem) In(languages ...string) Problem {
	if p.err == nil {
		return p
	}
	p.Message, p.Trail = message.Of(p.err, languages...), nil
	if refused, ok := errors.AsType[clashError](p.err); ok {
		p.Clash = &Clash{refused.other, refused.why.In(languages...), refused.remedy}
	}
	for inner, ok := errors.AsType[nestedError](p.err); ok; inner, ok = errors.AsType[nestedError](inner.cause) {
		p.Trail, p.Cause = append(p.Trail, inner.number), message.Of(inner.cause, languages...)
	}
	return p
}

// Problems is the error for a rule set that is refused: everything that is
// wrong with it, in the order of its file.
type Problems []Problem

// maxProblems keeps the reply to a file of nonsense short.
const maxProblems = 20

// Error lists the problems, one a line.
func (ps Problems) Error() string { return ps.In() }

// In is Error in a language, as [Problem.In] takes it.
func (ps Problems) In(languages ...string) string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = message.New("rules.problem", "Line", p.Line, "Key", p.Key, "Cause", p.In(languages...).Message).In(languages...)
	}
	return strings.Join(lines, "\n")
}

func (ps Problems) orNil() error {
	if len(ps) == 0 {
		return nil
	}
	return ps[:min(len(ps), maxProblems)]
}

func problemAt(line int, err error) error {
	return Problems{Problem{Line: line, err: err}.In()}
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
