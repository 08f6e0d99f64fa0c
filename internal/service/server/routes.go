package server

import (
	"net/http"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/service/api"
)

// labLimits is what one run may ask of a shared machine.
var labLimits = api.LabLimits{
	Games:         [...]int{1: 20_000, 2: 20_000, 3: 20_000, 4: 20_000, 5: 2000, 6: 400, 7: 100, 8: 20},
	Seconds:       1800,
	ReportSeconds: 1800,
	Machine:       "this server",
}

// routes adds what only a server can answer to the routes that are the same everywhere.
func (s *Server) routes(app http.Handler) {
	s.api = api.New(api.Config{
		Host:      s.host,
		Library:   s.store,
		Jobs:      s.jobs,
		Scheduler: s.scheduler,
		Log:       s.log,
		Body:      s.config.Limits.Body,
		Analysis:  s.config.Limits.Analysis,
		Lab:       labLimits,
		Causes: []api.Cause{
			{Err: club.ErrForbidden, Status: http.StatusForbidden},
			{Err: errNoWayBack, Status: http.StatusConflict, Code: "no-way-back"},
		},
	})

	s.companionRoutes()
	s.offlineGameRoutes()
	s.monitorRoutes()
	s.shortLinkRoute(app)
	s.profileRoutes()
	s.clubRoutes()
	s.tournamentRoutes()

	s.api.Mux.HandleFunc("GET "+api.Root+"/games/{id}/socket", s.openSocket)
	s.api.Mux.HandleFunc("GET "+api.Root+"/companions/{id}/socket", s.openSocket)
	s.api.Mux.Handle("/", app)
}
