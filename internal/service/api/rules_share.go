package api

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"strings"

	"github.com/houserook/houserook/internal/service/qr"
)

// RuleLinks are the addresses of a rule set's rulebook.
type RuleLinks struct {
	Full      string `json:"full" doc:"Holds the whole rule set."`
	Scannable string `json:"scannable" doc:"For a QR code: the full link, or a short one if that is too long to scan well."`
	Shareable bool   `json:"shareable" doc:"Whether they work beyond the computer that the server runs on."`
}

var pastedShortLink = regexp.MustCompile(`(?i)^\W*https?://[^\s/]+/s/(\w+)\W*$`)

// shareRoutes make links and QR codes.
func (a *API) shareRoutes() {
	Route(a, Operation(http.MethodPost, "/rules/links", "linkRules", "Get a rule set's link, and one that fits a QR code"), a.linkRules)
	a.qrRoute("png", "image/png", qr.Code.PNG)
	a.qrRoute("svg", "image/svg+xml", qr.Code.SVG)
}

func (a *API) linkRules(ctx context.Context, in *struct{ Body GivenRules }) (*Reply[RuleLinks], error) {
	set, err := in.Body.Rules.Set()
	if err != nil {
		return nil, err
	}
	about := CallerOf(ctx).About()
	full := set.Link(about.URL)
	if len(full) <= qr.Comfortable {
		return ReplyWith(RuleLinks{full, full, about.Shareable}, nil)
	}
	short, err := CallerOf(ctx).Shorten(ctx, set.Code())
	return ReplyWith(RuleLinks{full, cmp.Or(short, full), about.Shareable}, err)
}

type qrText struct {
	Text string `query:"text" required:"true" doc:"Up to 1,000 bytes."`
}

// SecretText is for a QR code.
type SecretText struct {
	Text string `json:"text" doc:"Up to 1,000 bytes."`
}

type picture struct {
	Type string `header:"Content-Type"`
	Body []byte
}

func (a *API) qrRoute(format, mediaType string, draw func(qr.Code) []byte) {
	drawText := func(text string) (*picture, error) {
		code, err := qr.New(text)
		if err != nil {
			return nil, Refuse(http.StatusUnprocessableEntity, err)
		}
		return &picture{mediaType, draw(code)}, nil
	}
	op := Operation(http.MethodGet, "/qr."+format, "drawQR"+strings.ToUpper(format), "Draw a text as a QR code")
	Route(a, GivingFile(op, mediaType, http.StatusUnprocessableEntity), func(_ context.Context, in *qrText) (*picture, error) { return drawText(in.Text) })
	op = Operation(http.MethodPost, "/qr."+format, "drawSecretQR"+strings.ToUpper(format), "Draw a text that must stay out of addresses, which proxies log")
	Route(a, GivingFile(op, mediaType, http.StatusUnprocessableEntity), func(_ context.Context, in *struct{ Body SecretText }) (*picture, error) {
		return drawText(in.Body.Text)
	})
}
