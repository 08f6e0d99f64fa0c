package server

import (
	"context"
	"crypto/rand"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/store"
)

const (
	deviceCookie = "houserook_device"
	// deviceLife is the longest that browsers keep a cookie. Loading the page renews it.
	deviceLife = 400 * 24 * time.Hour
)

// deviceKeyForm refuses a key too short to be a secret, since tokens are derived from it.
var deviceKeyForm = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// visitor is who made a request. It is in the context of every handler.
type visitor struct {
	server  *Server
	request *http.Request
	header  http.Header // the reply's
	client  *client
	key     string
	// profile is found for the routes that say that they take the device's cookie.
	profile storage.Profile
}

type visitorKey struct{}

func visitorOf(ctx context.Context) *visitor { return ctx.Value(visitorKey{}).(*visitor) }

// profileOf returns the owner of whatever a request makes, lists or deletes.
func profileOf(ctx context.Context) storage.Profile { return visitorOf(ctx).device().Profile }

// seatedOf returns the visitor as the host knows them.
func seatedOf(ctx context.Context) host.Visitor {
	return host.Visitor{Key: visitorOf(ctx).deviceKey(), Profile: profileOf(ctx)}
}

func (v *visitor) findProfile(ctx context.Context) (err error) {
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

// tokenOf returns the request's bearer token, or "". A header of another scheme,
// such as a proxy's own Basic, is none of ours.
func tokenOf(ctx context.Context) string {
	scheme, token, _ := strings.Cut(visitorOf(ctx).request.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// sentKey returns the key that came with a request, or "".
func sentKey(r *http.Request) string {
	if cookie, err := r.Cookie(deviceCookie); err == nil && deviceKeyForm.MatchString(cookie.Value) {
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
		Name:     deviceCookie,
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
