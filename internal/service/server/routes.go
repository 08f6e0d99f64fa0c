package server

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

const apiRoot = "/api/v1"

// routes lists every group of routes.
func (s *Server) routes(app http.Handler) {
	s.api = humago.New(s.mux, apiConfig())

	s.gameRoutes()
	s.tableRoutes()
	s.coachRoutes()
	s.companionRoutes()
	s.aboutRoutes()
	s.monitorRoutes()
	s.pgnRoutes()
	s.ruleRoutes()
	s.savedRuleRoutes()
	s.shareRoutes(app)
	s.labRoutes()
	s.positionRoutes()
	s.analysisRoutes()
	s.profileRoutes()
	s.clubRoutes()
	s.tournamentRoutes()

	s.mux.HandleFunc("/api/", s.noRoute)
	s.mux.Handle("/", app)
}

// byID and withBody are requests about one game, rule set or lab run, without and with a body.
type byID struct {
	ID string `path:"id"`
}

type withBody[T any] struct {
	ID   string `path:"id"`
	Body T
}

// fileReply is a reply that is not JSON. With a disposition, a browser saves it.
type fileReply struct {
	Type        string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

// givingFile says in OpenAPI that an operation answers with a file, or else with one of some statuses.
func givingFile(op huma.Operation, mediaType string, refusals ...int) huma.Operation {
	op.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{mediaType: {}}}}
	op.Errors = refusals
	return op
}

// reply is a JSON reply.
type reply[T any] struct{ Body T }

// replyWith turns a call's two results into a handler's.
func replyWith[T any](body T, err error) (*reply[T], error) {
	if err != nil {
		return nil, err
	}
	return &reply[T]{body}, nil
}

// route adds an operation, whose path is taken to be under /api/v1. The handler
// returns plain errors: [Server.problemOf] gives each its status.
func route[I, O any](s *Server, op huma.Operation, handler func(context.Context, *I) (*O, error)) {
	op.Path = apiRoot + op.Path
	op.MaxBodyBytes = s.bodyLimit(op.Path)
	op.BodyReadTimeout = sendingTime(op.MaxBodyBytes)
	takesDevice := slices.ContainsFunc(op.Security, func(schemes map[string][]string) bool { return schemes["device"] != nil })
	huma.Register(s.api, op, func(ctx context.Context, input *I) (*O, error) {
		if takesDevice {
			if err := visitorOf(ctx).findProfile(ctx); err != nil {
				return nil, s.problemOf(err)
			}
		}
		output, err := handler(ctx, input)
		if err != nil {
			return nil, s.problemOf(err)
		}
		return output, nil
	})
}

// deviceOperation is one that acts for the profile that the device is in.
func deviceOperation(method, path, id, summary string) huma.Operation {
	return secured(operation(method, path, id, summary), "device")
}

// operation is the least that a route says of itself.
func operation(method, path, id, summary string) huma.Operation {
	return huma.Operation{Method: method, Path: path, OperationID: id, Summary: summary}
}

// noRoute tells a wrong method from a wrong path, which the mux cannot, as it has a pattern for everything.
func (s *Server) noRoute(w http.ResponseWriter, r *http.Request) {
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		other := r.WithContext(r.Context())
		other.Method = method
		if _, pattern := s.mux.Handler(other); pattern != r.Pattern {
			w.Header().Add("Allow", method)
		}
	}
	if allowed := w.Header().Values("Allow"); len(allowed) > 0 {
		newProblem(http.StatusMethodNotAllowed, fmt.Sprintf("this route takes %v", allowed)).write(w)
		return
	}
	newProblem(http.StatusNotFound, "there is no such route: "+apiRoot+"/openapi.json lists them").write(w)
}
