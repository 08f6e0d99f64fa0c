package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/plain"
)

// The limits on what people write. Lengths are in characters.
const (
	MaxName     = 24
	MaxMessage  = 280
	MaxMessages = 200 // for each player in a game
)

// Chat adds a line to the chat, during the game or after it.
func (t *Table) Chat(now Millis, seat game.Seat, text string) error {
	text, err := cleanText("a message", text, MaxMessage)
	switch {
	case err != nil:
		return err
	case text == "":
		return invalid("the message is empty")
	case t.opponent != Friend:
		return refused("only a game with a friend has a chat")
	case !t.canChat(seat):
		return refused("you have sent the most messages that a game allows, %d", MaxMessages)
	}
	return t.write(Event{Kind: kindChat, At: now, By: seat, Text: text})
}

func (t *Table) canChat(seat game.Seat) bool {
	sent := 0
	for _, message := range t.chat {
		if message.By == seat {
			sent++
		}
	}
	return t.opponent == Friend && sent < MaxMessages
}

// Rename sets a player's nickname; an empty one removes it.
func (t *Table) Rename(now Millis, seat game.Seat, name string) error {
	name, err := cleanName(name)
	if err != nil || name == t.players.Of(seat).Name {
		return err
	}
	return t.write(Event{Kind: kindName, At: now, By: seat, Text: name})
}

func (t *Table) write(e Event) error {
	if err := t.hasRoom(); err != nil {
		return err
	}
	t.record(e)
	return nil
}

func cleanName(name string) (string, error) { return cleanText("a name", name, MaxName) }

// cleanText makes text one line, without the characters that would drive a
// terminal or reverse the words around it.
func cleanText(what, text string, limit int) (string, error) {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.IsControl(r) {
			return -1
		}
		return r
	}, plain.Visible(text))
	text = strings.Join(strings.Fields(text), " ")
	if n := utf8.RuneCountInString(text); n > limit {
		return "", invalid("%s may have up to %d characters, and this one has %d", what, limit, n)
	}
	return text, nil
}
