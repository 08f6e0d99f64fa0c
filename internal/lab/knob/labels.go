package knob

import (
	"strings"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// A labeller names knobs and their groups in a language. The lab's reports take the English.
type labeller struct{ message.Speaker }

var tables = map[string]message.Phrase{
	"chess": message.New("knob.chess"), "advanced": message.New("knob.advanced"), "deck": message.New("knob.deck"),
}

func (l labeller) table(name string) string { return tables[name].In(l.Speaker...) }

func (l labeller) declared(label string) string { return message.Label(label).In(l.Speaker...) }

func (l labeller) card(set rules.Set, name string) string {
	return prose.Capital(message.Card(name, set.Deck.Cards[name].Title).In(l.Speaker...))
}

// key names one key of a card, a piece or a rank.
func (l labeller) key(owner string, key rules.Key) string {
	label := l.declared(key.Label)
	if tag, _ := message.Match(l.Speaker...); tag == message.English {
		label = strings.ToLower(label)
	}
	return l.Say("knob.key", "Owner", owner, "Key", label)
}

// effect names an effect by its place in a knob's path, such as on_gain_2_1.
func (l labeller) effect(card, place, verb string) string {
	first := strings.IndexAny(place, "123456789")
	numbers, verb := strings.ReplaceAll(place[first:], "_", " "), strings.ReplaceAll(verb, "_", " ")
	switch place[:first] {
	case "on_gain_":
		return l.Say("knob.on-gain", "Owner", card, "Place", numbers, "Verb", verb)
	case "on_loss_":
		return l.Say("knob.on-loss", "Owner", card, "Place", numbers, "Verb", verb)
	}
	return l.Say("knob.effect", "Owner", card, "Place", numbers, "Verb", verb)
}
