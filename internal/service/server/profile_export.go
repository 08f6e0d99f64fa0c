package server

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"time"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/pgn"
)

const zipType = "application/zip"

// exportProfile packs the games as PGN, each rule set and lab report as a file, and the rest as JSON.
func (s *Server) exportProfile(ctx context.Context, _ *struct{}) (*api.FileReply, error) {
	var failed [3]error
	var all struct {
		Profile
		Games      []host.Listing `json:"games"`
		Companions []host.Listing `json:"companions"`
	}
	owner := api.ProfileOf(ctx)
	all.Profile, failed[0] = s.profile(ctx)
	all.Games, failed[1] = s.host.Games(ctx, owner, false, math.MaxInt32, 0)
	all.Companions, failed[2] = s.host.Games(ctx, owner, true, math.MaxInt32, 0)
	sets, err := s.store.RuleSets(ctx, owner)
	runs, unread := s.store.LabRuns(ctx, owner)
	err = cmp.Or(err, unread, cmp.Or(failed[:]...))

	var file bytes.Buffer
	packer := zip.NewWriter(&file)
	add := func(name string, write func(io.Writer) error) {
		var w io.Writer
		if err == nil {
			w, err = packer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		}
		if err == nil {
			err = write(w)
		}
	}
	add("profile.json", func(w io.Writer) error { return json.NewEncoder(w).Encode(all) })
	add("games.pgn", func(w io.Writer) error { return s.writeGames(ctx, w, all.Games) })
	for _, saved := range sets {
		add("rules/"+saved.ID+".toml", func(w io.Writer) error {
			_, err := io.WriteString(w, saved.Rules.TOML())
			return err
		})
	}
	for _, listed := range runs {
		add("lab/"+listed.ID+".json", func(w io.Writer) error {
			run, err := s.api.LabRun(ctx, listed.ID)
			return cmp.Or(err, json.NewEncoder(w).Encode(run))
		})
	}
	err = cmp.Or(err, packer.Close())
	return &api.FileReply{Type: zipType, Disposition: `attachment; filename="houserook-profile.zip"`, Body: file.Bytes()}, err
}

// writeGames leaves out a game that no longer replays.
func (s *Server) writeGames(ctx context.Context, w io.Writer, games []host.Listing) error {
	out := pgn.NewWriter(w)
	for _, listed := range games {
		g, err := s.host.Record(ctx, listed.ID)
		if err == nil {
			g.SetTag("Site", visitorOf(ctx).About().URL+"/g/"+listed.ID)
			err = out.Write(g)
		}
		if err != nil && !errors.Is(err, table.ErrRefused) {
			return err
		}
	}
	return nil
}
