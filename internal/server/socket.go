package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/houserook/houserook/internal/host"
)

const (
	helloTime = 10 * time.Second
	// A socket is pinged about this often, to find the dead and to measure lag.
	pingEvery = 25 * time.Second
	// refusedHello plus an HTTP status is the close code after a refused hello.
	refusedHello = 4000
)

// socket is one client's WebSocket. One goroutine reads it; another exists only
// while there is news to send.
type socket struct {
	server *Server
	client *client
	conn   *websocket.Conn
	wire   net.Conn
	lag    atomic.Int64 // the round trip, as a time.Duration

	// turn is held to make and send a frame, so that views go out in order.
	turn     sync.Mutex
	listener *host.Listener
	leaving  bool

	mu    sync.Mutex
	busy  bool // someone will look at stale before going idle
	stale bool // the game may have changed since the last frame
}

func (k *socket) run(ctx context.Context, id string) {
	defer k.conn.CloseNow() //nolint:errcheck // it may be closed already
	if !k.greet(ctx, id) {
		return
	}
	defer k.listener.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	k.pingAfter(ctx, 0)
	for {
		frame, problem, err := k.read()
		if err != nil {
			return
		}
		k.answer(ctx, frame, problem)
	}
}

// read returns the next frame, or what is wrong with it, or why there are no more.
func (k *socket) read() (frame ClientFrame, problem *Problem, err error) {
	_, reader, err := k.conn.Reader(context.Background())
	if err != nil {
		return frame, nil, err
	}
	scratch := takeScratch()
	defer scratch.release()
	if _, err := scratch.buffer.ReadFrom(reader); err != nil {
		return frame, nil, err
	}
	if err := json.Unmarshal(scratch.buffer.Bytes(), &frame); err != nil {
		problem = newProblem(http.StatusBadRequest, "a frame must be a JSON object of the form ClientFrame: "+err.Error())
	}
	return frame, cmp.Or(k.client.request(), problem), nil
}

// greet answers the hello, and reports whether the socket is now listening.
func (k *socket) greet(ctx context.Context, id string) bool {
	_ = k.wire.SetReadDeadline(time.Now().Add(helloTime)) // a closed connection fails the read too
	hello, problem, err := k.read()
	if err != nil {
		return false
	}
	_ = k.wire.SetReadDeadline(time.Time{})
	if problem == nil && hello.Type != frameHello {
		problem = newProblem(http.StatusBadRequest, `the first frame must be {"type": "hello"}`)
	}

	k.turn.Lock()
	defer k.turn.Unlock()
	if problem == nil {
		since := -1
		if hello.Since != nil {
			since = *hello.Since
		}
		if k.listener, err = k.server.host.Listen(ctx, id, hello.Token, since, k.wake); err != nil {
			problem = k.server.problemOf(err)
		}
	}
	if problem != nil {
		k.send(ServerFrame{Type: frameError, Error: problem})
		k.conn.Close(websocket.StatusCode(refusedHello+problem.Status), problem.Code)
		return false
	}
	k.sendView(ctx, ServerFrame{Type: frameView}, true)
	k.catchUp(ctx)
	return true
}

func (k *socket) answer(ctx context.Context, frame ClientFrame, problem *Problem) {
	k.turn.Lock()
	defer k.turn.Unlock()
	switch {
	case k.leaving:
	case problem != nil:
		k.refuse(frame, problem)
	case frame.Type == framePing:
		k.send(ServerFrame{Type: framePong})
	case frame.Type != frameAction:
		k.refuse(frame, newProblem(http.StatusBadRequest, "after the hello, a frame's type is action or ping"))
	case frame.Seq == nil:
		k.refuse(frame, newProblem(http.StatusUnprocessableEntity, "an action must quote the view's seq"))
	default:
		k.act(ctx, frame)
	}
}

func (k *socket) act(ctx context.Context, frame ClientFrame) {
	// While this socket is busy, its own action starts no goroutine to report it.
	k.mu.Lock()
	wasBusy := k.busy
	k.busy = true
	k.mu.Unlock()

	if err := k.listener.Act(ctx, *frame.Seq, frame.Action, time.Duration(k.lag.Load())); err != nil {
		k.refuse(frame, k.server.problemOf(err))
	} else {
		k.sendView(ctx, ServerFrame{Type: frameUpdate, Ack: frame.ID}, true)
	}
	if !wasBusy {
		k.catchUp(ctx)
	}
}

func (k *socket) refuse(frame ClientFrame, problem *Problem) {
	k.send(ServerFrame{Type: frameError, Ack: frame.ID, Error: problem})
}

// wake is called by the host, and must not wait.
func (k *socket) wake() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stale = true
	if !k.busy {
		k.busy = true
		go func() {
			k.turn.Lock()
			defer k.turn.Unlock()
			k.catchUp(context.Background())
		}()
	}
}

// catchUp sends updates until there is no news. Whoever set busy calls it, holding turn.
func (k *socket) catchUp(ctx context.Context) {
	for {
		k.mu.Lock()
		stale := k.stale && !k.leaving
		k.stale, k.busy = false, stale
		k.mu.Unlock()
		if !stale {
			return
		}
		k.sendView(ctx, ServerFrame{Type: frameUpdate}, false)
	}
}

func (k *socket) sendView(ctx context.Context, frame ServerFrame, always bool) {
	scratch := takeScratch()
	defer scratch.release()
	frame.View = &scratch.view
	news, err := k.listener.Next(ctx, &frame.View.View, always)
	if err != nil {
		k.server.problemOf(err) // for the log; the client will connect again
		k.wire.Close()
	} else if news {
		if frame.Type == frameView {
			frame.View.Rules = &frame.View.View.Rules
		}
		k.send(frame)
	}
}

// send drops a reader that is too slow: it catches up when it connects again.
func (k *socket) send(frame ServerFrame) {
	scratch := takeScratch()
	defer scratch.release()
	err := scratch.encoder.Encode(&frame)
	if err == nil {
		err = k.wire.SetWriteDeadline(time.Now().Add(k.server.config.Limits.SlowReader))
	}
	if err == nil {
		err = k.conn.Write(context.Background(), websocket.MessageText, scratch.buffer.Bytes())
	}
	if err == nil {
		err = k.wire.SetWriteDeadline(time.Time{})
	}
	if err != nil {
		k.wire.Close()
	}
}

// pingAfter pings the client after a wait, and then from time to time.
func (k *socket) pingAfter(ctx context.Context, wait time.Duration) {
	time.AfterFunc(wait, func() {
		patience, cancel := context.WithTimeout(ctx, k.server.config.Limits.SlowReader)
		defer cancel()
		start := time.Now()
		if k.conn.Ping(patience) != nil {
			k.wire.Close()
			return
		}
		lag := int64(time.Since(start))
		if earlier := k.lag.Load(); earlier > 0 {
			lag = (earlier + lag) / 2
		}
		k.lag.Store(lag)
		// Sockets that opened together drift apart.
		k.pingAfter(ctx, pingEvery*4/5+rand.N(pingEvery*2/5))
	})
}

// scratch is the memory that a frame needs only while it is read or written.
type scratch struct {
	view    FrameView
	buffer  bytes.Buffer
	encoder *json.Encoder
}

var scratches = sync.Pool{New: func() any {
	s := &scratch{}
	s.encoder = json.NewEncoder(&s.buffer)
	s.encoder.SetEscapeHTML(false)
	return s
}}

func takeScratch() *scratch { return scratches.Get().(*scratch) }

func (s *scratch) release() {
	const largestKept = 64 << 10
	if s.buffer.Cap() <= largestKept {
		s.view = FrameView{}
		s.buffer.Reset()
		scratches.Put(s)
	}
}
