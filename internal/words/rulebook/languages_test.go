package rulebook_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// An area is a file of the catalogue that is written from declarations, with each text once.
type area struct {
	text string
	seen map[string]bool
}

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

func (a *area) add(id, english string) {
	if english != "" && !a.seen[strings.ToLower(english)] {
		a.text += fmt.Sprintf("%s = %q\n", notInID.ReplaceAllString(id, "-"), english)
		a.seen[strings.ToLower(english)] = true
	}
}

func TestTheCatalogueHasTheTextsThatAreDeclaredElsewhere(t *testing.T) {
	keys, titles := &area{seen: map[string]bool{}}, &area{seen: map[string]bool{}}
	for _, k := range rules.Keys() {
		keys.add(k.Path, k.Label)
		keys.add(k.Path+" help", k.Help)
		keys.add(k.Path+" at 0", k.Zero)
		for _, c := range k.Choices {
			keys.add(k.Path+" is "+strings.ToLower(c.Value), c.Label)
		}
	}
	verbs, modifiers := rules.EffectKeys()
	for _, k := range append(verbs[:len(verbs):len(verbs)], modifiers...) {
		keys.add("effect "+k.Name, k.Help)
	}

	titles.add("white", "White")
	titles.add("black", "Black")
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		titles.add(name, rulebook.Title(set))
		titles.add(name+" notes", set.Notes)
	}
	for _, card := range rulebook.Cards(rules.Gallery()) {
		titles.add("card "+card.Name, card.Title)
		titles.add("card "+card.Name+" flavour", card.Flavour)
	}

	for name, a := range map[string]*area{"keys": keys, "titles": titles} {
		const command = "go test ./internal/words/rulebook -run Declared -update"
		path := "../../text/message/en/" + name + ".toml"
		want := fmt.Sprintf("# Written from the declarations in package rules, by %s\n[%s]\n%s", command, name, a.text)
		if *update {
			expect.OK(t, os.WriteFile(path, []byte(want), 0o600))
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s is out of date: run %s", path, command)
		}
	}
}

// textsOf returns all that is said of a rule set.
func textsOf(set rules.Set, language string) []string {
	book := rulebook.Write(set, language)
	texts := []string{book.Title, book.Game, book.Summary, book.Notes, book.Credit}
	for _, c := range book.Changes {
		texts = append(texts, c.Text)
	}
	for _, s := range book.Sections {
		texts = append(texts, s.Title)
		for _, e := range s.Entries {
			texts = append(texts, e.Term, e.Text)
		}
	}
	for _, p := range rulebook.Pieces(set, language) {
		texts = append(texts, p.Title, p.Moves, p.Earned)
	}
	for _, card := range rulebook.Cards(set, language) {
		texts = append(append(texts, card.Title, card.Flavour), card.Lines...)
		for _, step := range card.Steps {
			texts = append(append(texts, step.Prompt, step.Gaining), step.Options...)
		}
	}
	return texts
}

func TestEveryPresetIsWordedWithNoEnglishLeft(t *testing.T) {
	english := regexp.MustCompile(`\b(the|you|your|with|and|card|piece|no value)\b`)
	marked := regexp.MustCompile(`⟦[^⟧]*⟧`)
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		for _, text := range textsOf(set, message.Pseudo) {
			if rest := strings.TrimSpace(marked.ReplaceAllString(text, "")); rest != "" {
				t.Errorf("%s: %q is not from the catalogue", name, rest)
			}
		}
		for _, language := range message.Languages[1:] {
			for _, text := range textsOf(set, language) {
				if english.MatchString(text) {
					t.Errorf("%s in %s: %s", name, language, text)
				}
			}
		}
	}
}

func TestTheKeysAreTranslatedAndTheirValuesAreNot(t *testing.T) {
	for i, k := range rulebook.Keys("de") {
		declared := rules.Keys()[i]
		if k.Help == declared.Help || k.Path != declared.Path {
			t.Errorf("%s: %s", k.Path, k.Help)
		}
		for n, c := range k.Choices {
			expect.Equal(t, c.Value, declared.Choices[n].Value)
		}
	}
	verbs, _ := rulebook.EffectKeys("zh-Hans")
	expect.Equal(t, verbs[0].Help, "抽这么多张牌。")
	verbs, _ = rules.EffectKeys()
	expect.Equal(t, verbs[0].Help, "Draw so many cards.")
}
