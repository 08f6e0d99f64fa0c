package server

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/houserook/houserook/internal/play/host"
)

// goodbyeTime is how long clients get to answer the close when the server stops.
const goodbyeTime = 2 * time.Second

// sockets are the open sockets, which net/http no longer knows of.
type sockets struct {
	workers *workerPool

	mu       sync.Mutex
	open     map[*socket]struct{}
	stopping bool
	running  sync.WaitGroup
}

func newSockets() *sockets { return &sockets{workers: newWorkerPool(), open: map[*socket]struct{}{}} }

func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) {
	client := visitorOf(r.Context()).client
	if problem := s.clients.openSocket(client); problem != nil {
		problem.Write(w)
		return
	}
	// The origin has been checked with every other request's. Frames are not
	// compressed: that would cost memory, and their sizes would hint at a hand.
	taken := &hijacked{ResponseWriter: w}
	conn, err := websocket.Accept(taken, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		s.clients.closeSocket(client)
		return // Accept has answered
	}
	conn.SetReadLimit(s.config.Limits.Frame)
	k := &socket{server: s, client: client, conn: conn, wire: taken.conn}
	// The device's key shows whether a spectator may watch a club's game.
	k.session = s.api.Follow(r, &visitor{key: visitorOf(r.Context()).key}, k)

	all := s.sockets
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.stopping {
		k.wire.Close()
		s.clients.closeSocket(client)
		return
	}
	all.open[k] = struct{}{}
	// Returning frees the request and its deep stack, which would otherwise last as long as the socket.
	all.running.Go(func() {
		k.run()
		s.clients.closeSocket(client)
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.open, k)
	})
}

// closeAll lets each socket finish and acknowledge the action that it has in hand.
func (all *sockets) closeAll() {
	all.mu.Lock()
	defer all.running.Wait()
	defer all.mu.Unlock()
	if all.stopping {
		return
	}
	all.stopping = true
	all.workers.stop()
	for k := range all.open {
		cut := time.AfterFunc(goodbyeTime, func() { k.wire.Close() })
		all.running.Go(func() {
			defer cut.Stop()
			k.session.Finish()
			k.conn.Close(websocket.StatusGoingAway, host.ErrStopping.Error())
		})
	}
}

// usualFrame is room for what a client sends; net/http's buffer is sixteen times that.
const usualFrame = 256

// hijacked keeps hold of the connection, to set deadlines on it directly.
type hijacked struct {
	http.ResponseWriter
	conn net.Conn
}

func (h *hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	h.conn = conn
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(conn, usualFrame)
	}
	return conn, buffers, err
}
