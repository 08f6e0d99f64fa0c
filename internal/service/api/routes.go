package api

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"
)

// ByID is a request about one game, rule set or lab run.
type ByID struct {
	ID string `path:"id"`
}

// WithBody is [ByID] with a body.
type WithBody[T any] struct {
	ID   string `path:"id"`
	Body T
}

// Subject returns the id in the request's path.
func (in ByID) Subject() string { return in.ID }

// Subject returns the id in the request's path.
func (in WithBody[T]) Subject() string { return in.ID }

// FileReply is a reply that is not JSON. With a disposition, a browser saves it.
type FileReply struct {
	Type        string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

// GivingFile says in OpenAPI that an operation answers with a file, or else with one of some statuses.
func GivingFile(op huma.Operation, mediaType string, refusals ...int) huma.Operation {
	op.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{mediaType: {}}}}
	op.Errors = refusals
	return op
}

// Reply is a JSON reply.
type Reply[T any] struct{ Body T }

// ReplyWith turns a call's two results into a handler's.
func ReplyWith[T any](body T, err error) (*Reply[T], error) {
	if err != nil {
		return nil, err
	}
	return &Reply[T]{body}, nil
}

// Route adds an operation, whose path is taken to be under /api/v1. The handler
// returns plain errors: [API.ProblemOf] gives each its status.
func Route[I, O any](a *API, op huma.Operation, handler func(context.Context, *I) (*O, error)) {
	op.Path = Root + op.Path
	op.MaxBodyBytes = a.BodyLimit(op.Path)
	op.BodyReadTimeout = SendingTime(op.MaxBodyBytes)
	takesDevice := slices.ContainsFunc(op.Security, func(schemes map[string][]string) bool { return schemes["device"] != nil })
	huma.Register(a.huma, op, func(ctx context.Context, input *I) (*O, error) {
		if takesDevice {
			if err := CallerOf(ctx).Identify(ctx); err != nil {
				return nil, a.ProblemOf(err).In(LanguageOf(ctx))
			}
		}
		output, err := handler(ctx, input)
		if err != nil {
			return nil, a.ProblemOf(err).In(LanguageOf(ctx))
		}
		return output, nil
	})
}

// DeviceOperation is one that acts for the profile that the device is in.
func DeviceOperation(method, path, id, summary string) huma.Operation {
	return Secured(Operation(method, path, id, summary), "device")
}

// Operation is the least that a route says of itself.
func Operation(method, path, id, summary string) huma.Operation {
	return huma.Operation{Method: method, Path: path, OperationID: id, Summary: summary}
}

// noRoute tells a wrong method from a wrong path, which the mux cannot, as it has a pattern for everything.
func (a *API) noRoute(w http.ResponseWriter, r *http.Request) {
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		other := r.WithContext(r.Context())
		other.Method = method
		if _, pattern := a.Mux.Handler(other); pattern != r.Pattern {
			w.Header().Add("Allow", method)
		}
	}
	if allowed := w.Header().Values("Allow"); len(allowed) > 0 {
		NewProblem(http.StatusMethodNotAllowed, fmt.Sprintf("this route takes %v", allowed)).Write(w)
		return
	}
	NewProblem(http.StatusNotFound, "there is no such route: "+Root+"/openapi.json lists them").Write(w)
}
