package server

import (
	"context"
	"net/http"
)

// About is what a page needs to know of its server.
type About struct {
	Shareable bool   `json:"shareable" doc:"Whether links work beyond the computer that the server runs on."`
	URL       string `json:"url" doc:"What links should start with, such as http://192.168.1.20:7878."`
}

func (s *Server) aboutRoutes() {
	route(s, operation(http.MethodGet, "/server", "about", "Learn how to link to this server"),
		func(ctx context.Context, _ *struct{}) (*reply[About], error) {
			return replyWith(s.about(visitorOf(ctx).request), nil)
		})
}

func (s *Server) about(r *http.Request) About {
	switch local := isThisComputer(r.Host); {
	case s.public.Host != "":
		return About{!isThisComputer(s.public.Host), s.public.String()}
	// Someone who asks for this computer from another has come through a container's
	// forwarded port, and the addresses that the server knows are of no use to them.
	case local && s.config.LANURL != "" && parseAddress(r.RemoteAddr).IsLoopback():
		return About{true, s.config.LANURL}
	case r.Header.Get("X-Forwarded-Proto") == "https":
		return About{!local, "https://" + r.Host}
	default:
		return About{!local, "http://" + r.Host}
	}
}
