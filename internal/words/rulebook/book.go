// Package rulebook puts a rule set into words: what it changes, the whole game
// as it is then played, and why it might not work.
//
// Each function takes languages as [message.Phrase] does, and with none speaks English.
package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// Book is the rulebook for exactly one rule set. All its text is plain.
type Book struct {
	Title string `json:"title"`
	// Game names the base, and Summary says in a sentence what that is.
	Game     string    `json:"game"`
	Summary  string    `json:"summary"`
	Notes    string    `json:"notes"`
	Changes  []Change  `json:"changes"`
	Sections []Section `json:"sections"`
	// Tokens are those that a real board needs, for the ranks that pieces start with or could earn.
	Tokens []Token `json:"tokens"`
	// Credit must be shown with the book. It is empty for a game without ranks.
	Credit string `json:"credit"`
}

// Token is how many pieces may need one rank's token.
type Token struct {
	Rank  string `json:"rank"`
	Total int    `json:"total"`
}

// Section is a chapter of a book.
type Section struct {
	ID      string  `json:"id"`
	Title   string  `json:"title"`
	Entries []Entry `json:"entries"`
}

// Entry is one rule.
type Entry struct {
	Term string `json:"term"`
	Text string `json:"text"`
	// House marks a rule that differs from the base game.
	House   bool     `json:"house,omitempty"`
	Diagram *Diagram `json:"diagram,omitempty"`
	// Card names the card that the entry describes.
	Card string `json:"card,omitempty"`
	// Piece names the piece or rank that the entry describes.
	Piece string `json:"piece,omitempty"`
}

// Credit goes wherever the rules of Advanced Chess do.
func Credit(languages ...string) string {
	return message.New("book.credit").In(languages...)
}

var summaries = map[rules.Base]*message.Message{
	rules.BaseChess:        message.New("book.summary-chess"),
	rules.BaseAdvanced:     message.New("book.summary-advanced"),
	rules.BaseDeck:         message.New("book.summary-deck"),
	rules.BaseAdvancedDeck: message.New("book.summary-advanced-deck"),
}

// Summary says in a sentence what a base is.
func Summary(base rules.Base, languages ...string) string { return summaries[base].In(languages...) }

// summary puts the goal in the place of chess's, where it is another.
func (w writer) summary() string {
	if w.Base == rules.BaseChess && w.goal() != "" {
		return w.goal()
	}
	return Summary(w.Base, w.Speaker...)
}

// Write returns the rulebook for a valid set.
func Write(set rules.Set, languages ...string) Book {
	w := newWriter(set, languages)
	book := Book{
		Title:    Title(set, languages...),
		Game:     message.Title(set.Base.Title()).In(languages...),
		Summary:  w.summary(),
		Notes:    message.Title(set.Notes).In(languages...),
		Changes:  Changes(set, languages...),
		Sections: []Section{w.setup()},
		Tokens:   w.tokens(),
	}
	if set.Base.HasDeck() {
		book.Sections = append(book.Sections, w.turn(), w.cards())
	}
	if special := w.special(); special.Entries != nil {
		book.Sections = append(book.Sections, special)
	}
	book.Sections = append(book.Sections, w.pieces())
	if set.Base.HasRanks() {
		book.Sections = append(book.Sections, w.ranks())
		book.Credit = Credit(languages...)
	}
	book.Sections = append(book.Sections, w.check())
	if set.Base.HasDeck() && set.Deck.Suits {
		book.Sections = append(book.Sections, w.suits())
	}
	if set.Base.HasDeck() && set.Deck.Stacking {
		book.Sections = append(book.Sections, w.stacking())
	}
	book.Sections = append(book.Sections, w.endings())
	return book
}

// Title returns what to call a set: its name, or else one made from its base.
// A clock alone is no house rule.
func Title(set rules.Set, languages ...string) string {
	if name := strings.TrimSpace(set.Name); name != "" {
		return message.Title(name).In(languages...)
	}
	base := message.Title(set.Base.Title())
	if slices.ContainsFunc(set.Changes(), func(path string) bool { return strings.Contains(path, ".") }) {
		return message.New("book.with-house-rules", "Game", base).In(languages...)
	}
	return base.In(languages...)
}

// writer words the sections of one set's book.
type writer struct {
	rules.Set
	message.Speaker
	changed  []string
	compiled *compile.Rules
}

func newWriter(set rules.Set, languages []string) writer {
	return writer{set, languages, set.Changes(), compile.Valid(set)}
}

// entry returns a rule that depends on the given keys, or tables of keys.
func (w writer) entry(term, text string, keys ...string) Entry {
	house := slices.ContainsFunc(w.changed, func(path string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return path == key || strings.HasPrefix(path, key+".") })
	})
	return Entry{Term: term, Text: text, House: house}
}

func (e Entry) with(d *Diagram) Entry {
	e.Diagram = d
	return e
}

// byTurns reports whether what one player does before the other plays is called a turn, and not a move.
func (w writer) byTurns() bool { return w.Base.HasDeck() || w.extras().LongTurns() }

// Text returns the book as plain text for a terminal, with no diagram but an unusual start.
func (b Book) Text(languages ...string) string {
	speaker := message.Speaker(languages)
	var out strings.Builder
	heading := func(title string) { fmt.Fprintf(&out, "\n%s\n", strings.ToUpper(title)) }
	fmt.Fprintf(&out, "%s\n%s", b.Title, wrap(b.Summary, ""))
	if len(b.Changes) > 0 {
		heading(speaker.Say("book.differences", "Game", b.Game))
		for _, c := range b.Changes {
			out.WriteString(wrap(c.Text, "- "))
		}
	}
	if b.Notes != "" {
		heading(speaker.Say("book.customs"))
		for line := range strings.Lines(b.Notes) {
			out.WriteString(wrap(line, "  "))
		}
	}
	for _, s := range b.Sections {
		heading(s.Title)
		for _, e := range s.Entries {
			out.WriteString(wrap(speaker.Say("book.entry", "Term", e.Term, "Text", e.Text), "- "))
			if s.ID == "setup" && e.House && e.Diagram != nil {
				out.WriteString(letterRows(e.Diagram.Board))
			}
		}
	}
	if b.Credit != "" {
		out.WriteString("\n" + wrap(b.Credit, ""))
	}
	return out.String()
}
