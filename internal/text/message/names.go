package message

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
)

// The areas that translate what is declared elsewhere in English, and so find a message by its English.
const (
	keysArea   = "keys"
	titlesArea = "titles"
	nounsArea  = "nouns"
)

// idsByEnglish holds those areas' ids, by area and lower-case English.
var idsByEnglish = sync.OnceValue(func() map[[2]string]string {
	ids := map[[2]string]string{}
	for _, area := range []string{keysArea, titlesArea, nounsArea} {
		for _, m := range messageFiles(English, area)[0].Messages {
			english := m.Other
			if area == nounsArea {
				english = strings.Split(english, "|")[1]
			}
			ids[[2]string{area, strings.ToLower(english)}] = m.ID
		}
	}
	return ids
})

// translate returns an English text of an area in this language, if the catalogue has it.
func (t *tongue) translate(area, english string) (text string, known bool) {
	if t.tag == English {
		return english, false
	}
	id, known := idsByEnglish()[[2]string{area, strings.ToLower(english)}]
	if !known || t.tag == Pseudo {
		return english, known
	}
	return t.say(id, nil), true
}

func declared(area, english string) Phrase {
	return Func(func(languages ...string) string {
		t := tongueOf(languages)
		text, known := t.translate(area, english)
		if known {
			return t.marked(text)
		}
		return text
	})
}

// Label is a text from the declaration of a house rule or an effect.
func Label(english string) Phrase { return declared(keysArea, english) }

// Title is that of a shipped game or card, or the like. Any other text is somebody's own, and stays as it is.
func Title(english string) Phrase { return declared(titlesArea, english) }

// Card names a card in a sentence: by its name in English, and otherwise by its title, if it has one of its own.
func Card(name, title string) Phrase {
	return Func(func(languages ...string) string {
		t := tongueOf(languages)
		if t.tag == English || t.tag == Pseudo {
			return name
		}
		if text, known := t.translate(titlesArea, strings.ReplaceAll(name, "-", " ")); known && title == "" {
			return text
		}
		return cmp.Or(title, name)
	})
}

// A Noun is a piece or the like, which a sentence may need with an article, or in another case.
type Noun struct {
	English string
	Square  string // where it stands, if that is to be said
}

// Nouns is a choice of them: "a rook or knight".
type Nouns []Noun

// Noun lets a Noun be an argument, as anything is that has one.
func (n Noun) Noun() Noun { return n }

// In is that of [Phrase].
func (n Noun) In(languages ...string) string {
	t := tongueOf(languages)
	return t.marked(form{t, Nouns{n}, ""}.String())
}

// Gender is "m", "f" or "n" in a language whose nouns have one.
func (n Noun) Gender(languages ...string) string {
	parts, _ := tongueOf(languages).parts(n)
	return fmt.Sprint(parts["Gender"])
}

// Forms is what a template sees of some nouns. It prints as the bare noun, and has a field for each other form.
// They are no methods, which a template can't call in WebAssembly.
//
// The area nouns gives a noun as gender|singular|plural|object|oblique, and the area grammar makes each form from those.
type Forms struct {
	form
	// "A rook", "the rook" and "your rook": as the subject, as the object, and in the language's other case, as after "with".
	A, AObject, AOblique, The, TheObject, TheOblique, Your, YourObject fmt.Stringer
	Plural                                                             fmt.Stringer
	// Feminine is set if the first noun is, for words that agree with it.
	Feminine bool
}

// A form is put into words only if it is printed.
type form struct {
	t     *tongue
	nouns Nouns
	id    string // in the area grammar; none for the bare noun
}

func (t *tongue) formsOf(nouns Nouns) Forms {
	as := func(name string) form { return form{t, nouns, "grammar." + name} }
	f := Forms{
		form: form{t, nouns, ""}, Plural: as("plural"), Your: as("your"), YourObject: as("your-object"),
		A: as("a"), AObject: as("a-object"), AOblique: as("a-oblique"), The: as("the"), TheObject: as("the-object"), TheOblique: as("the-oblique"),
	}
	if len(nouns) > 0 && t.tag != English {
		parts, _ := t.parts(nouns[0])
		f.Feminine = parts["Gender"] == "f"
	}
	return f
}

// parts returns those of a noun. One that the catalogue lacks has no known gender, so it goes by a word such as "piece", and its title.
func (t *tongue) parts(n Noun) (parts map[string]any, known bool) {
	const stand = "\x00" // for a title, which could hold a bar
	entry, known := t.translate(nounsArea, n.English)
	if known = known && t.tag != Pseudo; !known {
		entry = t.say("grammar.own", map[string]any{"Title": stand})
	}
	fields := append(strings.Split(entry, "|"), "", "", "", "")
	for i := range fields {
		fields[i] = strings.ReplaceAll(fields[i], stand, n.English)
	}
	object := cmp.Or(fields[3], fields[1])
	return map[string]any{
		"Gender": fields[0], "Singular": fields[1], "Plural": fields[2], "Object": object, "Oblique": cmp.Or(fields[4], object),
		"Vowel": strings.IndexAny(fields[1], "aeiouAEIOU") == 0,
	}, known
}

func (f form) String() string {
	words := make([]any, len(f.nouns))
	for i, n := range f.nouns {
		parts, known := f.t.parts(n)
		switch parts["Later"] = i > 0; {
		case f.id != "":
			words[i] = f.t.say(f.id, parts)
		case known:
			words[i] = parts["Singular"]
		default:
			words[i] = n.English
		}
		if n.Square != "" {
			words[i] = f.t.say("grammar.on", map[string]any{"Noun": words[i], "English": n.English, "Square": n.Square})
		}
	}
	return f.t.list(words, "grammar.or")
}
