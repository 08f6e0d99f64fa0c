// Package message is the catalogue of what the product says to players,
// teachers and authors of rules.
//
// Code says what it means as an id with named arguments, and knows no language:
//
//	message.New("work.busy")
//	message.New("lab.games-left", "Count", 3, "Name", name)
//
// The words stand in one TOML file for each area and language, such as
// en/work.toml, in go-i18n's format. An id starts with its file's name. Each
// message is a whole sentence, and the argument Count chooses its plural form:
//
//	[lab]
//	stopped = "the run was stopped"
//	games-left.one = "{{.Name}} has {{.Count}} game left"
//	games-left.other = "{{.Name}} has {{.Count}} games left"
//
// An argument that is a [Phrase] or an error is put into the same language, and
// a [Noun] into whatever form the sentence asks of it.
//
// Write an id as a literal in the call: a test holds the code and the catalogue to each other.
package message

import "strings"

// A Phrase is something to say, not yet in words.
type Phrase interface {
	// In puts it into the first of some languages that the catalogue has, or into
	// English. Each may be a tag such as "de", or a whole Accept-Language header.
	In(languages ...string) string
}

// Message is a [Phrase] of the catalogue. It is also an error, which reads in English.
type Message struct {
	ID   string
	Args map[string]any
	kind error
}

// New returns the message with an id. Its arguments come in pairs: a name, then a value.
func New(id string, args ...any) *Message {
	m := &Message{ID: id, Args: make(map[string]any, len(args)/2)}
	for i := 0; i < len(args); i += 2 {
		m.Args[args[i].(string)] = args[i+1]
	}
	return m
}

// Wrap is [New] for an error of some kind: [errors.Is] finds the kind, but only the message is said.
func Wrap(kind error, id string, args ...any) *Message {
	m := New(id, args...)
	m.kind = kind
	return m
}

// In is that of [Phrase].
func (m *Message) In(languages ...string) string {
	t := tongueOf(languages)
	args := make(map[string]any, len(m.Args))
	for name, arg := range m.Args {
		args[name] = t.argument(arg)
	}
	return t.marked(t.say(m.ID, args))
}

func (m *Message) Error() string { return m.In() }

// Unwrap returns the kind that [Wrap] was given.
func (m *Message) Unwrap() error { return m.kind }

// Of puts an error into words. One that is no [Phrase] stays in English.
func Of(err error, languages ...string) string {
	if phrase, ok := err.(Phrase); ok { //nolint:errorlint // one that only wraps a phrase has words of its own
		return phrase.In(languages...)
	}
	return err.Error()
}

// A Speaker says things in the languages that it holds, as [Phrase.In] takes them.
type Speaker []string

// Say returns the words of a message.
func (s Speaker) Say(id string, args ...any) string { return New(id, args...).In(s...) }

// Func is a [Phrase] that takes more than one message to word.
type Func func(languages ...string) string

// In is that of [Phrase].
func (f Func) In(languages ...string) string { return f(languages...) }

func (f Func) String() string { return f() }

// Nothing is the [Phrase] of no words.
var Nothing = And[string]()

// And lists some things: "a, b and c".
func And[T any](items ...T) Phrase { return listOf(items, "grammar.and") }

// Or lists some choices: "a, b or c".
func Or[T any](items ...T) Phrase { return listOf(items, "grammar.or") }

func listOf[T any](items []T, conjunction string) Phrase {
	return Func(func(languages ...string) string {
		t, words := tongueOf(languages), make([]any, len(items))
		for i, item := range items {
			words[i] = t.argument(item)
		}
		return t.list(words, conjunction)
	})
}

// Faults is several errors as one, on one line.
type Faults []error

// In is that of [Phrase].
func (fs Faults) In(languages ...string) string {
	words := make([]string, len(fs))
	for i, err := range fs {
		words[i] = Of(err, languages...)
	}
	return strings.Join(words, "; ")
}

func (fs Faults) Error() string { return fs.In() }

// Unwrap returns them all.
func (fs Faults) Unwrap() []error { return fs }
