package main

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"net/url"
	"syscall/js"
	"time"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/device"
)

// page turns the messages of web/src/api/device/messages.ts into requests and sockets.
// Nothing interrupts a goroutine in a browser, so its maps need no lock.
type page struct {
	device  *device.Device
	cancels map[int]context.CancelFunc
	lines   map[int]*line
}

type object = map[string]any

// receive is called by the browser, and must not wait.
func (p *page) receive(m js.Value) {
	kind := m.Get("kind").String()
	if kind == "notice" {
		p.device.Hear(m.Get("text").String())
		return
	}
	switch id := m.Get("id").Int(); {
	case kind == "request":
		ctx, cancel := context.WithCancel(context.Background())
		p.cancels[id] = cancel
		go p.answer(id, requestOf(ctx, m))
	case kind == "cancel" && p.cancels[id] != nil:
		p.cancels[id]()
	case kind == "open":
		l := &line{id: id, last: make(chan struct{})}
		close(l.last)
		l.session, p.lines[id] = p.device.Follow(requestOf(context.Background(), m), m.Get("game").String(), l), l
	case kind == "frame" && p.lines[id] != nil:
		l, frame := p.lines[id], []byte(m.Get("text").String())
		l.next(func() { l.session.Hear(frame) })
	case kind == "close" && p.lines[id] != nil:
		p.lines[id].next(p.lines[id].session.End)
		delete(p.lines, id)
	}
}

func requestOf(ctx context.Context, m js.Value) *http.Request {
	address, _ := url.Parse(m.Get("url").String()) // the browser has parsed it
	r := &http.Request{Method: m.Get("method").String(), URL: cmp.Or(address, &url.URL{}), Header: http.Header{}}
	for headers, i := m.Get("headers"), 0; i < headers.Length(); i++ {
		r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	body := make([]byte, m.Get("body").Length())
	js.CopyBytesToGo(body, m.Get("body"))
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return r.WithContext(ctx)
}

func (p *page) answer(id int, r *http.Request) {
	w := &response{header: http.Header{}}
	p.device.ServeHTTP(w, r)
	p.cancels[id]()
	delete(p.cancels, id)

	var headers []any
	for name := range w.header {
		headers = append(headers, []any{name, w.header.Get(name)})
	}
	body := js.Global().Get("Uint8Array").New(w.Len())
	js.CopyBytesToJS(body, w.Bytes())
	worker.Call("post", object{"kind": "response", "id": id, "status": cmp.Or(w.status, http.StatusOK), "headers": headers, "body": body})
}

type response struct {
	bytes.Buffer
	header http.Header
	status int
}

func (w *response) Header() http.Header    { return w.header }
func (w *response) WriteHeader(status int) { w.status = cmp.Or(w.status, status) }

// line is a socket whose other end is the page.
type line struct {
	id      int
	session *api.Session
	// last is closed once the frames so far have been answered.
	last chan struct{}
}

// next does some work after all that came before it.
func (l *line) next(work func()) {
	before, done := l.last, make(chan struct{})
	l.last = done
	go func() {
		defer close(done)
		<-before
		work()
	}()
}

func (l *line) Send(frame []byte) {
	worker.Call("post", object{"kind": "frame", "id": l.id, "text": string(frame)})
}

func (l *line) Drop() { worker.Call("post", object{"kind": "close", "id": l.id}) }

func (l *line) Greeted(refusal *api.Problem) {
	if refusal != nil {
		l.Drop()
	}
}

func (*line) Admit() *api.Problem    { return nil }
func (*line) Lag() time.Duration     { return 0 }
func (*line) Acted(time.Time, error) {}
func (*line) Go(work func())         { go work() }
