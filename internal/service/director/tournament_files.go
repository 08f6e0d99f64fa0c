package director

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/pgn"
)

// WriteStandings writes a tournament's standings as CSV.
func (d *Director) WriteStandings(ctx context.Context, w io.Writer, id string, c Caller) error {
	t, _, err := d.readTournament(ctx, id, c)
	if err != nil {
		return err
	}
	// The byte order mark tells a spreadsheet how to read the names.
	rows := [][]string{{"\uFEFFrank", "name", "points", "played", "wins", "buchholz", "sonneborn_berger", "withdrawn"}}
	for _, s := range t.value.Standings() {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), plain.Cell(s.Name), fmt.Sprint(s.Points), strconv.Itoa(s.Played), strconv.Itoa(s.Wins),
			fmt.Sprint(s.Buchholz), fmt.Sprint(s.Sonneborn), strconv.FormatBool(s.Withdrawn),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteGames writes the games that a tournament has had on screen as PGN, those in play as a spectator has seen them.
func (d *Director) WriteGames(ctx context.Context, w io.Writer, id string, c Caller, server string) error {
	t, _, err := d.readTournament(ctx, id, c)
	if err != nil {
		return err
	}
	out := pgn.NewWriter(w)
	for _, p := range t.value.Pairings {
		if p.Game == "" {
			continue
		}
		g, err := d.host.Record(ctx, p.Game)
		if errors.Is(err, host.ErrNoGame) || errors.Is(err, table.ErrRefused) { // deleted, or it no longer replays
			continue
		} else if err != nil {
			return err
		}
		if g.SetTag("Site", server+"/g/"+p.Game); p.Result != "" && p.Result != tournament.Result(g.Result) {
			g.SetTag("TournamentResult", string(p.Result))
		}
		if err := out.Write(g); err != nil {
			return err
		}
	}
	return nil
}
