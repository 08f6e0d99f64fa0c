package table

import (
	"cmp"
	"fmt"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/pgn"
)

// Resolve returns the legal action that the player to act means by text. Its
// error may speak of that player's hand.
func (t *Table) Resolve(text string) (string, error) {
	if t.Status() == Over {
		return "", game.ErrOver
	}
	return t.game.Resolve(text)
}

// PGN returns the game to take away: whole once it is over, and until then as a
// spectator has seen it, whoever asks, since a file is passed on.
func (t *Table) PGN() (*pgn.Game, error) {
	v := t.View(0, game.Nobody, Nothing)
	if v.ReadOnly {
		return nil, message.Wrap(ErrRefused, "table.no-export")
	}
	g, err := pgn.FromView(v.View)
	if err != nil {
		return nil, err
	}
	if v.Status == Over {
		g.Moves = pgn.FromGame(t.game).Moves
	}
	date, round := "????.??.??", "-"
	if t.inTournament() {
		round = fmt.Sprintf("%d.%d", t.occasion.Round, t.occasion.Board)
	}
	if !t.opened.IsZero() {
		date = t.opened.UTC().Format("2006.01.02")
	}
	g.Tags = []pgn.Tag{
		{Name: "Event", Value: cmp.Or(t.occasion.Name, rulebook.Title(v.Rules))},
		{Name: "Date", Value: date},
		{Name: "Round", Value: round},
		{Name: "White", Value: v.Players.White.title()},
		{Name: "Black", Value: v.Players.Black.title()},
		{Name: "Termination", Value: termination(v)},
	}
	if v.Status == Over {
		g.SetTag("Reason", string(v.Reason))
	}
	for _, s := range t.line {
		if v.Clocks != nil && !v.InFog && s.endsTurn {
			g.Moves[s.kept].SetClock(time.Duration(s.left) * time.Millisecond)
		}
	}
	return g, nil
}

func (p Player) title() string {
	if p.Level > 0 {
		return fmt.Sprintf("Houserook level %d", p.Level)
	}
	return cmp.Or(p.Name, "?")
}

// termination keeps to the values that the PGN standard lists.
func termination(v View) string {
	switch v.Reason {
	case "":
		return "unterminated"
	case Aborted, NoShow:
		return "abandoned"
	case Adjudicated:
		return "adjudication"
	case Timeout:
		return "time forfeit"
	default:
		return "normal"
	}
}
