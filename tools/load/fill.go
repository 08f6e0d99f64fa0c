package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	mathrand "math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
)

const (
	// The finished games are copies of a few that are really played, each for up to so many actions.
	originals      = 30
	actionsPerGame = 80
	copiesAtOnce   = 500
)

// fill makes the database, with finished games in it.
func (p plan) fill() (err error) {
	ctx := context.Background()
	db, err := store.Open(ctx, p.db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	h := host.New(host.Config{Store: db, Log: slog.Default(), Idle: time.Minute})
	defer func() { err = errors.Join(err, h.Close()) }()

	played := make([]storage.Game, min(originals, p.finished))
	for i := range played {
		if played[i], err = playOut(ctx, h, p.rules[i%len(p.rules)]); err != nil {
			return err
		}
	}
	var copies []storage.Change
	for i := len(played); i < p.finished; i++ {
		original := played[i%len(played)]
		c := storage.Change{ID: strings.ToLower(rand.Text()[:12]), Events: original.Events, Summary: original.Summary, Over: true}
		for _, seat := range []string{"white", "black"} {
			c.Keys = append(c.Keys, storage.Key{Seat: seat, Token: storage.HashOf(rand.Text()), Profile: storage.HashOf(rand.Text())})
		}
		if copies = append(copies, c); len(copies) == copiesAtOnce || i == p.finished-1 {
			if err := db.Save(ctx, copies...); err != nil {
				return err
			}
			copies = copies[:0]
		}
	}
	if info, err := os.Stat(p.db); err == nil {
		fmt.Printf("%d finished games take %d MB\n", p.finished, info.Size()/1e6)
	}
	return nil
}

func playOut(ctx context.Context, h *host.Host, preset string) (g storage.Game, err error) {
	set, err := rules.Parse([]byte(preset))
	if err != nil {
		return g, err
	}
	ticket, err := h.Create(ctx, host.Order{Rules: set, Opponent: table.Here}, host.Visitor{Key: rand.Text(), Profile: store.NewProfile()})
	if err != nil {
		return g, err
	}
	v, err := h.View(ctx, ticket.ID, ticket.Token, table.Nothing)
	for err == nil && v.Status != table.Over {
		if v.Seq < actionsPerGame {
			v, err = h.Act(ctx, ticket.ID, ticket.Token, v.Seq, v.Legal[mathrand.IntN(len(v.Legal))], table.Nothing)
		} else {
			v, err = h.Do(ctx, ticket.ID, ticket.Token, (*table.Table).Resign)
		}
	}
	if err != nil {
		return g, err
	}
	return h.Store.Load(ctx, ticket.ID, 0)
}
