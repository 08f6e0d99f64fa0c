package director

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
)

// awaited is a game whose result is yet to be counted.
type awaited struct {
	store.Awaited
	summary *table.Summary // nil if the game has been deleted
	order   order
}

func (g *awaited) isOver() bool { return g.summary == nil || g.summary.Status == table.Over }

// overview is nil if the game has been deleted.
func (g *awaited) overview() *table.Overview {
	if g.summary == nil {
		return nil
	}
	return &g.summary.Overview
}

func (d *Director) awaited(ctx context.Context, document string) ([]*awaited, error) {
	stored, err := d.store.Awaited(ctx, document)
	games := make([]*awaited, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		if games[i] = (&awaited{Awaited: stored[i]}); stored[i].Summary != nil {
			err = json.Unmarshal(stored[i].Summary, &games[i].summary)
		}
	}
	return games, err
}

// LiveGame is a game in play, as anyone may see it.
type LiveGame struct {
	ID string `json:"id"`
	table.Overview
	Clocks *table.TimeLeft `json:"clocks,omitempty"`
}

// Wall is the games in play in a club or a tournament.
type Wall struct {
	Games []LiveGame `json:"games" doc:"Those of tournaments by board, and then the others, the newest first."`
	More  int        `json:"more" doc:"How many more there are."`
}

func (d *Director) wall(ctx context.Context, document string, limit int) (Wall, error) {
	games, err := d.awaited(ctx, document)
	if err != nil {
		return Wall{}, err
	}
	games = slices.DeleteFunc(games, (*awaited).isOver)
	slices.SortStableFunc(games, func(a, b *awaited) int {
		first, second := a.summary.Occasion.Board, b.summary.Occasion.Board
		if first == 0 || second == 0 {
			return second - first
		}
		return first - second
	})
	wall := Wall{[]LiveGame{}, max(len(games)-limit, 0)}
	for _, g := range games[:min(len(games), limit)] {
		wall.Games = append(wall.Games, LiveGame{g.Game, g.summary.Overview, g.summary.TimeLeft(d.now())})
	}
	return wall, nil
}
