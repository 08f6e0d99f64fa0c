//go:build unix

package faults

import (
	"errors"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

var rounds = flag.Int("rounds", 4, "how many times to kill the server")

// underLoad lets every player play, calls fault once so many actions have been
// acknowledged, and returns why each player stopped.
func underLoad(t *testing.T, p *process, players []*player, actions int64, fault func()) []error {
	t.Helper()
	var count atomic.Int64
	enough, stopped := make(chan struct{}), make(chan struct{}, len(players))
	errs := make([]error, len(players))
	var playing sync.WaitGroup
	for i, pl := range players {
		playing.Go(func() {
			errs[i] = pl.play(t.Context(), p, func() {
				if count.Add(1) == actions {
					close(enough)
				}
			})
			stopped <- struct{}{}
		})
	}
	select {
	case <-enough:
		// So that the fault falls anywhere in a commit, not just after one.
		time.Sleep(rand.N(5 * time.Millisecond))
		fault()
	case <-stopped:
		p.kill()
		playing.Wait()
		t.Fatal("a player stopped before the fault:", errors.Join(errs...), &p.stderr)
	}
	playing.Wait()
	return errs
}

// audit checks the last so many of each player's games, and counts the actions saved but not acknowledged.
func audit(t *testing.T, p *process, players []*player, last int) (unacknowledged int) {
	t.Helper()
	for _, pl := range players {
		for _, g := range pl.games[max(len(pl.games)-last, 0):] {
			saved, err := g.kept(p)
			if err != nil {
				t.Fatalf("%s game %s: %v", pl.preset, g.ID, err)
			}
			if saved {
				unacknowledged++
			}
		}
	}
	return unacknowledged
}

const allGames = 1 << 30

func TestKillingTheServerLosesNoAcknowledgedAction(t *testing.T) {
	db, players := filepath.Join(t.TempDir(), "games.db"), newPlayers(20)
	p, unacknowledged := serve(t, db), 0
	for range *rounds {
		for _, err := range underLoad(t, p, players, 50+rand.Int64N(300), p.kill) {
			if problem, refused := errors.AsType[*api.Problem](err); refused {
				t.Fatal("an action was refused:", problem)
			}
		}
		p = serve(t, db)
		unacknowledged += audit(t, p, players, 2)
	}
	audit(t, p, players, allGames)

	games, actions := 0, 0
	for _, pl := range players {
		for _, g := range pl.games {
			games, actions = games+1, actions+len(g.actions)
		}
	}
	t.Logf("%d kills, %d games, %d acknowledged actions, and %d saved but not acknowledged at a kill", *rounds, games, actions, unacknowledged)
}

func TestSIGTERMAnswersWhatItSavesAndStopsCleanly(t *testing.T) {
	db, players := filepath.Join(t.TempDir(), "games.db"), newPlayers(10)
	p := serve(t, db)
	underLoad(t, p, players, 100, func() { expect.OK(t, p.Process.Signal(syscall.SIGTERM)) })
	if err := p.Wait(); err != nil {
		t.Fatal(err, &p.stderr)
	}
	if left, _ := filepath.Glob(db + "-*"); len(left) > 0 {
		t.Error("the database was not closed:", left)
	}
	if n := audit(t, serve(t, db), players, allGames); n > 0 {
		t.Errorf("%d actions were saved, and their players not told", n)
	}
}
