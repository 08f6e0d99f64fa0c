package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/houserook/houserook/internal/play/host"
)

// Line carries a [Session]'s frames: a WebSocket, or the messages between a page and its worker.
type Line interface {
	// Send writes a frame, which it must not keep. If it can't, it drops the line.
	Send(frame []byte)
	// Drop hangs up at once. The client will connect again.
	Drop()
	// Greeted is told of the hello. If that was refused, it closes the line.
	Greeted(refusal *Problem)
	// Admit counts a frame against the client's allowance.
	Admit() *Problem
	// Lag is the round trip, as last measured.
	Lag() time.Duration
	// Acted is told how each action ended.
	Acted(start time.Time, err error)
	// Go starts some work, and does not wait for it.
	Go(work func())
}

// Session answers one client's frames about one table, and sends it the news. It has no goroutine of its own.
type Session struct {
	api  *API
	ctx  context.Context
	game string
	line Line

	// turn is held to make and send a frame, so that views go out in order.
	turn     sync.Mutex
	listener *host.Listener // nil until the hello
	leaving  bool

	mu    sync.Mutex
	busy  bool // someone will look at stale before going idle
	stale bool // the game may have changed since the last frame
}

// Follow starts the session that a request for a table's socket asks for. It keeps nothing of the request.
func (a *API) Follow(r *http.Request, caller Caller, line Line) *Session {
	ctx := context.WithValue(context.Background(), callKey{}, &call{caller: caller, language: LanguageAsked(r)})
	return &Session{api: a, ctx: ctx, game: r.PathValue("id"), line: line, busy: true}
}

// Hear answers a frame.
func (k *Session) Hear(frame []byte) { k.inOrder(func() { k.answer(k.decode(frame)) }) }

// Finish waits for the frame in hand to be answered, and then answers no more.
func (k *Session) Finish() { k.inOrder(func() { k.leaving = true }) }

// End leaves the table. It is the last call on a session.
func (k *Session) End() {
	k.inOrder(func() {
		k.leaving = true
		if k.listener != nil {
			k.listener.Close()
		}
	})
}

// inOrder does some work for the session. As with a request, a panic in it costs only this connection.
func (k *Session) inOrder(work func()) {
	k.turn.Lock()
	defer k.turn.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			k.api.Log.Error("a socket crashed", "game", k.game, "cause", cause, "stack", string(debug.Stack()))
			k.line.Drop()
		}
	}()
	work()
}

func (k *Session) answer(frame ClientFrame, problem *Problem) {
	switch {
	case k.leaving:
	case k.listener == nil:
		k.greet(frame, problem)
	case problem != nil:
		k.refuse(frame, problem)
	case frame.Type == framePing:
		k.send(Frame{Type: framePong})
	case frame.Type != frameAction:
		k.refuse(frame, NewProblem(http.StatusBadRequest, "after the hello, a frame's type is action or ping"))
	case frame.Seq == nil:
		k.refuse(frame, NewProblem(http.StatusUnprocessableEntity, "an action must quote the view's seq"))
	default:
		k.act(frame)
	}
}

func (k *Session) decode(data []byte) (frame ClientFrame, problem *Problem) {
	err := json.Unmarshal(data, &frame)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		problem = NewProblem(http.StatusBadRequest, wrong.Field+": id, seq and since are whole numbers, and a frame's other fields are strings")
	} else if err != nil {
		problem = NewProblem(http.StatusBadRequest, "a frame must be a JSON object")
	}
	return frame, cmp.Or(k.line.Admit(), problem)
}

func (k *Session) greet(hello ClientFrame, problem *Problem) {
	if problem == nil && hello.Type != frameHello {
		problem = NewProblem(http.StatusBadRequest, `the first frame must be {"type": "hello"}`)
	}
	if problem == nil {
		since := -1
		if hello.Since != nil {
			since = *hello.Since
		}
		var err error
		if k.listener, err = k.api.Host.Listen(k.ctx, k.game, hello.Token, since, k.wake); err != nil {
			problem = k.api.ProblemOf(err)
		}
	}
	if problem != nil {
		k.send(Frame{Type: frameError, Error: problem.In(LanguageOf(k.ctx))})
	} else {
		k.sendView(Frame{Type: frameView}, true)
		k.catchUp()
	}
	k.line.Greeted(problem)
}

func (k *Session) act(frame ClientFrame) {
	// While this socket is busy, its own action sets nobody else to report it.
	k.mu.Lock()
	wasBusy := k.busy
	k.busy = true
	k.mu.Unlock()

	start := time.Now()
	err := k.listener.Act(context.Background(), *frame.Seq, frame.Action, k.line.Lag())
	k.line.Acted(start, err)
	if err != nil {
		k.refuse(frame, k.api.ProblemOf(err))
	} else {
		k.sendView(Frame{Type: frameUpdate, Ack: frame.ID}, true)
	}
	if !wasBusy {
		k.catchUp()
	}
}

func (k *Session) refuse(frame ClientFrame, problem *Problem) {
	k.send(Frame{Type: frameError, Ack: frame.ID, Error: problem.In(LanguageOf(k.ctx))})
}
