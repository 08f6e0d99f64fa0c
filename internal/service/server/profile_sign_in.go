package server

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
)

// signInPage is followed by a secret, which a browser does not send from there.
const signInPage = "/sign-in#"

// DeviceCode lets one more device into a profile, by either of two ways.
type DeviceCode struct {
	Code    string `json:"code" doc:"To type."`
	Link    string `json:"link" doc:"For a QR code. After its # comes a longer code."`
	Seconds int    `json:"seconds" doc:"How long they last."`
}

// RecoveryPhrase opens a profile. It is not kept, and can't be shown again.
type RecoveryPhrase struct {
	Phrase string `json:"phrase"`
}

// Leaving is a device's wish to leave its profile.
type Leaving struct {
	Abandon bool `json:"abandon,omitempty" doc:"Leave it even if it has something in it and no way back."`
}

// SignIn moves this device to another profile.
type SignIn struct {
	Secret string `json:"secret" maxLength:"500" doc:"A device's code, a card's code or a recovery phrase."`
	Merge  bool   `json:"merge,omitempty" doc:"Bring all that this device's profile has into the other."`
	Leaving
}

// signInRoutes move devices between profiles. A device that moves gets a new cookie, and its seats' tokens stop working.
func (s *Server) signInRoutes() {
	const post = http.MethodPost
	api.Route(s.api, api.DeviceOperation(post, "/profile/code", "makeDeviceCode", "Make a short-lived code that adds a device"),
		func(ctx context.Context, _ *struct{}) (*api.Reply[DeviceCode], error) {
			short, long := profile.NewShortCode(), profile.NewLinkCode()
			link := visitorOf(ctx).About().URL + signInPage + long
			return api.ReplyWith(DeviceCode{short, link, int(profile.CodeLife.Seconds())}, s.setSecrets(ctx, store.CodeSecret, short, long))
		})
	api.Route(s.api, api.DeviceOperation(post, "/profile/phrase", "makePhrase", "Make a recovery phrase, in place of any other"),
		func(ctx context.Context, _ *struct{}) (*api.Reply[RecoveryPhrase], error) {
			phrase := profile.NewPhrase()
			return api.ReplyWith(RecoveryPhrase{phrase}, s.setSecrets(ctx, store.PhraseSecret, phrase))
		})
	api.Route(s.api, api.DeviceOperation(post, "/profile/sign-in", "signIn", "Move this device to the profile that a secret opens"),
		func(ctx context.Context, in *struct{ Body SignIn }) (*api.Reply[Profile], error) {
			if err := s.signIn(ctx, in.Body); err != nil {
				return nil, err
			}
			return api.ReplyWith(s.profile(ctx))
		})
	api.Route(s.api, api.DeviceOperation(post, "/profile/leave", "leaveProfile", "Move this device to a new, empty profile"),
		func(ctx context.Context, in *struct{ Body *Leaving }) (*api.Reply[Profile], error) {
			if err := s.leave(ctx, in.Body != nil && in.Body.Abandon); err != nil {
				return nil, err
			}
			return api.ReplyWith(s.profile(ctx))
		})
	api.Route(s.api, api.DeviceOperation(http.MethodDelete, "/profile/devices/{id}", "removeDevice", "Take another device out of the profile"), s.removeDevice)
}

func (s *Server) setSecrets(ctx context.Context, kind string, secrets ...string) error {
	if problem := visitorOf(ctx).client.useSecret(); problem != nil {
		return problem
	}
	var hashes []storage.Hash
	for _, secret := range secrets {
		hashes = append(hashes, profile.Hash(secret))
	}
	return s.store.SetSecrets(ctx, visitorOf(ctx).device(), kind, hashes...)
}

func (s *Server) signIn(ctx context.Context, asked SignIn) error {
	if slip := profile.Slip(asked.Secret); slip != nil {
		return api.Refuse(http.StatusUnprocessableEntity, slip)
	}
	v := visitorOf(ctx)
	var secret store.Secret
	err := s.guesses.try(v, profile.Guessable(asked.Secret), func() (err error) {
		secret, err = s.store.Secret(ctx, profile.Hash(asked.Secret))
		return err
	})
	if err != nil || secret.Profile == v.profile {
		return err
	}
	if err := s.mayLeave(ctx, asked.Merge || asked.Abandon); err != nil {
		return err
	}
	key := newDeviceKey()
	games, err := s.store.SignIn(ctx, store.SignIn{Device: v.device(), NewKey: storage.HashOf(key), Secret: secret, Merge: asked.Merge})
	return s.moved(ctx, key, games, err)
}

func (s *Server) leave(ctx context.Context, abandon bool) error {
	if problem := visitorOf(ctx).client.useSecret(); problem != nil {
		return problem
	}
	if err := s.mayLeave(ctx, abandon); err != nil {
		return err
	}
	games, err := s.store.SignOut(ctx, visitorOf(ctx).device())
	return s.moved(ctx, newDeviceKey(), games, err)
}

// mayLeave refuses a move after which a profile with something in it could never be opened again.
func (s *Server) mayLeave(ctx context.Context, regardless bool) error {
	p, err := s.profile(ctx)
	if err == nil && !regardless && !p.Empty && !p.WayBack {
		return errNoWayBack
	}
	return err
}

var errNoWayBack = message.New("profiles.no-way-back")

// moved follows a write that took this device out of its profile, and changed the keys of some games.
func (s *Server) moved(ctx context.Context, key string, games []string, err error) error {
	if unheard := s.host.Rekeyed(ctx, games); unheard != nil {
		s.log.Error("other servers were not told of a device that left", "cause", unheard) // their sockets stay open for it
	}
	if err != nil {
		return err
	}
	v := visitorOf(ctx)
	v.setDeviceKey(key)
	return v.Identify(ctx)
}

func (s *Server) removeDevice(ctx context.Context, in *api.ByID) (*struct{}, error) {
	devices, err := s.store.Devices(ctx, api.ProfileOf(ctx))
	i := slices.IndexFunc(devices, func(d store.Device) bool { return publicID(d.Key) == in.ID })
	switch {
	case err != nil:
		return nil, err
	case in.ID == publicID(visitorOf(ctx).device().Key):
		return nil, message.Wrap(table.ErrRefused, "profiles.this-device")
	case i < 0:
		return nil, message.Wrap(storage.ErrNotFound, "profiles.no-device")
	}
	games, err := s.store.SignOut(ctx, devices[i])
	return nil, errors.Join(err, s.host.Rekeyed(ctx, games))
}
