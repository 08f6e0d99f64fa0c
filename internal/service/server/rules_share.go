package server

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/houserook/houserook/internal/play/storage"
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
func (s *Server) shareRoutes(app http.Handler) {
	route(s, operation(http.MethodPost, "/rules/links", "linkRules", "Get a rule set's link, and one that fits a QR code"), s.linkRules)
	s.qrRoute("png", "image/png", qr.Code.PNG)
	s.qrRoute("svg", "image/svg+xml", qr.Code.SVG)

	s.mux.HandleFunc("GET /s/{id}", func(w http.ResponseWriter, r *http.Request) {
		switch code, err := s.lengthen(r.Context(), r.PathValue("id")); {
		case err == nil:
			http.Redirect(w, r, "/r/"+code, http.StatusFound)
		case errors.Is(err, storage.ErrNotFound):
			app.ServeHTTP(w, r) // which says that there is no such page
		default:
			s.problemOf(err).write(w)
		}
	})
}

// lengthen forgives an id its letter case, and the punctuation of a sentence that ended with it.
func (s *Server) lengthen(ctx context.Context, id string) (string, error) {
	return s.store.Lengthen(ctx, strings.ToLower(strings.TrimRight(id, ".,;:!)>\"' ")))
}

func (s *Server) linkRules(ctx context.Context, in *struct{ Body GivenRules }) (*reply[RuleLinks], error) {
	set, err := in.Body.Rules.Set()
	if err != nil {
		return nil, err
	}
	about := s.about(visitorOf(ctx).request)
	full := set.Link(about.URL)
	if len(full) <= qr.Comfortable {
		return replyWith(RuleLinks{full, full, about.Shareable}, nil)
	}
	if err := allowNewRow(ctx); err != nil {
		return nil, err
	}
	id, err := s.store.Shorten(ctx, set.Code())
	return replyWith(RuleLinks{full, about.URL + "/s/" + id, about.Shareable}, err)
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

func (s *Server) qrRoute(format, mediaType string, draw func(qr.Code) []byte) {
	drawText := func(text string) (*picture, error) {
		code, err := qr.New(text)
		if err != nil {
			return nil, newProblem(http.StatusUnprocessableEntity, err.Error())
		}
		return &picture{mediaType, draw(code)}, nil
	}
	op := operation(http.MethodGet, "/qr."+format, "drawQR"+strings.ToUpper(format), "Draw a text as a QR code")
	route(s, givingFile(op, mediaType, http.StatusUnprocessableEntity), func(_ context.Context, in *qrText) (*picture, error) { return drawText(in.Text) })
	op = operation(http.MethodPost, "/qr."+format, "drawSecretQR"+strings.ToUpper(format), "Draw a text that must stay out of addresses, which proxies log")
	route(s, givingFile(op, mediaType, http.StatusUnprocessableEntity), func(_ context.Context, in *struct{ Body SecretText }) (*picture, error) {
		return drawText(in.Body.Text)
	})
}
