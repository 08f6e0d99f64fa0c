package game

import (
	"errors"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// Resolve returns the legal action that a person means by text: the action
// itself, or its move in SAN. In a game with cards the card may be left out
// where only one fits, so "Nf3", "knight Nf3" and "knight g1f3" are all one action.
func (g *Game) Resolve(text string) (string, error) {
	if g.ToAct() == Nobody {
		return "", ErrOver
	}
	text = strings.Join(strings.Fields(text), " ")
	for _, action := range g.Legal() {
		if strings.EqualFold(action, text) {
			return action, nil
		}
	}

	card, san, found := strings.Cut(text, " ")
	if !found || g.rules.Variant.Pieces.ReadsAsMove(text) { // "exd6 e.p." names no card
		card, san = "", text
	}
	p := g.stage.position()
	if g.stage.phase() == PhaseChoice {
		return g.resolveAnswer(text)
	}
	m, err := p.ParseSAN(san)
	if errors.Is(err, board.ErrAmbiguous) {
		return "", ambiguous(text, message.New("actions.several-can"))
	}
	var fits []string
	for _, o := range g.options() {
		named := card == "" || strings.EqualFold(card, strings.Fields(o.Action)[0])
		moves := err == nil && (o.Action == p.Coordinates(m) || slices.Contains(strings.Fields(o.Action), p.Coordinates(m)))
		if named && (moves || o.SAN != "" && strings.TrimRight(o.SAN, "+#") == strings.TrimRight(san, "+#")) {
			fits = append(fits, o.Action)
		}
	}
	switch len(fits) {
	case 0:
		return "", message.Wrap(ErrIllegal, "actions.not-legal", "Action", quote(text))
	case 1:
		return fits[0], nil
	default:
		return "", ambiguous(text, message.New("actions.could-be", "Moves", message.Or(fits...)))
	}
}

// resolveAnswer also takes a move in SAN, and any other answer without its first word: "silver", "2", "e4".
func (g *Game) resolveAnswer(text string) (string, error) {
	p := g.stage.position()
	m, err := p.ParseSAN(text)
	var fits []string
	for _, o := range g.options() {
		_, named, _ := strings.Cut(o.Action, " ")
		if err == nil && o.Action == p.Coordinates(m) {
			return o.Action, nil
		}
		// A move by another gait is written in full, and can be typed without the square that it leaves.
		san, typed := strings.TrimRight(o.SAN, "+#"), strings.TrimRight(text, "+#")
		short := o.Kind == KindMove && strings.Replace(san, o.From, "", 1) == typed
		if text != "" && (strings.EqualFold(named, text) || san != "" && san == typed || short) {
			fits = append(fits, o.Action)
		}
	}
	switch len(fits) {
	case 0:
		_, cause := g.cards().state.Check(text)
		return "", illegal(text, cause)
	case 1:
		return fits[0], nil
	default:
		return "", ambiguous(text, message.New("actions.could-be", "Moves", message.Or(fits...)))
	}
}
