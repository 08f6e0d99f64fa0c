package table

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/text/message"
)

// OfflineMark starts the id of whatever a browser made with no server. No server's ids have that character.
const OfflineMark = "0"

// IsOfflineID reports whether a text is the id of a game that a browser made with no server.
var IsOfflineID = regexp.MustCompile(`^` + OfflineMark + `[a-z2-7]{11}$`).MatchString

// Adopt rebuilds a table from a log that anyone could have written, and leaves all of it unsaved. It takes
// only a game at one device or against the computer, whose result therefore counts for nothing elsewhere.
func Adopt(ctx context.Context, id string, events []json.RawMessage) (*Table, error) {
	t := &Table{id: id}
	for n, text := range events {
		if err := scheduler.Yield(ctx); err != nil {
			return nil, err
		}
		var e Event
		if json.Unmarshal(text, &e) != nil || !t.mayAdopt(&e) || t.replay(e) != nil || t.game.ToAct() == game.Chance {
			return nil, message.Wrap(ErrInvalid, "offline.bad-event", "Number", n+1)
		}
		t.Append(e)
	}
	if t.game == nil {
		return nil, message.Wrap(ErrInvalid, "offline.bad-event", "Number", 1)
	}
	return t, nil
}

// mayAdopt checks what replaying takes on trust: that play could have led to this event.
func (t *Table) mayAdopt(e *Event) bool {
	if t.game == nil {
		return e.Kind == kindOpen && e.Setup != nil && e.Setup.isCasual()
	}
	if !e.By.IsPlayer() || e.Setup != nil || len(e.Actions) > 0 && e.Kind != kindAction || e.Text != "" && e.Kind != kindName && e.Kind != kindRematch {
		return false
	}
	switch playing := t.Status() == Playing; e.Kind {
	case kindAction:
		return playing && e.By == t.game.ToAct() && t.isOneAction(e.Actions)
	case kindEnd:
		return playing && t.mayEnd(e)
	case kindTakeback:
		return slices.ContainsFunc(t.line, func(s step) bool { return s.kept == e.Keep })
	case kindOffer, kindDecline:
		return e.Offer == Draw || e.Offer == Takeback || e.Offer == Rematch
	case kindCover:
		return t.hasCover()
	case kindRematch:
		return !playing && IsOfflineID(e.Text)
	case kindName:
		return isCleanName(e.Text)
	default:
		return false
	}
}

// isOneAction reports whether a list has a player's action, and then only what chance does.
func (t *Table) isOneAction(actions []string) bool {
	if len(actions) < 2 {
		return true
	}
	g := t.game.Clone()
	for i, action := range actions {
		if i > 0 && g.ToAct() != game.Chance || g.Apply(action) != nil {
			return false
		}
	}
	return true
}

func (t *Table) mayEnd(e *Event) bool {
	switch e.Reason {
	case Resignation:
		return e.Winner == e.By.Opponent()
	case Timeout:
		return t.clock.IsSet() && (e.Winner == game.Nobody || e.Winner == e.By.Opponent())
	case Agreement, Aborted, t.game.Claimable():
		return e.Reason != "" && e.Winner == game.Nobody
	default:
		return false
	}
}

func (s *Setup) isCasual() bool {
	computers := 0
	for _, p := range []Player{s.Players.White, s.Players.Black} {
		if !p.Seated || p.Online || !isCleanName(p.Name) || p.Level < 0 || p.Level > bot.MaxLevel {
			return false
		}
		computers += min(p.Level, 1)
	}
	return (s.Opponent == Here && computers == 0 || s.Opponent == Computer && computers == 1) &&
		s.Occasion == Occasion{} && (s.Series == "" || IsOfflineID(s.Series)) && s.Rematches >= 0
}

func isCleanName(name string) bool {
	clean, err := CleanName(name)
	return err == nil && clean == name
}

// MoveClock carries a running clock from the time of one host, on which it is now then, to that of another.
func (t *Table) MoveClock(then, now Millis) {
	if t.Status() == Playing && t.clock.isRunning() {
		t.Regulate(then, true, false)
		t.Regulate(now, false, false)
	}
}

// HasPlay reports whether a person acts or ends the game in some of its events,
// as against the computer and the clock, which go on by themselves.
func (t *Table) HasPlay(events [][]byte) bool {
	return slices.ContainsFunc(events, func(text []byte) bool {
		var e Event
		_ = json.Unmarshal(text, &e) // they have been replayed
		byPerson := e.By.IsPlayer() && t.players.Of(e.By).Level == 0 && e.Reason != Timeout && e.Reason != Aborted
		return byPerson && (e.Kind == kindAction || e.Kind == kindTakeback || e.Kind == kindEnd)
	})
}
