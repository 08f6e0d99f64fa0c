package tournament

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/houserook/houserook/internal/club/pairing"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

const (
	// roundGap is the rest between rounds that start by themselves.
	roundGap table.Millis = 30_000
	// In an arena a player has arenaRest to look at a finished game. After arenaPatience
	// more with nobody else free, they meet their last opponent again, or the computer.
	arenaRest     table.Millis = 4000
	arenaPatience table.Millis = 15_000
)

// NextRound pairs a round, or starts an arena. It returns the pairings that need games, which a wooden round has none of.
func (t *Tournament) NextRound(wooden bool, now table.Millis) ([]*Pairing, error) {
	present := t.entrants(func(_ int, p *Player) bool { return !p.Withdrawn })
	switch unfinished := t.Unfinished(); {
	case t.IsSpent():
		return nil, message.Wrap(table.ErrRefused, "tournaments.no-more-rounds")
	case t.Paused:
		return nil, message.Wrap(table.ErrRefused, "tournaments.paused")
	case t.Format == Arena && (t.Round > 0 || wooden):
		return nil, message.Wrap(table.ErrRefused, "tournaments.arena-has-no-rounds")
	case unfinished > 0:
		return nil, message.Wrap(table.ErrRefused, "tournaments.unfinished", "Count", unfinished)
	case len(present) < 2:
		return nil, message.Wrap(table.ErrRefused, "tournaments.too-few")
	}
	var pairs []pairing.Pair
	switch t.Format {
	case Arena:
		t.Round, t.Until = 1, now+table.Millis(t.Minutes)*60_000
		for i := range t.Players {
			t.Players[i].Free = now
		}
		return t.pairArena(now), nil
	case RoundRobin:
		pairs = t.roundRobin(present)
	default:
		var possible bool
		if pairs, possible = pairing.Swiss(present); !possible {
			return nil, message.Wrap(table.ErrRefused, "tournaments.all-have-met")
		}
		t.Rounds = cmp.Or(t.Rounds, min(bits.Len(uint(len(present)-1))+1, len(present)-1+len(present)%2))
	}
	t.Round, t.Until = t.Round+1, 0
	return t.add(pairs, 1, wooden), nil
}

// roundRobin gives a bye to anyone whose opponent has withdrawn.
func (t *Tournament) roundRobin(present []pairing.Entrant) (pairs []pairing.Pair) {
	if t.Seats == nil {
		t.Seats = make([]int, len(present)+len(present)%2)
		for i, e := range present {
			t.Seats[i] = e.ID
		}
		t.Rounds = len(t.Seats) - 1
	}
	var byes []pairing.Pair
	for _, pair := range pairing.RoundRobin(t.Seats, t.Round) {
		here := slices.DeleteFunc([]int{pair.White, pair.Black}, func(n int) bool { return n == Bye || t.Player(n).Withdrawn })
		if len(here) == 2 {
			pairs = append(pairs, pair)
		} else if len(here) == 1 {
			byes = append(byes, pairing.Pair{White: here[0], Black: Bye})
		}
	}
	return append(pairs, byes...)
}

// add numbers some pairs from a board on, and returns those that need games.
func (t *Tournament) add(pairs []pairing.Pair, board int, wooden bool) (games []*Pairing) {
	first := len(t.Pairings)
	for i, pair := range pairs {
		p := Pairing{Round: t.Round, Board: board + i, White: pair.White, Black: pair.Black}
		if p.Black == Bye && t.Computer > 0 && !wooden {
			p.Black = Computer
		} else if p.Black == Bye {
			p.Result = BlackAbsent
		}
		t.Pairings = append(t.Pairings, p)
	}
	for i := first; i < len(t.Pairings) && !wooden; i++ {
		if t.Pairings[i].Result == "" {
			games = append(games, &t.Pairings[i])
		}
	}
	return games
}

// entrants returns some of the players, with their histories. A game with the computer counts as a bye.
func (t *Tournament) entrants(keep func(number int, p *Player) bool) []pairing.Entrant {
	all := make([]pairing.Entrant, len(t.Players))
	for i := range all {
		all[i].ID = i + 1
	}
	for _, p := range t.Pairings {
		for side, players := range [...][2]int{{p.White, p.Black}, {p.Black, p.White}} {
			if players[0] <= 0 {
				continue
			}
			e := &all[players[0]-1]
			e.HalfPoints, e.Opponents = e.HalfPoints+halfPoints[p.Result][side], append(e.Opponents, max(players[1], Bye))
			if p.Result.Played() {
				e.Whites = append(e.Whites, side == 0)
			}
		}
	}
	return slices.DeleteFunc(all, func(e pairing.Entrant) bool { return !keep(e.ID, t.Player(e.ID)) })
}

// Advance does what has come due by itself, and returns the pairings that need games.
func (t *Tournament) Advance(now table.Millis) []*Pairing {
	switch {
	case t.Round == 0 || t.Paused || t.IsSpent():
	case t.Format == Arena && (now >= t.Until || len(t.Pairings) >= maxPairings):
		t.End()
	case t.Format == Arena:
		return t.pairArena(now)
	case !t.Auto || t.Unfinished() > 0:
	case t.Until == 0:
		t.Until = now + roundGap
	case now >= t.Until:
		games, err := t.NextRound(false, now)
		if err != nil { // what to do then is for the organiser to say
			t.Auto, t.Until = false, 0
		}
		return games
	}
	return nil
}

// Due returns when [Tournament.Advance] next has something to do, unless a game ends or someone acts before then.
func (t *Tournament) Due(now table.Millis) (due table.Millis, ever bool) {
	if t.Paused || t.IsSpent() || t.Until == 0 {
		return 0, false
	}
	due, busy := t.Until, t.busy()
	for i, p := range t.Players {
		for _, moment := range [...]table.Millis{p.Free, p.Free + arenaPatience} {
			if t.Format == Arena && !p.Withdrawn && !busy[i+1] && moment > now {
				due = min(due, moment)
			}
		}
	}
	return due, true
}

func (t *Tournament) busy() map[int]bool {
	busy := map[int]bool{}
	for _, p := range t.Pairings {
		if p.Result == "" {
			busy[p.White], busy[p.Black] = true, true
		}
	}
	return busy
}

func (t *Tournament) pairArena(now table.Millis) []*Pairing {
	busy := t.busy()
	since := func(moment table.Millis) []pairing.Entrant {
		return t.entrants(func(n int, p *Player) bool { return !p.Withdrawn && !busy[n] && p.Free <= moment })
	}
	seat := func(pairs []pairing.Pair) []pairing.Pair {
		for _, pair := range pairs {
			busy[pair.White], busy[pair.Black] = true, true
		}
		return pairs
	}
	pairs := seat(pairing.Arena(since(now), false))
	pairs = append(pairs, seat(pairing.Arena(since(now-arenaPatience), true))...)
	if left := since(now - arenaPatience); len(left) > 0 && t.Computer > 0 {
		pairs = append(pairs, pairing.Pair{White: left[0].ID, Black: Bye})
	}
	return t.add(pairs, len(t.Pairings)+1, false)
}
