package message

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/houserook/houserook/internal/text/prose"
)

//go:embed */*.toml
var files embed.FS

// English is what is said where no language is asked for.
const English = "en"

// Pseudo is English with every message in ⟦ ⟧, which shows up any text that has missed the catalogue.
const Pseudo = "en-XA"

// Languages holds the tag of each folder of messages. All but English are model-translated.
var Languages = []string{English, "es", "de", "uk", "ar", "zh-Hans"}

// A tongue is one language's messages.
type tongue struct {
	tag       string
	localizer *i18n.Localizer
}

// tongues are read when they are first spoken, so that they add nothing to start-up.
var tongues = func() map[string]func() *tongue {
	all := map[string]func() *tongue{}
	for _, tag := range Languages {
		all[tag] = sync.OnceValue(func() *tongue {
			bundle := i18n.NewBundle(language.MustParse(tag))
			for _, file := range messageFiles(tag, "*") {
				bundle.MustAddMessages(file.Tag, file.Messages...)
			}
			return &tongue{tag, i18n.NewLocalizer(bundle)}
		})
	}
	all[Pseudo] = sync.OnceValue(func() *tongue { return &tongue{Pseudo, all[English]().localizer} })
	return all
}()

func messageFiles(tag, area string) (all []*i18n.MessageFile) {
	names, _ := fs.Glob(files, tag+"/"+area+".toml")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(text, tag+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		all = append(all, file)
	}
	return all
}

// Match returns the tag of the language that [Phrase.In] would choose, and whether it is one of those asked for.
func Match(languages ...string) (tag string, asked bool) {
	const longest = 200
	for _, header := range languages {
		if tongues[header] != nil {
			return header, true
		}
		wanted, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longest)])
		for _, w := range wanted {
			base, _ := w.Base()
			for _, tag := range Languages {
				if ours, _, _ := strings.Cut(tag, "-"); ours == base.String() {
					return tag, true
				}
			}
		}
	}
	return English, false
}

func tongueOf(languages []string) *tongue {
	tag, _ := Match(languages...)
	return tongues[tag]()
}

// templateParser lets templates call a few functions. They never change, so a parsed template can be kept.
type templateParser struct{ template.TextParser }

func (*templateParser) Cacheable() bool { return true }

var templates = &templateParser{template.TextParser{Funcs: map[string]any{
	"capital": func(words any) string { return prose.Capital(fmt.Sprint(words)) },
	"number":  prose.Number,  // in English
	"ordinal": prose.Ordinal, // likewise
}}}

// say words a message whose arguments are in words already. One that is not yet translated is said in English.
func (t *tongue) say(id string, args map[string]any) string {
	request := i18n.LocalizeConfig{MessageID: id, TemplateData: args, PluralCount: args["Count"], TemplateParser: templates}
	if text, _ := t.localizer.Localize(&request); text != "" {
		return text
	}
	if t.tag == English {
		return id
	}
	return tongues[English]().say(id, args)
}

func (t *tongue) argument(arg any) any {
	switch a := arg.(type) {
	case Nouns:
		return t.formsOf(a)
	case interface{ Noun() Noun }:
		return t.formsOf(Nouns{a.Noun()})
	case Phrase:
		return a.In(t.tag)
	case error:
		return a.Error()
	default:
		return arg
	}
}

func (t *tongue) list(words []any, conjunction string) (text string) {
	for i, word := range words {
		switch args := map[string]any{"First": text, "Second": word}; {
		case i == 0:
			text = fmt.Sprint(word)
		case i < len(words)-1:
			text = t.say("grammar.comma", args)
		default:
			text = t.say(conjunction, args)
		}
	}
	return text
}

var pseudoMarks = strings.NewReplacer("⟦", "", "⟧", "")

func (t *tongue) marked(text string) string {
	if t.tag != Pseudo {
		return text
	}
	return "⟦" + pseudoMarks.Replace(text) + "⟧"
}
