package server

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
)

// duel plays random moves as White against the computer, until the game or ctx ends.
// It returns the last view, and the longest wait for a reply.
func (s *site) duel(ctx context.Context, level int, clock string) (v table.View, slowest time.Duration) {
	player := s.visitor().create(object{"opponent": "computer", "colour": "white", "level": level, "clock": clock})
	dice := rand.New(rand.NewPCG(uint64(level), 1))
	for v = player.look(); v.Status != table.Over && ctx.Err() == nil; {
		asked := time.Now()
		v = player.act(v.Seq, v.Legal[dice.IntN(len(v.Legal))]).view()
		for ; v.ToAct == game.Black && ctx.Err() == nil; v = player.look() {
			time.Sleep(time.Duration(level*level) * 2 * time.Millisecond)
		}
		slowest = max(slowest, time.Since(asked))
	}
	return v, slowest
}

func (s *site) timeReview(record []string) time.Duration {
	began := time.Now()
	for part := (api.Review{}); part.Next < len(record); {
		s.visitor().call(http.MethodPost, "/reviews", object{"actions": record, "from": part.Next}).into(&part)
	}
	return time.Since(began)
}

// BenchmarkBesideLongSearches keeps four level-8 games and a level-8 lab run going. Beside
// them it plays 15-second games against levels 1 and 8, and times a review against one made alone.
func BenchmarkBesideLongSearches(b *testing.B) {
	s := start(b, func(c *Config) { c.Player = bot.Choose })
	reviewed, _ := s.duel(b.Context(), 3, "")
	alone := s.timeReview(reviewed.Record)

	ctx, stop := context.WithCancel(b.Context())
	var games sync.WaitGroup
	defer games.Wait()
	defer stop()
	s.visitor().startLab(object{"kind": "report", "rules": "chess", "level": 8, "games": 20, "seed": 1})
	for range 4 {
		games.Go(func() {
			for ctx.Err() == nil {
				s.duel(ctx, 8, "")
			}
		})
	}

	var beside, slowest time.Duration
	flags := 0
	for b.Loop() {
		for _, level := range []int{1, 1, 8} {
			end, wait := s.duel(ctx, level, "0.25+0")
			if level == 1 {
				slowest = max(slowest, wait)
			}
			if end.Reason == "timeout" {
				flags++
			}
		}
		beside += s.timeReview(reviewed.Record)
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "ms/slowest-level-1-reply")
	b.ReportMetric(beside.Seconds()/float64(b.N)/alone.Seconds(), "review/alone")
	b.ReportMetric(float64(flags), "losses-on-time")
}
