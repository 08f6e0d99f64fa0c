package server

import (
	"context"
	"crypto/rand"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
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
}

type visitorKey struct{}

func visitorOf(ctx context.Context) *visitor { return ctx.Value(visitorKey{}).(*visitor) }

// deviceOf returns the owner of whatever a request makes, lists or deletes.
func deviceOf(ctx context.Context) storage.Device { return storage.HashOf(visitorOf(ctx).deviceKey()) }

// tokenOf returns the request's bearer token, or "". A header of another scheme,
// such as a proxy's own Basic, is none of ours.
func tokenOf(ctx context.Context) string {
	scheme, token, _ := strings.Cut(visitorOf(ctx).request.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// deviceKey returns the browser's key, giving it one if it has none.
func (v *visitor) deviceKey() string {
	if v.key != "" {
		return v.key
	}
	if cookie, err := v.request.Cookie(deviceCookie); err == nil && deviceKeyForm.MatchString(cookie.Value) {
		v.key = cookie.Value
	} else {
		v.key = rand.Text()
	}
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
	v.header.Add("Set-Cookie", cookie.String())
	return v.key
}
