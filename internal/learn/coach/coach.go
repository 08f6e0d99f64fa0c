// Package coach puts the rules and the computer's judgement into words for a
// learner: why a move is refused, whether it is a blunder, and which good habit
// it keeps or breaks.
//
// Like the computer player it is handed a seat's View and nothing else, so its
// words betray no hidden card. It never decides what is legal: it takes that
// from the rules, and only looks for the reason.
package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// Remark is something that the coach says, with what it points at.
type Remark struct {
	Text    string   `json:"text"`
	Threats []Threat `json:"threats,omitempty" doc:"The enemy moves or attacks that the text speaks of."`

	phrase message.Phrase
}

func remark(phrase message.Phrase) Remark { return Remark{Text: phrase.In(), phrase: phrase} }

// In returns the remark in another language than English.
func (r Remark) In(languages ...string) Remark {
	if r.phrase != nil {
		r.Text = r.phrase.In(languages...)
	}
	return r
}

// Threat is an enemy piece's line of attack.
type Threat struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Advice is what the coach thinks of a legal action, before it is taken.
type Advice struct {
	Warning *Remark     `json:"warning,omitempty" doc:"Set if the action looks like a blunder."`
	Habits  []HabitNote `json:"habits" doc:"The habits that the action keeps or breaks."`
}

// In returns the advice in another language than English.
func (a Advice) In(languages ...string) Advice {
	if a.Warning != nil {
		a.Warning = new(a.Warning.In(languages...))
	}
	a.Habits = slices.Clone(a.Habits)
	for i, note := range a.Habits {
		a.Habits[i].Text = note.phrase.In(languages...)
	}
	return a
}

// Advise judges an action of the seat to act, whose view must hold the whole log.
// The work is bounded by a count of positions; if ctx ends first there is no warning.
func Advise(ctx context.Context, view game.View, action string) (Advice, error) {
	advice := Advice{Habits: []HabitNote{}}
	i := slices.Index(view.Legal, action)
	if i < 0 {
		return advice, message.Wrap(game.ErrIllegal, "actions.not-legal", "Action", fmt.Sprintf("%.60q", action))
	}
	if view.Phase.ChoosesRanks() || view.InFog { // a warning about guessed pieces would only mislead
		return advice, nil
	}
	s, err := follow(&view)
	if err != nil {
		return advice, err
	}
	option := &view.Options[i]
	m, isMove := s.moveOf(option)
	if s.Cards != nil {
		advice.Warning = s.cardBlunder(ctx, option)
	} else {
		advice.Warning = s.blunder(ctx, action)
	}
	switch {
	case ctx.Err() != nil:
		advice.Warning = nil
	case advice.Warning != nil:
		advice.Habits = append(advice.Habits, *broken(Reply, message.New("coach.ask-reply")))
	case isMove && !strings.HasSuffix(option.SAN, "#") && hasChessHabits(&s.Board):
		advice.Habits = s.habits(m)
	}
	return advice, nil
}

// A situation is a game as the player to act knows it.
type situation struct {
	*bot.Situation
	view *game.View
}

func follow(view *game.View) (*situation, error) {
	s, err := bot.Follow(view)
	if err == nil && s.Known != nil {
		s.Board = *s.Known
	}
	return &situation{s, view}, err
}

// moveOf returns the move on the board that a legal action makes, if it makes one.
func (s *situation) moveOf(o *game.Option) (board.Move, bool) {
	if o.From == "" || o.Kind == game.KindAt {
		return board.NoMove, false
	}
	return s.Board.FindMove(o.Action[strings.LastIndexByte(o.Action, ' ')+1:])
}

// pointing adds the lines from some attackers to a square.
func (r Remark) pointing(attackers board.Bitboard, to board.Square) Remark {
	for from := range attackers.Squares() {
		r.Threats = append(r.Threats, Threat{from.String(), to.String()})
	}
	return r
}

// pieceOn returns words such as "bishop on b4", or names what fills a square that has no piece.
func pieceOn(p *board.Position, s board.Square) message.Noun {
	noun := message.Noun{English: "hole", Square: s.String()}
	if p.AllPieces().Has(s) {
		noun.English = p.TypeAt(s).String()
	} else if s == p.Duck() {
		noun.English = "duck"
	}
	return noun
}

// captured is the worth of what a move captures.
func captured(p *board.Position, m board.Move) int {
	victim := p.Victim(m)
	if victim == board.NoSquare {
		return 0
	}
	return p.TypeAt(victim).Worth() + p.Type(p.Covered(victim)).Worth()
}
