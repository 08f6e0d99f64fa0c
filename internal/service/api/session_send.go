package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/host"
)

// wake is called by the host, and must not wait.
func (k *Session) wake() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stale = true
	if !k.busy {
		k.busy = true
		k.line.Go(func() { k.inOrder(k.catchUp) })
	}
}

// catchUp sends updates until there is no news. Whoever set busy calls it, in turn.
func (k *Session) catchUp() {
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

func (k *Session) sendView(frame Frame, always bool) {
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
			frame.View.Rules, frame.View.Pieces = &frame.View.View.Rules, piecesOf(frame.View.View.Rules, LanguageOf(k.ctx))
			frame.View.Faces = facesOf(frame.View.View.Rules, LanguageOf(k.ctx))
		}
	}
	if err != nil {
		if !errors.Is(err, host.ErrWrongToken) && !errors.Is(err, host.ErrNoGame) {
			k.api.outage.Do(func() { k.api.Log.Error("a socket lost its game", "game", k.game, "cause", err) })
		}
		k.line.Drop()
	} else if news {
		k.send(frame)
	}
}

func (k *Session) send(frame Frame) {
	scratch := takeScratch()
	defer scratch.release()
	if scratch.encoder.Encode(&frame) == nil {
		k.line.Send(scratch.buffer.Bytes())
	} else {
		k.line.Drop()
	}
}

// scratch is the memory that a frame needs only while it is written.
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
