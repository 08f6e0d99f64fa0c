package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/houserook/houserook/internal/play/host"
)

const (
	helloTime = 10 * time.Second
	// A socket is pinged about this often, to find the dead and to measure lag.
	pingEvery = 25 * time.Second
	// refusedHello plus an HTTP status is the close code after a refused hello.
	refusedHello = 4000
)

// socket is one client's WebSocket. Its own goroutine only waits for frames; the
// server's workers answer them, and send the news.
type socket struct {
	server *Server
	client *client
	// deviceKey shows whether a spectator may watch a club's game.
	deviceKey string
	game      string
	conn      *websocket.Conn
	wire      net.Conn
	lag       atomic.Int64 // the round trip, as a time.Duration

	// turn is held to make and send a frame, so that views go out in order.
	turn     sync.Mutex
	listener *host.Listener // nil until the hello
	leaving  bool

	mu     sync.Mutex
	busy   bool // someone will look at stale before going idle
	stale  bool // the game may have changed since the last frame
	pinger *time.Timer
}

// run answers frames, one at a time, until the socket closes.
func (k *socket) run() {
	defer k.end()
	_ = k.wire.SetReadDeadline(time.Now().Add(helloTime)) // a closed connection fails the read too
	var answered sync.WaitGroup
	for {
		in, err := k.read()
		if err != nil {
			return
		}
		answered.Add(1)
		k.server.sockets.workers.start(func() {
			defer answered.Done()
			defer in.release()
			k.inOrder(func() { k.answer(k.decode(in.buffer.Bytes())) })
		})
		answered.Wait()
	}
}

func (k *socket) read() (*scratch, error) {
	_, reader, err := k.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	in := takeScratch()
	_, err = in.buffer.ReadFrom(reader)
	return in, err
}

// inOrder does some work for the socket. As with a request, a panic in it costs only this connection.
func (k *socket) inOrder(work func()) {
	k.turn.Lock()
	defer k.turn.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			k.server.log.Error("a socket crashed", "game", k.game, "cause", cause, "stack", string(debug.Stack()))
			k.wire.Close()
		}
	}()
	work()
}

func (k *socket) end() {
	_ = k.conn.CloseNow() // it may be closed already
	k.inOrder(func() {
		k.leaving = true
		if k.listener != nil {
			k.listener.Close()
		}
	})
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.pinger != nil {
		k.pinger.Stop()
		k.pinger = nil
	}
}

func (k *socket) answer(frame ClientFrame, problem *Problem) {
	switch {
	case k.leaving:
	case k.listener == nil:
		k.greet(frame, problem)
	case problem != nil:
		k.refuse(frame, problem)
	case frame.Type == framePing:
		k.send(Frame{Type: framePong})
	case frame.Type != frameAction:
		k.refuse(frame, newProblem(http.StatusBadRequest, "after the hello, a frame's type is action or ping"))
	case frame.Seq == nil:
		k.refuse(frame, newProblem(http.StatusUnprocessableEntity, "an action must quote the view's seq"))
	default:
		k.act(frame)
	}
}

func (k *socket) decode(data []byte) (frame ClientFrame, problem *Problem) {
	err := json.Unmarshal(data, &frame)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		problem = newProblem(http.StatusBadRequest, wrong.Field+": id, seq and since are whole numbers, and a frame's other fields are strings")
	} else if err != nil {
		problem = newProblem(http.StatusBadRequest, "a frame must be a JSON object")
	}
	return frame, cmp.Or(k.client.request(), problem)
}

func (k *socket) greet(hello ClientFrame, problem *Problem) {
	if problem == nil && hello.Type != frameHello {
		problem = newProblem(http.StatusBadRequest, `the first frame must be {"type": "hello"}`)
	}
	if problem == nil {
		since := -1
		if hello.Since != nil {
			since = *hello.Since
		}
		var err error
		ctx := context.WithValue(context.Background(), visitorKey{}, &visitor{key: k.deviceKey})
		if k.listener, err = k.server.host.Listen(ctx, k.game, hello.Token, since, k.wake); err != nil {
			problem = k.server.problemOf(err)
		}
	}
	if problem != nil {
		k.send(Frame{Type: frameError, Error: problem})
		k.conn.Close(websocket.StatusCode(refusedHello+problem.Status), problem.Code)
		return
	}
	_ = k.wire.SetReadDeadline(time.Time{})
	k.sendView(Frame{Type: frameView}, true)
	k.catchUp()

	k.mu.Lock()
	defer k.mu.Unlock()
	k.pinger = time.AfterFunc(0, k.ping)
}

func (k *socket) act(frame ClientFrame) {
	// While this socket is busy, its own action sets nobody else to report it.
	k.mu.Lock()
	wasBusy := k.busy
	k.busy = true
	k.mu.Unlock()

	start := time.Now()
	err := k.listener.Act(context.Background(), *frame.Seq, frame.Action, time.Duration(k.lag.Load()))
	k.server.metrics.countAction(start, err)
	if err != nil {
		k.refuse(frame, k.server.problemOf(err))
	} else {
		k.sendView(Frame{Type: frameUpdate, Ack: frame.ID}, true)
	}
	if !wasBusy {
		k.catchUp()
	}
}

func (k *socket) refuse(frame ClientFrame, problem *Problem) {
	k.send(Frame{Type: frameError, Ack: frame.ID, Error: problem})
}

// ping measures the round trip, or drops a client that does not answer.
func (k *socket) ping() {
	patience, cancel := context.WithTimeout(context.Background(), k.server.config.Limits.SlowReader)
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

	k.mu.Lock()
	defer k.mu.Unlock()
	if k.pinger != nil {
		k.pinger.Reset(pingEvery*3/5 + rand.N(pingEvery*4/5)) // sockets that opened together drift apart
	}
}
