// Package rulebook puts a rule set into words: what it changes, the whole game
// as it is then played, and why it might not work.
package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/compile"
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
const Credit = "Advanced Chess by Patrick Buckendorf / Laughing Gnome Games, licensed under CC BY 4.0 " +
	"(https://creativecommons.org/licenses/by/4.0/). Changed here: restated, with notation, with rulings where " +
	"the original is silent or open, and with ranks taken automatically by default. The author does not endorse this project."

var summaries = map[rules.Base]string{
	rules.BaseChess:        "Two armies take turns to move, and whoever traps the other's king wins.",
	rules.BaseAdvanced:     "Chess in which pieces earn ranks by their deeds, and each rank adds a power.",
	rules.BaseDeck:         "Chess driven by a deck that you build as you play: to move a piece, you play its card.",
	rules.BaseAdvancedDeck: "Chess in which you play cards to move, build your deck as you go, and your pieces earn ranks with new powers.",
}

// Summary says in a sentence what a base is.
func Summary(base rules.Base) string { return summaries[base] }

// summary puts the goal in the place of chess's, where it is another.
func (w writer) summary() string {
	if w.Base == rules.BaseChess && w.goal() != "" {
		return w.goal()
	}
	return Summary(w.Base)
}

// Write returns the rulebook for a valid set.
func Write(set rules.Set) Book {
	w := newWriter(set)
	book := Book{
		Title:    Title(set),
		Game:     set.Base.Title(),
		Summary:  w.summary(),
		Notes:    set.Notes,
		Changes:  Changes(set),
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
		book.Credit = Credit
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
func Title(set rules.Set) string {
	if name := strings.TrimSpace(set.Name); name != "" {
		return name
	}
	if slices.ContainsFunc(set.Changes(), func(path string) bool { return strings.Contains(path, ".") }) {
		return set.Base.Title() + " with house rules"
	}
	return set.Base.Title()
}

// writer words the sections of one set's book.
type writer struct {
	rules.Set
	changed  []string
	compiled *compile.Rules
}

func newWriter(set rules.Set) writer {
	return writer{set, set.Changes(), compile.Valid(set)}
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

// move is what one player does before the other plays.
func (w writer) move() string {
	return either(w.Base.HasDeck() || w.extras().LongTurns(), "turn", "move")
}

// Text returns the book as plain text for a terminal, with no diagram but an unusual start.
func (b Book) Text() string {
	var out strings.Builder
	heading := func(title string) { fmt.Fprintf(&out, "\n%s\n", strings.ToUpper(title)) }
	fmt.Fprintf(&out, "%s\n%s", b.Title, wrap(b.Summary, ""))
	if len(b.Changes) > 0 {
		heading("What differs from " + b.Game)
		for _, c := range b.Changes {
			out.WriteString(wrap(c.Text, "- "))
		}
	}
	if b.Notes != "" {
		heading("Table customs")
		for line := range strings.Lines(b.Notes) {
			out.WriteString(wrap(line, "  "))
		}
	}
	for _, s := range b.Sections {
		heading(s.Title)
		for _, e := range s.Entries {
			out.WriteString(wrap(e.Term+": "+e.Text, "- "))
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
