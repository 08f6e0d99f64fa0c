package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/houserook/houserook/pgn"
)

const (
	pgnType   = "application/x-chess-pgn"
	pgnUpload = "/pgn"
	// maxUpload is the size of a PGN file that may be sent: thousands of ordinary games.
	maxUpload = 4 << 20
)

// pgnRoutes take games out of the server, and read files for the page.
func (s *Server) pgnRoutes() {
	export := secured(operation(http.MethodGet, "/games/{id}/pgn", "exportGame",
		"Download a game: whole once it is over, and until then as far as this seat has seen it"), "seat", "")
	route(s, givingFile(export, pgnType, http.StatusUnauthorized, http.StatusNotFound, http.StatusConflict), s.exportGame)
	write := operation(http.MethodPost, pgnUpload+"/export", "writePGN", "Write a tree of moves as PGN")
	route(s, givingFile(write, pgnType, http.StatusUnprocessableEntity), writePGN)

	turns := semaphore.NewWeighted(1)
	route(s, operation(http.MethodPost, pgnUpload, "readPGN", "Check a PGN file, and list its games"), inTurn(turns, listPGN))
	route(s, operation(http.MethodPost, pgnUpload+"/game", "openPGN", "Read the first game of a PGN file as a record and a tree of moves"), inTurn(turns, openPGN))
}

// sendingTime is how long a body of some size may take to arrive: enough for a line of 64 kbit/s that stalls now and then.
func sendingTime(size int64) time.Duration {
	const bytesASecond = 8000
	return 30*time.Second + time.Duration(size/bytesASecond)*time.Second
}

// bodyLimit returns the most bytes that a request to a path may send.
func (s *Server) bodyLimit(path string) int64 {
	if strings.HasPrefix(path, apiRoot+pgnUpload) {
		return max(maxUpload, s.config.Limits.Body)
	}
	return s.config.Limits.Body
}

func (s *Server) exportGame(ctx context.Context, in *byID) (*fileReply, error) {
	g, err := s.host.Export(ctx, in.ID, tokenOf(ctx))
	if err != nil {
		return nil, err
	}
	g.SetTag("Site", s.about(visitorOf(ctx).request).URL+"/g/"+in.ID)
	return download(g, in.ID, http.StatusConflict)
}

// download writes a game as a file, or refuses with a status.
func download(g *pgn.Game, name string, refusal int) (*fileReply, error) {
	var text bytes.Buffer
	if err := pgn.NewWriter(&text).Write(g); err != nil {
		return nil, newProblem(refusal, "this game can't be exported: "+err.Error())
	}
	return &fileReply{pgnType + "; charset=utf-8", fmt.Sprintf(`attachment; filename="houserook-%s.pgn"`, name), text.Bytes()}, nil
}
