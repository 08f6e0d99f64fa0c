package server

import (
	"cmp"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/text/message"
)

// How many wrong guesses may come at once, and how soon each is forgiven. A device's allowance is the
// smaller, so that one child can't use up a school's. An address's holds whoever throws their cookie away.
const (
	deviceGuesses, deviceGuessGap   = 10, 30 * time.Second
	addressGuesses, addressGuessGap = 200, 10 * time.Second
	rememberedGuessers              = 10_000
)

// Any use of a secret costs a slow hash, or a row. A whole school may sign in at once.
const secretsAtOnce, secretGap = 1000, 200 * time.Millisecond

// guesses holds the allowances of the devices that have lately tried a secret.
type guesses struct {
	devices *lru.Cache[storage.Hash, *rate.Limiter]
}

func newGuesses() guesses {
	devices, _ := lru.New[storage.Hash, *rate.Limiter](rememberedGuessers) // the size is valid
	return guesses{devices}
}

// try checks a secret, if the visitor may still guess. Only one that is short enough to guess
// counts against the address: so cards, phrases and QR codes work whatever the neighbours do.
func (g guesses) try(v *visitor, guessable bool, check func() error) error {
	own := rate.NewLimiter(rate.Every(deviceGuessGap), deviceGuesses)
	if earlier, known, _ := g.devices.PeekOrAdd(v.device().Key, own); known {
		own = earlier
	}
	problem := exhausted(own, message.New("server.device-guesses"))
	if guessable {
		problem = cmp.Or(problem, exhausted(v.client.guesses, message.New("server.address-guesses")))
	}
	if problem == nil {
		problem = v.client.useSecret()
	}
	if problem != nil {
		return problem
	}
	err := check()
	if errors.Is(err, club.ErrForbidden) {
		// These go into debt, so that guesses sent all at once are paid for too.
		if own.Reserve(); guessable {
			v.client.guesses.Reserve()
		}
	}
	return err
}
