package tournament

import (
	"cmp"
	"slices"
)

// Standing is one player's line in the table.
type Standing struct {
	Rank      int     `json:"rank" doc:"Players whom no tie-break parts share one."`
	Player    int     `json:"player"`
	Name      string  `json:"name"`
	Points    float64 `json:"points"`
	Played    int     `json:"played" doc:"Games, without byes and defaults."`
	Wins      int     `json:"wins" doc:"Of those games."`
	Buchholz  float64 `json:"buchholz" doc:"The opponents' points. A round with no opponent counts the player's own."`
	Sonneborn float64 `json:"sonneborn_berger" doc:"The same, each times the score against them."`
	Withdrawn bool    `json:"withdrawn,omitempty"`

	direct float64 // the points against those with the same points
}

// Standings ranks the players by points, and then by tie-breaks. A Swiss has Buchholz, Sonneborn-Berger and
// wins; a round robin the games between the tied, Sonneborn-Berger and wins; an arena wins, and then fewer games.
func (t *Tournament) Standings() []Standing {
	all := make([]Standing, len(t.Players))
	for i, p := range t.Players {
		all[i] = Standing{Player: i + 1, Name: p.Name, Withdrawn: p.Withdrawn}
	}
	t.eachResult(all, func(own, _ *Standing, score float64, played bool) {
		if own.Points += score; played {
			own.Played++
			own.Wins += int(score)
		}
	})
	t.eachResult(all, func(own, other *Standing, score float64, _ bool) {
		own.Buchholz += other.Points
		if own.Sonneborn += score * other.Points; other != own && other.Points == own.Points {
			own.direct += score
		}
	})
	slices.SortStableFunc(all, t.compare)
	for i := range all {
		if all[i].Rank = i + 1; i > 0 && t.compare(all[i-1], all[i]) == 0 {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all
}

// eachResult visits each side of each finished pairing. Where no person was played, other is the player's own line.
func (t *Tournament) eachResult(all []Standing, visit func(own, other *Standing, score float64, played bool)) {
	for _, p := range t.Pairings {
		if p.Result == "" {
			continue
		}
		white, black := p.Result.Scores()
		first, played := &all[p.White-1], p.Result.Played() && p.Black != Bye
		switch {
		case p.Black <= 0:
			visit(first, first, white, played)
		case played:
			visit(first, &all[p.Black-1], white, true)
			visit(&all[p.Black-1], first, black, true)
		default:
			visit(first, first, white, false)
			visit(&all[p.Black-1], &all[p.Black-1], black, false)
		}
	}
}

func (t *Tournament) compare(a, b Standing) int {
	points, sonneborn, wins := cmp.Compare(b.Points, a.Points), cmp.Compare(b.Sonneborn, a.Sonneborn), b.Wins-a.Wins
	switch t.Format {
	case Arena:
		return cmp.Or(points, wins, a.Played-b.Played)
	case RoundRobin:
		return cmp.Or(points, cmp.Compare(b.direct, a.direct), sonneborn, wins)
	default:
		return cmp.Or(points, cmp.Compare(b.Buchholz, a.Buchholz), sonneborn, wins)
	}
}
