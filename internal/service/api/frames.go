package api

import (
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// The types of frame.
const (
	frameHello  = "hello"
	frameAction = "action"
	framePing   = "ping"

	frameView   = "view"
	frameUpdate = "update"
	frameError  = "error"
	framePong   = "pong"
)

// ClientFrame is what a client sends on a socket.
type ClientFrame struct {
	Type   string `json:"type" enum:"hello,action,ping"`
	Token  string `json:"token,omitempty" doc:"hello: the seat's token; none for a spectator."`
	Since  *int   `json:"since,omitempty" doc:"hello: the last seq seen, so that log holds only what is new."`
	ID     int64  `json:"id,omitempty" doc:"action: a positive number, which comes back as ack."`
	Seq    *int   `json:"seq,omitempty" doc:"action: the view's seq."`
	Action string `json:"action,omitempty" doc:"action: one of the view's legal actions."`
}

// Frame is what the server sends on a socket.
type Frame struct {
	Type      string          `json:"type" enum:"view,update,error,pong"`
	Ack       int64           `json:"ack,omitempty" doc:"The id of the action that this answers."`
	View      *FrameView      `json:"view,omitempty"`
	Companion *companion.View `json:"companion,omitempty" doc:"At a companion table, in place of view. It is always whole."`
	Error     *Problem        `json:"error,omitempty"`
}

// FrameView is a view whose rules and pieces, which never change, come only in a socket's first frame.
type FrameView struct {
	Rules  *rules.Set       `json:"rules,omitempty"`
	Pieces []rulebook.Piece `json:"pieces,omitempty" doc:"Absent if they are the standard ones of the base."`
	Faces  []rulebook.Card  `json:"faces,omitempty" doc:"The cards in words. They come with the pieces, if any card has effects."`
	table.View
}

// describeSocket adds the socket, which huma does not serve, to the OpenAPI document.
func describeSocket(spec *huma.OpenAPI, path, id string) {
	frames := &huma.Schema{AnyOf: []*huma.Schema{
		spec.Components.Schemas.Schema(reflect.TypeFor[ClientFrame](), true, ""),
		spec.Components.Schemas.Schema(reflect.TypeFor[Frame](), true, ""),
	}}
	spec.AddOperation(&huma.Operation{
		Method:      http.MethodGet,
		Path:        path,
		OperationID: id,
		Summary:     "Follow a table, and act, over a WebSocket",
		Description: "The client sends ClientFrame, starting with a hello, and the server sends ServerFrame.",
		Parameters:  []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Responses: map[string]*huma.Response{"101": {
			Description: "The frames that follow.",
			Content:     map[string]*huma.MediaType{"application/json": {Schema: frames}},
		}},
	})
}
