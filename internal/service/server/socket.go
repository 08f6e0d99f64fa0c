package server

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/houserook/houserook/internal/service/api"
)

const (
	helloTime = 10 * time.Second
	// A socket is pinged about this often, to find the dead and to measure lag.
	pingEvery = 25 * time.Second
	// refusedHello plus an HTTP status is the close code after a refused hello.
	refusedHello = 4000
)

// socket is one client's WebSocket, as the line of a session. Its own goroutine
// only waits for frames; the server's workers answer them, and send the news.
type socket struct {
	server  *Server
	client  *client
	session *api.Session
	conn    *websocket.Conn
	wire    net.Conn
	lag     atomic.Int64 // the round trip, as a time.Duration

	mu     sync.Mutex
	pinger *time.Timer
}

// incoming holds the buffers of frames, so that a socket that is waiting has none.
var incoming = sync.Pool{New: func() any { return &bytes.Buffer{} }}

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
		k.Go(func() {
			defer answered.Done()
			defer incoming.Put(in)
			k.session.Hear(in.Bytes())
		})
		answered.Wait()
	}
}

func (k *socket) read() (*bytes.Buffer, error) {
	_, reader, err := k.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	in := incoming.Get().(*bytes.Buffer)
	in.Reset()
	_, err = in.ReadFrom(reader)
	return in, err
}

func (k *socket) end() {
	_ = k.conn.CloseNow() // it may be closed already
	k.session.End()
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.pinger != nil {
		k.pinger.Stop()
		k.pinger = nil
	}
}

// Send drops a reader that is too slow: it catches up when it connects again.
func (k *socket) Send(frame []byte) {
	err := k.wire.SetWriteDeadline(time.Now().Add(k.server.config.Limits.SlowReader))
	if err == nil {
		err = k.conn.Write(context.Background(), websocket.MessageText, frame)
	}
	if err == nil {
		err = k.wire.SetWriteDeadline(time.Time{})
	}
	if err != nil {
		k.Drop()
	}
}

func (k *socket) Greeted(refusal *api.Problem) {
	if refusal != nil {
		k.conn.Close(websocket.StatusCode(refusedHello+refusal.Status), refusal.Code)
		return
	}
	_ = k.wire.SetReadDeadline(time.Time{})
	k.mu.Lock()
	defer k.mu.Unlock()
	k.pinger = time.AfterFunc(0, k.ping)
}

func (k *socket) Drop()                            { k.wire.Close() }
func (k *socket) Admit() *api.Problem              { return k.client.request() }
func (k *socket) Lag() time.Duration               { return time.Duration(k.lag.Load()) }
func (k *socket) Acted(start time.Time, err error) { k.server.metrics.countAction(start, err) }
func (k *socket) Go(work func())                   { k.server.sockets.workers.start(work) }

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
