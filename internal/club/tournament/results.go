package tournament

import (
	"slices"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// Result is how a pairing ended. One with a sign in it was not played.
type Result string

// The results.
const (
	WhiteWins   Result = "1-0"
	BlackWins   Result = "0-1"
	Drawn       Result = "1/2-1/2"
	BlackAbsent Result = "+/-" // a bye too
	WhiteAbsent Result = "-/+"
	BothAbsent  Result = "-/-"
)

var halfPoints = map[Result][2]int{WhiteWins: {2, 0}, BlackWins: {0, 2}, Drawn: {1, 1}, BlackAbsent: {2, 0}, WhiteAbsent: {0, 2}}

// Played reports whether there was a game.
func (r Result) Played() bool { return r == WhiteWins || r == BlackWins || r == Drawn }

// Scores returns White's points and Black's.
func (r Result) Scores() (white, black float64) {
	return float64(halfPoints[r][0]) / 2, float64(halfPoints[r][1]) / 2
}

// ResultOf reads a finished game's summary, or nil for a game that has been deleted.
func ResultOf(game *table.Overview) Result {
	switch {
	case game == nil || !Result(game.Result).Played():
		return BothAbsent
	case game.Reason != table.NoShow:
		return Result(game.Result)
	case Result(game.Result) == WhiteWins:
		return BlackAbsent
	default:
		return WhiteAbsent
	}
}

// OfGame returns the pairing that a game is played for, or nil.
func (t *Tournament) OfGame(id string) *Pairing {
	for i := len(t.Pairings) - 1; i >= 0; i-- {
		if t.Pairings[i].Game == id {
			return &t.Pairings[i]
		}
	}
	return nil
}

// Count takes the result of a game, unless the organiser has given one. Whoever did not
// show up is withdrawn, so that nobody else waits for them, until they say that they are back.
func (t *Tournament) Count(game string, result Result, now table.Millis) {
	p := t.OfGame(game)
	if p == nil || p.Result != "" {
		return
	}
	t.settle(p, result, now)
	for absent, player := range map[Result]int{WhiteAbsent: p.White, BlackAbsent: p.Black} {
		if result == absent || result == BothAbsent {
			_ = t.Withdraw(player, true, now) // the computer is no player
		}
	}
}

// SetResult takes a result from the organiser: of a wooden board, or in place of any other.
func (t *Tournament) SetResult(round, board int, result Result, now table.Millis) error {
	i := slices.IndexFunc(t.Pairings, func(p Pairing) bool { return p.Round == round && p.Board == board })
	if i < 0 {
		return message.Wrap(storage.ErrNotFound, "tournaments.no-board", "Round", round, "Board", board)
	}
	t.settle(&t.Pairings[i], result, now)
	return nil
}

func (t *Tournament) settle(p *Pairing, result Result, now table.Millis) {
	for _, number := range [...]int{p.White, p.Black} {
		if player := t.Player(number); player != nil && p.Result == "" {
			player.Free = now + arenaRest
		}
	}
	p.Result = result
}
