package server

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

// tab is a browser's socket.
type tab struct {
	t    testing.TB
	conn *websocket.Conn
}

// dial returns no tab, but the status, if the server refuses.
func (b *browser) dial() (*tab, int) {
	b.t.Helper()
	options := &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: b.header}
	conn, reply, err := websocket.Dial(b.t.Context(), b.url+api.Root+"/games/"+b.ID+"/socket", options) //nolint:bodyclose // the library has
	if reply == nil {
		b.t.Fatal(err)
	} else if err != nil {
		return nil, reply.StatusCode
	}
	conn.SetReadLimit(-1)
	b.hangUps = append(b.hangUps, conn.CloseNow)
	return &tab{b.t, conn}, reply.StatusCode
}

func (b *browser) hello(since *int) *tab {
	b.t.Helper()
	k, _ := b.dial()
	k.send(api.ClientFrame{Type: "hello", Token: b.Token, Since: since})
	return k
}

// connect returns a tab that has had its first view.
func (b *browser) connect() *tab {
	b.t.Helper()
	k := b.hello(nil)
	expect.Equal(b.t, k.next().Type, "view")
	return k
}

func (k *tab) send(frame any) {
	k.t.Helper()
	expect.OK(k.t, wsjson.Write(k.t.Context(), k.conn, frame))
}

func (k *tab) read() ([]byte, error) {
	ctx, cancel := context.WithTimeout(k.t.Context(), expect.Patience)
	defer cancel()
	_, data, err := k.conn.Read(ctx)
	return data, err
}

func (k *tab) next() (frame api.Frame) {
	k.t.Helper()
	data, err := k.read()
	expect.OK(k.t, err)
	expect.OK(k.t, json.Unmarshal(data, &frame))
	return frame
}

// until skips frames up to a view that passes the test.
func (k *tab) until(test func(v *api.FrameView) bool) *api.FrameView {
	k.t.Helper()
	for {
		if v := k.next().View; v != nil && test(v) {
			return v
		}
	}
}

func (k *tab) act(id int64, seq int, action string) api.Frame {
	k.t.Helper()
	k.send(api.ClientFrame{Type: "action", ID: id, Seq: &seq, Action: action})
	for {
		if frame := k.next(); frame.Ack == id {
			return frame
		}
	}
}

func (k *tab) closeCode() websocket.StatusCode {
	for {
		if _, err := k.read(); err != nil {
			return websocket.CloseStatus(err)
		}
	}
}

func atSeq(seq int) func(*api.FrameView) bool {
	return func(v *api.FrameView) bool { return v.Seq == seq }
}

func TestAnActionReachesTheOpponentTheOtherTabAndSpectators(t *testing.T) {
	white, black := start(t).friends("chess")
	tabs := []*tab{white.connect(), black.connect(), white.spectator().connect()}
	mover := white.connect()
	ack := mover.act(7, 0, "e2e4")
	expect.Equal(t, []any{ack.Type, ack.View.Seq, ack.View.Rules == nil}, []any{"update", 1, true})
	for i, k := range tabs {
		v := k.until(atSeq(1))
		expect.Equal(t, []any{v.Log[0].SAN, len(v.Legal)}, []any{"e4", []int{0, 20, 0}[i]})
	}

	expect.Equal(t, tabs[0].act(1, 0, "e2e4").View.Seq, 1)
	expect.Equal(t, tabs[0].act(2, 0, "d2d4").Error.Code, "stale")
	expect.Equal(t, tabs[1].act(3, 1, "e7e4").Error.Code, "illegal")
	expect.Equal(t, tabs[2].act(4, 1, "e7e5").Error.Code, "unauthorized")
}

func TestAClientCatchesUpBySeqEvenAcrossATakeback(t *testing.T) {
	both := start(t).visitor().create(object{"opponent": "here"})
	both.play("e2e4")
	since := both.play("e7e5").Seq
	both.post("takeback", api.OfferAnswer{Answer: table.Propose}).view()
	both.play("c7c5")
	both.play("g1f3")
	overSocket, overHTTP := both.hello(&since).next().View, both.get("?since=2").view()
	expect.Equal(t, []any{overSocket.LogFrom, overSocket.Log}, []any{1, both.look().Log[1:]})
	expect.Equal(t, overHTTP.Log, overSocket.Log)
	expect.Equal(t, len(both.post("actions?since=5", api.Action{Seq: 5, Action: "d7d6"}).view().Log), 1)
	expect.Equal(t, both.get("?since=99").view().LogFrom, 0)
}

func TestPresenceAndChatArePushed(t *testing.T) {
	white, black := start(t).friends("chess")
	watcher := white.connect()
	other, spectator := black.connect(), white.spectator().connect()
	watcher.until(func(v *api.FrameView) bool { return v.Players.Black.Online && v.Spectators == 1 })
	for n, text := range []string{"hello", "<again>"} {
		black.post("chat", api.ChatLine{Text: text}).view()
		expect.Equal(t, watcher.until(func(v *api.FrameView) bool { return len(v.Chat) > 0 }).Chat, []table.Message{{N: n, By: game.Black, Text: text}})
	}
	expect.OK(t, other.conn.CloseNow())
	expect.OK(t, spectator.conn.CloseNow())
	watcher.until(func(v *api.FrameView) bool { return !v.Players.Black.Online && v.Spectators == 0 })
}

func TestBadFramesAreAnswered(t *testing.T) {
	white, _ := start(t).friends("chess")
	k := white.connect()
	for _, frame := range []any{"text", object{"type": "dance"}, object{"type": "action", "action": "e2e4"}, object{"type": "action", "seq": "0"}} {
		k.send(frame)
		expect.Equal(t, k.next().Error.Code, "invalid")
	}
	k.send(object{"type": "ping"})
	expect.Equal(t, k.next().Type, "pong")
	k.send(object{"type": "ping", "action": strings.Repeat("x", 5000)})
	expect.Equal(t, k.closeCode(), websocket.StatusMessageTooBig)

	rude, _ := white.dial()
	rude.send(object{"type": "ping"})
	expect.Equal(t, rude.closeCode(), websocket.StatusCode(4400))
	white.Token = "wrong"
	expect.Equal(t, white.hello(nil).closeCode(), websocket.StatusCode(4401))
	white.ID = "nothing"
	expect.Equal(t, white.hello(nil).closeCode(), websocket.StatusCode(4404))
}

func TestSocketsAndSpectatorsAreLimited(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.SocketsPerClient, c.Limits.Spectators = 3, 1 })
	white, black := s.friends("chess")
	white.spectator().connect()
	expect.Equal(t, white.spectator().hello(nil).closeCode(), websocket.StatusCode(4429))
	white.connect()
	expect.Eventually(t, "a refused socket's place is free again", func() bool {
		_, status := black.dial()
		return status == http.StatusSwitchingProtocols
	})
	_, status := black.dial()
	expect.Equal(t, status, http.StatusTooManyRequests)
}

func TestAReaderThatStopsIsDroppedAndHoldsNobodyUp(t *testing.T) {
	white, black := start(t, func(c *Config) { c.Limits.SlowReader = 300 * time.Millisecond }).friends("chess")
	black.connect() // and never reads again, so it answers no ping
	white.play("e2e4")
	expect.Eventually(t, "the reader is dropped", func() bool { return !white.look().Players.Black.Online })
	expect.Equal(t, black.hello(nil).next().View.Seq, 1)
}

// slowLine delays what a client sends, as a long way to the server would.
type slowLine struct{ net.Conn }

func (l slowLine) Write(p []byte) (int, error) {
	time.Sleep(200 * time.Millisecond)
	return l.Conn.Write(p)
}

func TestLagIsMeasuredByTheServerAndRefunded(t *testing.T) {
	s := start(t)
	white, black := s.friends(object{"clock": "5+0"})
	black.client.Transport = &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return slowLine{conn}, err
	}}
	k := black.connect()
	white.play("e2e4")
	k.until(atSeq(1))
	for !s.hasMeasuredLag() {
		k.send(api.ClientFrame{Type: "ping"}) // reading the answer also answers the server's ping
		k.next()
	}
	k.act(1, 1, "e7e5")

	stored, err := s.server.store.Load(t.Context(), white.ID, 0)
	expect.OK(t, err)
	var move table.Event
	expect.OK(t, json.Unmarshal(stored.Events[len(stored.Events)-1], &move))
	if move.Refund < 200 || move.Refund > 300 {
		t.Errorf("%d ms were refunded, want the 200 of the line, and no more than the quota", move.Refund)
	}
}

func (s *site) hasMeasuredLag() bool {
	s.server.sockets.mu.Lock()
	defer s.server.sockets.mu.Unlock()
	for k := range s.server.sockets.open {
		if k.lag.Load() > 0 {
			return true
		}
	}
	return false
}

func TestStoppingSaysGoodbyeToSockets(t *testing.T) {
	s := start(t)
	white, _ := s.friends("chess")
	k := white.connect()
	code := make(chan websocket.StatusCode)
	go func() { code <- k.closeCode() }()
	expect.OK(t, s.server.Close())
	expect.Equal(t, <-code, websocket.StatusGoingAway)
}
