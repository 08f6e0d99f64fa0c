package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/houserook/houserook/internal/play/host"
)

// match is one game, with both of its players.
type match struct {
	clients *clients
	// over is called once, when both players have seen the end.
	over func()
	// resign, if set, is called in place of an action once the game has had so many.
	resign  func()
	length  int
	sockets [2]*websocket.Conn

	mu       sync.Mutex
	seq      int    // of the position that the players wait for, or have
	has      [2]int // the latest seq that each player has seen
	actor    int
	next     []byte // the frame that actor will send
	nextBy   int
	sent     time.Time
	measured bool
}

// open makes a game with a clock, seats two players, and connects them.
func (c *clients) open(preset string) error {
	var tickets [2]host.Ticket
	if err := c.call(http.MethodPost, "/games", "", fmt.Sprintf(`{"rules":%q,"clock":"60+10"}`, preset), &tickets[0]); err != nil {
		return err
	}
	if err := c.call(http.MethodPost, "/games/"+tickets[0].ID+"/join", "", fmt.Sprintf(`{"invite":%q}`, tickets[0].Invite), &tickets[1]); err != nil {
		return err
	}
	return c.connect(&match{over: func() { c.report(c.open(preset)) }}, tickets)
}

func (c *clients) connect(m *match, tickets [2]host.Ticket) error {
	m.clients, m.has = c, [2]int{-1, -1}
	m.mu.Lock()
	defer m.mu.Unlock()
	home := rand.IntN(len(c.urls))
	for player, ticket := range tickets {
		url := c.urls[(home+player)%len(c.urls)]
		conn, _, err := websocket.Dial(c.life, url+"/games/"+ticket.ID+"/socket", &websocket.DialOptions{HTTPClient: c.client}) //nolint:bodyclose // it is the socket
		if err != nil {
			return err
		}
		conn.SetReadLimit(-1)
		context.AfterFunc(c.life, func() { _ = conn.CloseNow() })
		m.sockets[player] = conn
		if err := conn.Write(c.life, websocket.MessageText, fmt.Appendf(nil, `{"type":"hello","token":%q}`, ticket.Token)); err != nil {
			return err
		}
		go m.listen(player)
	}
	return nil
}

func (c *clients) call(method, path, token, body string, result any) error {
	request, err := http.NewRequestWithContext(c.life, method, c.urls[rand.IntN(len(c.urls))]+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	reply, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	content, err := io.ReadAll(reply.Body)
	if err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("the server said %s", content)
	}
	return json.Unmarshal(content, result)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (m *match) listen(player int) {
	for {
		_, frame, err := m.sockets[player].Reader(context.Background())
		if err != nil {
			return // an action that this loses is counted as failed
		}
		buffer := buffers.Get().(*bytes.Buffer)
		buffer.Reset()
		if _, err := buffer.ReadFrom(frame); err == nil {
			m.hear(player, buffer.Bytes())
		}
		buffers.Put(buffer)
	}
}

// between picks a value out of a frame. Decoding it whole would cost the
// generator more than it costs the server to make it.
func between(frame []byte, before, after string) []byte {
	_, rest, _ := bytes.Cut(frame, []byte(before))
	value, _, _ := bytes.Cut(rest, []byte(after))
	return value
}

func (m *match) hear(player int, frame []byte) {
	seq, err := strconv.Atoi(string(between(frame, `"seq":`, ",")))
	if err != nil {
		m.clients.report(fmt.Errorf("the server said %s", frame))
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if seq <= m.has[player] {
		return // someone came or went
	}
	m.has[player] = seq
	if player != m.actor && m.measured {
		m.clients.arrived(time.Since(m.sent))
	}
	if legal := between(frame, `"legal":[`, "]"); len(legal) > 0 {
		m.next = fmt.Appendf(m.next[:0], `{"type":"action","id":%d,"seq":%d,"action":%s}`, seq+1, seq, pick(legal))
		m.nextBy = player
	}
	switch {
	case m.has != [2]int{m.seq, m.seq}:
	case len(m.next) > 0 && (m.resign == nil || m.seq < m.length):
		m.clients.ready <- m
	default: // it is over, and a new game takes its place
		go func(inPlay bool) {
			if inPlay {
				m.resign()
			}
			_, _ = m.sockets[0].CloseNow(), m.sockets[1].CloseNow()
			m.over()
		}(len(m.next) > 0)
	}
}

// pick returns one of the items between commas, at random.
func pick(list []byte) []byte {
	for range rand.IntN(bytes.Count(list, []byte(",")) + 1) {
		_, list, _ = bytes.Cut(list, []byte(","))
	}
	item, _, _ := bytes.Cut(list, []byte(","))
	return item
}

func (m *match) act(scheduled time.Time, measured bool) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	frame := m.next
	m.seq++
	m.actor, m.next, m.sent, m.measured = m.nextBy, m.next[:0], scheduled, measured
	return m.sockets[m.actor].Write(context.Background(), websocket.MessageText, frame)
}
