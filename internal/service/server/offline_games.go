package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/internal/text/message"
)

// Adopted is where a browser's game now is.
type Adopted struct {
	ID string `json:"id" doc:"Its own, unless a different game had that."`
}

func (s *Server) offlineGameRoutes() {
	op := api.DeviceOperation(http.MethodPost, api.OfflineGames, "adoptGame", "Put a game that was played with no server on this profile's list, once")
	api.Route(s.api, op, func(ctx context.Context, in *struct{ Body host.OfflineGame }) (*api.Reply[Adopted], error) {
		if err := visitorOf(ctx).Spend(); err != nil {
			return nil, err
		}
		// A log can be slow to replay, so it waits its turn as a review does.
		ctx, cancel := context.WithTimeout(ctx, s.config.Limits.Analysis)
		defer cancel()
		id, err := jobs.One(ctx, s.scheduler, scheduler.Analysis, in.Body, func(ctx context.Context, g host.OfflineGame) (string, error) {
			return s.host.Adopt(ctx, g, api.SeatedOf(ctx))
		})
		if errors.Is(err, context.DeadlineExceeded) {
			err = message.Wrap(host.ErrBusy, "work.busy")
		}
		return api.ReplyWith(Adopted{id}, err)
	})
}
