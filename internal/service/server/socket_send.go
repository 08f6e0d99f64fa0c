package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/host"
)

// wake is called by the host, and must not wait.
func (k *socket) wake() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stale = true
	if !k.busy {
		k.busy = true
		k.server.sockets.workers.start(func() { k.inOrder(k.catchUp) })
	}
}

// catchUp sends updates until there is no news. Whoever set busy calls it, in turn.
func (k *socket) catchUp() {
	for {
		k.mu.Lock()
		stale := k.stale && !k.leaving
		k.stale, k.busy = false, stale
		k.mu.Unlock()
		if !stale {
			return
		}
		k.sendView(Frame{Type: frameUpdate}, false)
	}
}

func (k *socket) sendView(frame Frame, always bool) {
	scratch := takeScratch()
	defer scratch.release()
	var news bool
	var err error
	if k.listener.Companion {
		frame.Companion = &companion.View{}
		news, err = k.listener.NextCompanion(context.Background(), frame.Companion, always)
	} else {
		frame.View = &scratch.view
		news, err = k.listener.Next(context.Background(), &frame.View.View, always)
		if frame.Type == frameView && err == nil {
			frame.View.Rules, frame.View.Pieces = &frame.View.View.Rules, piecesOf(frame.View.View.Rules)
			frame.View.Faces = facesOf(frame.View.View.Rules)
		}
	}
	if err != nil {
		if !errors.Is(err, host.ErrWrongToken) && !errors.Is(err, host.ErrNoGame) {
			k.server.outage.Do(func() { k.server.log.Error("a socket lost its game", "game", k.game, "cause", err) })
		}
		k.wire.Close() // the client will connect again
	} else if news {
		k.send(frame)
	}
}

// send drops a reader that is too slow: it catches up when it connects again.
func (k *socket) send(frame Frame) {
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
