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
// Write an id as a literal in the call: a test holds the code and the catalogue to each other.
package message

import (
	"embed"
	"io/fs"
	"path"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// Message is something to say, not yet in words. It is also an error, which reads in English.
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

// In puts the message into the first of some languages that the catalogue has, or
// into English. Each may be a tag such as "de", or a whole Accept-Language header.
func (m *Message) In(languages ...string) string {
	request := i18n.LocalizeConfig{MessageID: m.ID, TemplateData: m.Args, PluralCount: m.Args["Count"]}
	if text, _ := i18n.NewLocalizer(catalogue(), languages...).Localize(&request); text != "" {
		return text
	}
	return m.ID
}

func (m *Message) Error() string { return m.In() }

// Unwrap returns the kind that [Wrap] was given.
func (m *Message) Unwrap() error { return m.kind }

//go:embed */*.toml
var files embed.FS

// catalogue is read when the first message is put into words, so that it adds nothing to start-up.
var catalogue = sync.OnceValue(func() *i18n.Bundle {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	names, _ := fs.Glob(files, "*/*.toml")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		bundle.MustParseMessageFileBytes(text, path.Dir(name)+".toml")
	}
	return bundle
})
