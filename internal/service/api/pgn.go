package api

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/pgn"
)

const (
	// PGNType is the media type of games as text.
	PGNType   = "application/x-chess-pgn"
	pgnUpload = "/pgn"
	// OfflineGames is where a server takes the games that a browser has kept, which may be as large.
	OfflineGames = "/offline-games"
	// MaxUpload is the size of a PGN file that may be sent: thousands of ordinary games.
	MaxUpload = 4 << 20
)

// pgnRoutes take games out of the server, and read files for the page.
func (a *API) pgnRoutes() {
	export := Secured(Operation(http.MethodGet, "/games/{id}/pgn", "exportGame",
		"Download a game: whole once it is over, and until then as far as this seat has seen it"), "seat", "")
	Route(a, GivingFile(export, PGNType, http.StatusUnauthorized, http.StatusNotFound, http.StatusConflict), a.exportGame)
	write := Operation(http.MethodPost, pgnUpload+"/export", "writePGN", "Write a tree of moves as PGN")
	Route(a, GivingFile(write, PGNType, http.StatusUnprocessableEntity), writePGN)

	turns := semaphore.NewWeighted(1)
	Route(a, Operation(http.MethodPost, pgnUpload, "readPGN", "Check a PGN file, and list its games"), inTurn(turns, listPGN))
	Route(a, Operation(http.MethodPost, pgnUpload+"/game", "openPGN", "Read the first game of a PGN file as a record and a tree of moves"), inTurn(turns, openPGN))
}

// SendingTime is how long a body of some size may take to arrive: enough for a line of 64 kbit/s that stalls now and then.
func SendingTime(size int64) time.Duration {
	const bytesASecond = 8000
	return 30*time.Second + time.Duration(size/bytesASecond)*time.Second
}

// BodyLimit returns the most bytes that a request to a path may send.
func (a *API) BodyLimit(path string) int64 {
	if strings.HasPrefix(path, Root+pgnUpload) || path == Root+OfflineGames {
		return max(MaxUpload, a.Body)
	}
	return a.Body
}

func (a *API) exportGame(ctx context.Context, in *ByID) (*FileReply, error) {
	g, err := a.Host.Export(ctx, in.ID, TokenOf(ctx))
	if err != nil {
		return nil, err
	}
	g.SetTag("Site", CallerOf(ctx).About().URL+"/g/"+in.ID)
	return download(g, in.ID, http.StatusConflict)
}

// download writes a game as a file, or refuses with a status.
func download(g *pgn.Game, name string, refusal int) (*FileReply, error) {
	var text bytes.Buffer
	if err := pgn.NewWriter(&text).Write(g); err != nil {
		return nil, Refuse(refusal, message.New("pgn.no-export", "Cause", err))
	}
	return &FileReply{PGNType + "; charset=utf-8", fmt.Sprintf(`attachment; filename="houserook-%s.pgn"`, name), text.Bytes()}, nil
}
