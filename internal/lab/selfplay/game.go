package selfplay

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"strings"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// The outlook at which a side has the lead, and that from which a win is a comeback.
const (
	leading = 65
	lost    = 25
)

// Game is what the lab keeps of one game. A count of turns has both sides' in it.
type Game struct {
	Winner game.Seat   `json:"winner,omitempty"`
	Ending game.Reason `json:"ending"`
	Turns  int         `json:"turns"`
	// Fingerprint is the same for games that are the same, action for action.
	Fingerprint uint64 `json:"fingerprint"`
	// Work is about how long it takes one core to play. It is counted and never timed, so it is the same on every machine.
	Work time.Duration `json:"work,omitempty"`

	LeadChanges int  `json:"lead_changes,omitempty"`
	Comeback    bool `json:"comeback,omitempty"`
	// Settled is the turn from which the winner never lost the lead.
	Settled int `json:"settled,omitempty"`
	// Choices sums the legal actions at the start of each turn.
	Choices int `json:"choices"`
	Moves   int `json:"moves"`
	// Idle counts the turns that left the board as it was, and Escapes those lost to a check.
	Idle    int `json:"idle,omitempty"`
	Escapes int `json:"escapes,omitempty"`

	// Bought counts cards gained too. Played has cards laid down for their coins
	// only if they can do nothing else, and the suit cards by their suit's letter.
	Bought map[string]Use `json:"bought,omitempty"`
	Played map[string]Use `json:"played,omitempty"`
	Earned map[string]Use `json:"earned,omitempty"`

	// Story is dropped from most games, to save room.
	Story *Story `json:"story,omitempty"`
}

// Story is enough to show a game.
type Story struct {
	Actions []string `json:"actions"`
	Outlook []int    `json:"outlook"` // White's expected score after each turn, in percent
}

// Use is how a card or a rank figured in a game.
type Use struct {
	White int `json:"w,omitempty"`
	Black int `json:"b,omitempty"`
	// First is the turn number on which it first did, and By who it was.
	First int       `json:"first"`
	By    game.Seat `json:"by"`
	// Early counts the players for whom it did in their first turn.
	Early int `json:"early,omitempty"`
}

// Of returns how often it did for one seat.
func (u Use) Of(seat game.Seat) int {
	if seat == game.White {
		return u.White
	}
	return u.Black
}

// CutOff reports whether a limit on length stopped the game, so that it has no result.
func (g *Game) CutOff() bool { return g.Ending == LabLimit || g.Ending == game.TurnLimit }

// HalfPoints returns a seat's score in a game that was not cut off.
func (g *Game) HalfPoints(seat game.Seat) int {
	switch g.Winner {
	case seat:
		return 2
	case "":
		return 1
	default:
		return 0
	}
}

// Result returns "1-0", "0-1", "1/2-1/2", or "*" for a game that was cut off.
func (g *Game) Result() string {
	if g.CutOff() {
		return "*"
	}
	return [...]string{"0-1", "1/2-1/2", "1-0"}[g.HalfPoints(game.White)]
}

// recorder takes notes on a game as it goes.
type recorder struct {
	Game
	actions  map[string]bool       // the cards that can be played
	opinions map[game.Seat]float64 // each side's last word on White's chances
	outlook  []int
	mover    game.Seat // who last acted in their own turn
	expect   float64   // and what they then expected
	midTurn  bool
	hasMoved bool
}

func newRecorder(g *game.Game) *recorder {
	w := &recorder{
		Game:    Game{Bought: map[string]Use{}, Played: map[string]Use{}, Earned: map[string]Use{}},
		actions: map[string]bool{}, opinions: map[game.Seat]float64{game.White: 0.5, game.Black: 0.5},
	}
	for name, card := range g.Rules().Deck.Cards {
		w.actions[name] = card.IsAction()
	}
	return w
}

func (w *recorder) see(e game.Event, d decision) {
	if w.Work += d.work; e.Kind.ChoosesRanks() {
		return
	}
	if e.By != game.Chance && !e.OutOfTurn {
		w.mover, w.expect = e.By, d.expect
	}
	if !w.midTurn && e.By != game.Chance {
		w.midTurn, w.hasMoved = true, false
		w.Choices += d.choices
	}
	if e.Board != "" && e.By != game.Chance {
		w.hasMoved = true
		w.Moves++
	}
	if e.Kind == game.KindEscape {
		w.Escapes++
	}
	w.seeCards(&e)
	for _, earned := range e.Earned {
		w.note(w.Earned, earned.Rank, earned.Seat)
	}
	if e.EndsTurn {
		w.endTurn(w.mover, w.expect)
	}
}

func (w *recorder) seeCards(e *game.Event) {
	if e.Gained != "" {
		w.note(w.Bought, e.Gained, e.By)
	}
	for _, n := range e.Notes {
		for _, card := range n.Cards {
			if n.Effect == rules.VerbGain {
				w.note(w.Bought, card, n.Seat)
			} else if n.Effect != rules.VerbTrash { // it was shown, to block or for a loss
				w.note(w.Played, card, n.Seat)
			}
		}
	}
	if e.Picked != "" && e.Answers.Effect == rules.VerbAgain {
		w.note(w.Played, e.Picked, e.By)
	}
	if w.actions[e.Card] {
		w.note(w.Played, e.Card, e.By)
	} else if e.Card != "" {
		w.note(w.Played, strings.ToUpper(e.Card[1:]), e.By)
	}
	for _, card := range e.Laid {
		if !w.actions[card] {
			w.note(w.Played, card, e.By)
		}
	}
}

func (g *Game) note(uses map[string]Use, name string, seat game.Seat) {
	use, seen := uses[name]
	if !seen {
		use.First, use.By = g.Turns/2+1, seat
	}
	if g.Turns < 2 && use.Of(seat) == 0 {
		use.Early++
	}
	if seat == game.White {
		use.White++
	} else {
		use.Black++
	}
	uses[name] = use
}

func (w *recorder) endTurn(seat game.Seat, expect float64) {
	w.midTurn = false
	w.Turns++
	if !w.hasMoved {
		w.Idle++
	}
	if seat == game.Black {
		expect = 1 - expect
	}
	// Both opinions count, since each side tends to like its own turn.
	w.opinions[seat] = expect
	w.outlook = append(w.outlook, int(math.Round(50*(w.opinions[game.White]+w.opinions[game.Black]))))
}

func (w *recorder) finish(g *game.Game, outcome game.Outcome) Game {
	w.Ending, w.Story = outcome.Reason, &Story{Actions: g.Record(), Outlook: append([]int{}, w.outlook...)}
	if outcome.Winner.IsPlayer() {
		w.Winner = outcome.Winner
	}
	if last := len(w.outlook) - 1; last >= 0 && !w.CutOff() {
		w.Story.Outlook[last] = 50 * w.HalfPoints(game.White)
	}
	w.followLead(w.Story.Outlook)

	// Shuffles are left out: two deals that were played alike are one game.
	hash := sha256.New()
	for i := range g.Len() {
		hash.Write([]byte(g.Event(i).Action + "\n"))
	}
	w.Fingerprint = binary.BigEndian.Uint64(hash.Sum(nil))
	return w.Game
}

func (g *Game) followLead(outlook []int) {
	var leader game.Seat // the last to have had the lead
	for i, white := range outlook {
		ahead, winners := game.Seat(""), white
		if white >= leading {
			ahead = game.White
		} else if white <= 100-leading {
			ahead = game.Black
		}
		if ahead != "" {
			if leader != "" && leader != ahead {
				g.LeadChanges++
			}
			leader = ahead
		}
		if g.Winner == "" {
			continue
		}
		if g.Winner == game.Black {
			winners = 100 - white
		}
		g.Comeback = g.Comeback || winners <= lost
		if ahead != g.Winner {
			g.Settled = 0
		} else if g.Settled == 0 {
			g.Settled = i + 1
		}
	}
}
