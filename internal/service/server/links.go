package server

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/api"
)

func (v *visitor) About() api.About {
	s, r := v.server, v.request
	switch local := isThisComputer(r.Host); {
	case s.public.Host != "":
		return api.About{Shareable: !isThisComputer(s.public.Host), URL: s.public.String()}
	// Someone who asks for this computer from another has come through a container's
	// forwarded port, and the addresses that the server knows are of no use to them.
	case local && s.config.LANURL != "" && parseAddress(r.RemoteAddr).IsLoopback():
		return api.About{Shareable: true, URL: s.config.LANURL}
	case r.Header.Get("X-Forwarded-Proto") == "https":
		return api.About{Shareable: !local, URL: "https://" + r.Host}
	default:
		return api.About{Shareable: !local, URL: "http://" + r.Host}
	}
}

func (v *visitor) Shorten(ctx context.Context, code string) (string, error) {
	if err := api.AllowNewRow(ctx); err != nil {
		return "", err
	}
	id, err := v.server.store.Shorten(ctx, code)
	return v.About().URL + "/s/" + id, err
}

// Lengthen forgives an id its letter case, and the punctuation of a sentence that ended with it.
func (v *visitor) Lengthen(ctx context.Context, id string) (string, error) {
	return v.server.store.Lengthen(ctx, strings.ToLower(strings.TrimRight(id, ".,;:!)>\"' ")))
}

func (s *Server) shortLinkRoute(app http.Handler) {
	s.api.Mux.HandleFunc("GET /s/{id}", func(w http.ResponseWriter, r *http.Request) {
		switch code, err := visitorOf(r.Context()).Lengthen(r.Context(), r.PathValue("id")); {
		case err == nil:
			http.Redirect(w, r, "/r/"+code, http.StatusFound)
		case errors.Is(err, storage.ErrNotFound):
			app.ServeHTTP(w, r) // which says that there is no such page
		default:
			s.api.ProblemOf(err).Write(w)
		}
	})
}
