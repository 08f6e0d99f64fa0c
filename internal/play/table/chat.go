package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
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
	text = OneLine(text)
	switch length := utf8.RuneCountInString(text); {
	case length > MaxMessage:
		return message.Wrap(ErrInvalid, "table.message-long", "Limit", MaxMessage, "Length", length)
	case text == "":
		return message.Wrap(ErrInvalid, "table.message-empty")
	case t.opponent != Friend:
		return message.Wrap(ErrRefused, "table.no-chat")
	case t.isMuted():
		return message.Wrap(ErrRefused, "table.chat-off")
	case !t.canChat(seat):
		return message.Wrap(ErrRefused, "table.chat-full", "Limit", MaxMessages)
	}
	return t.write(Event{Kind: kindChat, At: now, By: seat, Text: text})
}

func (t *Table) canChat(seat game.Seat) bool {
	sent := 0
	for _, line := range t.chat {
		if line.By == seat {
			sent++
		}
	}
	return t.opponent == Friend && !t.isMuted() && sent < MaxMessages
}

func (t *Table) isMuted() bool { return t.occasion.Muted || t.isArranged() && t.Status() == Over }

// HasSaid reports whether a player has written this text since their first so many messages.
func (t *Table) HasSaid(seat game.Seat, sent int, text string) bool {
	own := slices.DeleteFunc(slices.Clone(t.chat), func(line Message) bool { return line.By != seat })
	return slices.ContainsFunc(own[min(sent, len(own)):], func(line Message) bool { return line.Text == OneLine(text) })
}

// Read says that a player has read the first so many messages. Writing one reads all before it.
func (t *Table) Read(now Millis, seat game.Seat, messages int) error {
	if messages = min(messages, len(t.chat)); messages <= len(t.chat)-*t.unread.of(seat) {
		return nil
	}
	return t.write(Event{Kind: kindRead, At: now, By: seat, Read: messages})
}

// Rename sets a player's nickname; an empty one removes it.
func (t *Table) Rename(now Millis, seat game.Seat, name string) error {
	name, err := CleanName(name)
	if err != nil || name == t.players.Of(seat).Name {
		return err
	}
	if t.isArranged() {
		return message.Wrap(ErrRefused, "table.name-fixed")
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

// CleanName tidies a nickname, and refuses one that is too long.
func CleanName(name string) (string, error) {
	name = OneLine(name)
	if length := utf8.RuneCountInString(name); length > MaxName {
		return "", message.Wrap(ErrInvalid, "table.name-long", "Limit", MaxName, "Length", length)
	}
	return name, nil
}

// OneLine makes text one line, without the characters that would drive a
// terminal or reverse the words around it.
func OneLine(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.IsControl(r) {
			return -1
		}
		return r
	}, plain.Visible(text))
	return strings.Join(strings.Fields(text), " ")
}
