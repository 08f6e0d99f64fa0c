package api

import (
	"context"
	"net/http"
)

// About is what a page needs to know of its server.
type About struct {
	Shareable bool   `json:"shareable" doc:"Whether links work beyond the computer that the server runs on."`
	URL       string `json:"url" doc:"What links should start with, such as http://192.168.1.20:7878."`
}

func (a *API) aboutRoutes() {
	Route(a, Operation(http.MethodGet, "/server", "about", "Learn how to link to this server"),
		func(ctx context.Context, _ *struct{}) (*Reply[About], error) {
			return ReplyWith(CallerOf(ctx).About(), nil)
		})
}
