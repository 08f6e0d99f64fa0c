package server

import (
	"context"
	"crypto/rand"
	"net/http"
	"regexp"
	"time"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
)

const (
	// deviceLife is the longest that browsers keep a cookie. Loading the page renews it.
	deviceLife = 400 * 24 * time.Hour
)

// deviceKeyForm refuses a key too short to be a secret, since tokens are derived from it.
var deviceKeyForm = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// visitor is who made a request: the server's [api.Caller].
type visitor struct {
	server  *Server
	request *http.Request
	header  http.Header // the reply's
	client  *client
	key     string
	// profile is found for the routes that say that they take the device's cookie.
	profile storage.Profile
}

func visitorOf(ctx context.Context) *visitor { return api.CallerOf(ctx).(*visitor) }

func (v *visitor) Seated() host.Visitor {
	return host.Visitor{Key: v.deviceKey(), Profile: v.device().Profile}
}

func (v *visitor) Spend() error {
	if problem := spend(v.client.games, message.New("server.many-games")); problem != nil {
		return problem
	}
	return nil
}

// RefuseHelp closes the computer's help, in any game and for any position, to someone whose tournament game is in play.
func (v *visitor) RefuseHelp(ctx context.Context) error {
	playing, err := v.server.store.PlaysInTournament(ctx, api.ProfileOf(ctx), storage.HashOf(api.TokenOf(ctx)))
	if playing {
		return message.Wrap(club.ErrForbidden, "tournaments.help-closed")
	}
	return err
}

func (v *visitor) Identify(ctx context.Context) (err error) {
	v.profile, err = v.server.store.ProfileOf(ctx, storage.HashOf(v.deviceKey()))
	return err
}

func (v *visitor) device() store.Device {
	if v.profile == (storage.Profile{}) {
		panic("the route does not say that it takes the device's cookie")
	}
	return store.Device{Key: storage.HashOf(v.key), Profile: v.profile, Label: profile.DeviceLabel(v.request.UserAgent())}
}

// isMember says whether a would-be spectator is in a club.
func (s *Server) isMember(ctx context.Context, club string) (bool, error) {
	who, err := s.store.ProfileOf(ctx, storage.HashOf(visitorOf(ctx).key))
	if err != nil {
		return false, err
	}
	return s.director.IsMember(ctx, club, who)
}

// sentKey returns the key that came with a request, or "".
func sentKey(r *http.Request) string {
	if cookie, err := r.Cookie(api.DeviceCookie); err == nil && deviceKeyForm.MatchString(cookie.Value) {
		return cookie.Value
	}
	return ""
}

func newDeviceKey() string { return rand.Text() }

// deviceKey returns the browser's key, giving it one if it has none. One that it has is not
// sent back, since a slow reply could then undo a sign-in in another tab.
func (v *visitor) deviceKey() string {
	if v.key == "" {
		v.setDeviceKey(newDeviceKey())
	}
	return v.key
}

func (v *visitor) setDeviceKey(key string) {
	v.key = key
	public := v.server.public
	cookie := http.Cookie{
		Name:     api.DeviceCookie,
		Value:    v.key,
		Path:     "/",
		MaxAge:   int(deviceLife.Seconds()),
		HttpOnly: true,
		Secure:   public.Scheme == "https" && (plainHost(v.request.Host) == public.Host || v.request.Header.Get("X-Forwarded-Proto") == "https"),
		// Not Strict, under which following an invitation would replace the key.
		SameSite: http.SameSiteLaxMode,
	}
	v.header.Set("Set-Cookie", cookie.String())
}
