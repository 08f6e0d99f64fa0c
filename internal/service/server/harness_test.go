package server

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// site is a server on loopback, with a database of its own.
type site struct {
	t      testing.TB
	url    string
	db     string
	log    lockedBuffer
	server *Server
	stop   func()
	// hangUps close the clients' sockets, which would not answer the server's goodbye.
	hangUps []func() error
}

var testApp = fstest.MapFS{
	"index.html":        {Data: []byte("<title>Houserook</title>")},
	"assets/app-1a2.js": {Data: []byte(strings.Repeat("play();", 100))},
}

func firstLegal(_ context.Context, view game.View, _ int, _ uint64) (string, error) {
	return view.Legal[0], nil
}

var onPostgres = flag.Bool("postgres", false, "run each server on PostgreSQL, not SQLite")

func start(t testing.TB, changes ...func(*Config)) *site {
	t.Helper()
	s := &site{t: t, db: storetest.SQLite(t)}
	if *onPostgres {
		s.db = storetest.Postgres(t)
	} else {
		expect.OK(t, os.WriteFile(s.db, emptyDatabase(t), 0o600))
	}
	s.boot(changes...)
	t.Cleanup(func() { s.stop() })
	return s
}

var migrated struct {
	sync.Once
	file []byte
}

// emptyDatabase is a SQLite file that has been migrated once for all tests, since that takes longer than most of them.
func emptyDatabase(t testing.TB) []byte {
	migrated.Do(func() {
		path := storetest.SQLite(t)
		db, err := store.Open(t.Context(), path)
		expect.OK(t, err)
		expect.OK(t, db.Close())
		migrated.file, err = os.ReadFile(path)
		expect.OK(t, err)
	})
	return migrated.file
}

// boot starts the server; after stop, it starts again on the same database.
func (s *site) boot(changes ...func(*Config)) {
	s.t.Helper()
	db, err := store.Open(s.t.Context(), s.db)
	expect.OK(s.t, err)
	config := Config{
		Store: db, Log: slog.New(slog.NewTextHandler(&s.log, nil)), App: testApp,
		Player: firstLegal, Loopback: true, Limits: DefaultLimits(),
	}
	for _, change := range changes {
		change(&config)
	}
	s.server, err = New(config)
	expect.OK(s.t, err)
	web := httptest.NewServer(s.server)
	s.url = web.URL
	s.stop = sync.OnceFunc(func() {
		for _, hangUp := range s.hangUps {
			_ = hangUp()
		}
		web.Close()
		_ = s.server.Close() // it fails where a test has broken the store
		expect.OK(s.t, db.Close())
	})
}

// slow leaves a test out of a short run: it is mostly searching or hashing, which the race detector slows tenfold.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("it computes for seconds")
	}
}

type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(p)
}

// browser is one device. Once it has a ticket, it sends its token.
type browser struct {
	*site
	host.Ticket
	client *http.Client
	header http.Header
}

func (s *site) visitor() *browser {
	jar, err := cookiejar.New(nil)
	expect.OK(s.t, err)
	return &browser{site: s, client: &http.Client{Jar: jar}, header: http.Header{}}
}

type object = map[string]any

type response struct {
	t      testing.TB
	status int
	header http.Header
	body   []byte
}

// call makes a request under /api/v1. A body that is a string goes as it is.
func (b *browser) call(method, path string, body any) response {
	b.t.Helper()
	return b.fetch(method, api.Root+path, body)
}

func (b *browser) fetch(method, path string, body any) response {
	b.t.Helper()
	text, raw := body.(string)
	if !raw && body != nil {
		encoded, err := json.Marshal(body)
		expect.OK(b.t, err)
		text = string(encoded)
	}
	request, err := http.NewRequest(method, b.url+path, strings.NewReader(text))
	expect.OK(b.t, err)
	request.Header = b.header.Clone()
	if name := b.header.Get("Host"); name != "" {
		request.Host = name
	}
	if b.Token != "" {
		request.Header.Set("Authorization", "Bearer "+b.Token)
	}
	got, err := b.client.Do(request)
	expect.OK(b.t, err)
	defer got.Body.Close()
	content, err := io.ReadAll(got.Body)
	expect.OK(b.t, err)
	return response{b.t, got.StatusCode, got.Header, content}
}

// into decodes a reply that must be a success.
func (r response) into(value any) {
	r.t.Helper()
	if r.status != http.StatusOK {
		r.t.Fatalf("got %d %s", r.status, r.body)
	}
	expect.OK(r.t, json.Unmarshal(r.body, value))
}

func (r response) view() (v table.View) {
	r.t.Helper()
	r.into(&v)
	return v
}

// refused checks a problem's status, its code, and that its detail has these words.
func (r response) refused(status int, code, words string) {
	r.t.Helper()
	var p api.Problem
	if json.Unmarshal(r.body, &p) != nil || r.status != status || p.Status != status || p.Code != code || !strings.Contains(p.Detail, words) {
		r.t.Errorf("got %d %.300s, want %d %s with %q", r.status, r.body, status, code, words)
	}
}

func (b *browser) create(order object) *browser {
	b.t.Helper()
	b.Ticket = host.Ticket{}
	b.call(http.MethodPost, "/games", order).into(&b.Ticket)
	return b
}

// friends seats two devices at a new game.
func (s *site) friends(rules any) (white, black *browser) {
	s.t.Helper()
	white = s.visitor().create(object{"rules": rules, "opponent": "friend", "colour": "white"})
	black = white.spectator()
	black.post("join", object{"invite": white.Invite}).into(&black.Ticket)
	return white, black
}

// spectator returns a new device that knows only the game's id.
func (b *browser) spectator() *browser {
	other := b.visitor()
	other.ID = b.ID
	return other
}

func (b *browser) post(what string, body any) response {
	b.t.Helper()
	return b.call(http.MethodPost, "/games/"+b.ID+"/"+what, body)
}

func (b *browser) get(suffix string) response {
	b.t.Helper()
	return b.call(http.MethodGet, "/games/"+b.ID+suffix, nil)
}

func (b *browser) look() table.View {
	b.t.Helper()
	return b.get("").view()
}

func (b *browser) act(seq int, action string) response {
	b.t.Helper()
	return b.post("actions", api.Action{Seq: seq, Action: action})
}

func (b *browser) play(action string) table.View {
	b.t.Helper()
	return b.act(b.look().Seq, action).view()
}
