// Package tournament is a round robin, a Swiss or an arena: its players, pairings, results and
// standings. It is pure. Time is an argument, and the caller makes the games that it pairs.
package tournament

import (
	"cmp"
	"slices"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/pairing"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// Format is how players are paired.
type Format string

// The formats.
const (
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
	Arena      Format = "arena"
)

// Status is how far a tournament has come.
type Status string

// A tournament is open until its first round is paired.
const (
	Open     Status = "open"
	Playing  Status = "playing"
	Finished Status = "finished"
)

// The limits on a tournament.
const (
	MaxPlayers    = 1000
	MaxRoundRobin = 40     // players
	maxPairings   = 20_000 // at which an arena stops pairing
)

// The usual lengths of an arena, in minutes, and of the wait for a first move, in seconds.
const usualMinutes, usualGrace = 45, 180

// Plan is what an organiser chooses, apart from the rules.
type Plan struct {
	Name     string `json:"name,omitempty" doc:"The default is the title of the rules."`
	Format   Format `json:"format" enum:"swiss,round-robin,arena"`
	Rounds   int    `json:"rounds,omitempty" minimum:"0" maximum:"99" doc:"Of a Swiss. The default suits the number of players. A round robin has as many as it takes."`
	Minutes  int    `json:"minutes,omitempty" minimum:"0" maximum:"720" doc:"How long an arena pairs players. The default is 45."`
	Auto     bool   `json:"auto,omitempty" doc:"Each round after the first starts by itself, half a minute after the last result."`
	Computer int    `json:"computer,omitempty" minimum:"0" maximum:"8" doc:"The level that plays whoever has no opponent. Without it they get a bye."`
	Grace    int    `json:"no_show_seconds,omitempty" minimum:"0" maximum:"2592000" doc:"How long a player has for their first turn. The default is 180, or with days a move one move's time."`
	Chat     bool   `json:"chat,omitempty" doc:"Lets players chat. In a club, its own setting decides."`
}

// Tournament is all that is kept of one. Its JSON is a stored format.
type Tournament struct {
	Plan
	Rules    string    `json:"rules"`   // a share code
	Players  []Player  `json:"players"` // each numbered by its place here, from 1
	Pairings []Pairing `json:"pairings,omitempty"`
	Round    int       `json:"round,omitempty"` // the last that was paired
	Seats    []int     `json:"seats,omitempty"` // of a round robin
	Ended    bool      `json:"ended,omitempty"` // nothing more is paired

	Paused   bool         `json:"paused,omitempty"`
	PausedAt table.Millis `json:"paused_at,omitempty"`
	// Until is when an arena ends, or the next round starts by itself.
	Until table.Millis `json:"until,omitempty"`
}

// Player is someone who has entered.
type Player struct {
	Name      string `json:"name"`
	Member    int    `json:"member,omitempty"` // of the club
	Withdrawn bool   `json:"withdrawn,omitempty"`
	// Free is when they began to wait for a game of an arena.
	Free table.Millis `json:"free,omitempty"`
}

// Besides players' numbers, Black may be one of these.
const (
	Bye      = pairing.Bye
	Computer = -1
)

// Pairing is one game, or a bye.
type Pairing struct {
	Round  int    `json:"round"`
	Board  int    `json:"board"`
	White  int    `json:"white" doc:"A player's number."`
	Black  int    `json:"black" doc:"A player's number; 0 for a bye, and -1 for the computer."`
	Game   string `json:"game,omitempty" doc:"Its id, unless it is played on a wooden board or not at all."`
	Result Result `json:"result,omitempty" enum:"1-0,0-1,1/2-1/2,+/-,-/+,-/-" doc:"Absent until it is known. + is a win by default, and - a no-show."`
}

// New makes a tournament that is open to players.
func New(plan Plan, set rules.Set) (t *Tournament, err error) {
	if plan.Name, err = club.Title(cmp.Or(plan.Name, rulebook.Title(set))); err != nil {
		return nil, err
	}
	clock, _ := set.Clocks()
	plan.Grace = cmp.Or(plan.Grace, int(clock.PerMove.Seconds()), usualGrace)
	switch plan.Format {
	case Arena:
		plan.Rounds, plan.Minutes = 0, cmp.Or(plan.Minutes, usualMinutes)
	case RoundRobin:
		plan.Rounds, plan.Minutes = 0, 0
	default:
		plan.Minutes = 0
	}
	return &Tournament{Plan: plan, Rules: set.Code(), Players: []Player{}}, nil
}

// Status returns how far it has come.
func (t *Tournament) Status() Status {
	switch {
	case t.IsSpent() && t.Unfinished() == 0:
		return Finished
	case t.Round == 0:
		return Open
	default:
		return Playing
	}
}

// IsSpent reports whether nothing more will be paired.
func (t *Tournament) IsSpent() bool {
	return t.Ended || t.Format != Arena && t.Round > 0 && t.Round >= t.Rounds
}

// Unfinished counts the pairings that have no result.
func (t *Tournament) Unfinished() (n int) {
	for i := range t.Pairings {
		if t.Pairings[i].Result == "" {
			n++
		}
	}
	return n
}

// Player returns the player with a number, or nil.
func (t *Tournament) Player(number int) *Player {
	if number < 1 || number > len(t.Players) {
		return nil
	}
	return &t.Players[number-1]
}

// Named returns the number of the player with a name, or 0.
func (t *Tournament) Named(name string) int {
	return 1 + slices.IndexFunc(t.Players, func(p Player) bool { return club.SameName(table.OneLine(name))(p.Name) })
}

// Enter adds a player, and returns their number. One who is late is paired from the next round on,
// with no points. A round robin that has begun has room for one only in place of its bye.
func (t *Tournament) Enter(name string, member int, now table.Millis) (int, error) {
	name, err := club.PersonsName(name)
	most, seat := MaxPlayers, slices.Index(t.Seats, Bye)
	if t.Format == RoundRobin {
		most = MaxRoundRobin
	}
	switch {
	case err != nil:
		return 0, err
	case t.IsSpent():
		return 0, message.Wrap(table.ErrRefused, "tournaments.no-more-rounds")
	case t.Named(name) != 0:
		return 0, message.Wrap(table.ErrRefused, "clubs.name-taken", "Name", name)
	case len(t.Players) >= most:
		return 0, message.Wrap(table.ErrRefused, "tournaments.full", "Limit", most)
	case t.Seats != nil && seat < 0:
		return 0, message.Wrap(table.ErrRefused, "tournaments.round-robin-begun")
	}
	if t.Players = append(t.Players, Player{Name: name, Member: member, Free: now}); seat >= 0 {
		t.Seats[seat] = len(t.Players)
	}
	return len(t.Players), nil
}

var errNoPlayer = message.Wrap(storage.ErrNotFound, "tournaments.no-player")

// Rename changes a player's name, though not in the games that have been made.
func (t *Tournament) Rename(number int, name string) error {
	name, err := club.PersonsName(name)
	switch other := t.Named(name); {
	case t.Player(number) == nil:
		return errNoPlayer
	case err != nil:
		return err
	case other != 0 && other != number:
		return message.Wrap(table.ErrRefused, "clubs.name-taken", "Name", name)
	}
	t.Player(number).Name = name
	return nil
}

// Withdraw keeps a player out of the pairings from now on, or lets them back in. A game in play goes on.
func (t *Tournament) Withdraw(number int, withdrawn bool, now table.Millis) error {
	p := t.Player(number)
	if p == nil {
		return errNoPlayer
	}
	if p.Withdrawn != withdrawn {
		p.Withdrawn, p.Free = withdrawn, now
	}
	return nil
}

// Pause stops every clock, the tournament's own among them, or starts them again.
func (t *Tournament) Pause(paused bool, now table.Millis) {
	if paused == t.Paused {
		return
	}
	if !paused && t.Until != 0 {
		t.Until += now - t.PausedAt
	}
	t.Paused, t.PausedAt = paused, now
}

// End pairs no more. The games in play go on, and count.
func (t *Tournament) End() { t.Ended, t.Until = true, 0 }

// CallOff is [Tournament.End] with nothing for the games in play.
func (t *Tournament) CallOff() {
	t.End()
	for i := range t.Pairings {
		t.Pairings[i].Result = cmp.Or(t.Pairings[i].Result, BothAbsent)
	}
}

// Left returns how long it is until an arena ends or the next round starts by itself, or 0.
func (t *Tournament) Left(now table.Millis) table.Millis {
	switch {
	case t.Until == 0:
		return 0
	case t.Paused:
		now = t.PausedAt
	}
	return max(t.Until-now, 1)
}

// Latest returns a player's last pairing, or nil.
func (t *Tournament) Latest(player int) *Pairing {
	for i := len(t.Pairings) - 1; i >= 0; i-- {
		if p := &t.Pairings[i]; p.White == player || p.Black == player {
			return p
		}
	}
	return nil
}
