package host

import (
	"crypto/hmac"
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"math/rand/v2"
	"strings"

	"github.com/houserook/houserook/game"
)

const (
	// A game's id has 60 random bits: all that a spectator needs, and too many to guess.
	idLength = 12
	// Tokens and invites have 130 bits.
	secretLength = 26
)

// NewID returns an id for a game, or for anything else that a link alone lets people see.
func NewID() string { return strings.ToLower(cryptorand.Text()[:idLength]) }

// TrimLink drops what follows a link in a sentence, and so may be taken for the end of its id or secret.
func TrimLink(end string) string { return strings.TrimRight(end, ".,;:!?)]>\"'…。") }

// derive makes one secret from another, so that a secret stored only as a hash
// can be handed out again to whoever holds its parent.
func derive(parent, purpose string) string {
	mac := hmac.New(sha256.New, []byte(parent))
	mac.Write([]byte(purpose))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))[:secretLength]
}

func inviteOf(token string) string { return derive(token, "invite") }

func tokenOf(deviceKey, playerID string) string { return derive(deviceKey, "seat "+playerID) }

// secretSource is crypto/rand as a [rand.Source].
type secretSource struct{}

func (secretSource) Uint64() uint64 {
	var bytes [8]byte
	cryptorand.Read(bytes[:]) //nolint:errcheck // it never returns an error
	return binary.LittleEndian.Uint64(bytes[:])
}

func secretRand() *rand.Rand { return rand.New(secretSource{}) }

func secretDice(g *game.Game) string { return g.Roll(secretRand()) }
