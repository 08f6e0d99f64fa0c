package server

import (
	"context"
	"sync"
	"time"
)

// A sweep reads a line about every game, so they are as rare as the setting allows.
const sweepsInALifetime, longestSweepGap = 10, 24 * time.Hour

// sweepAbandoned deletes what [Config.KeepAbandoned] says to, at once and from then on, until stop is called.
func (s *Server) sweepAbandoned() (stop func()) {
	keep := s.config.KeepAbandoned
	if keep == 0 {
		return func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	var sweeping sync.WaitGroup
	sweeping.Go(func() {
		for ctx.Err() == nil {
			games, err := s.store.DeleteAbandoned(ctx, time.Now().Add(-keep))
			if games > 0 {
				s.log.Info("deleted what was abandoned", "games", games)
			}
			if err != nil && ctx.Err() == nil {
				s.log.Error("abandoned games could not be deleted", "cause", err)
			}
			select {
			case <-time.After(min(keep/sweepsInALifetime, longestSweepGap)):
			case <-ctx.Done():
			}
		}
	})
	return func() {
		cancel()
		sweeping.Wait()
	}
}
