// Bot plays a game through Houserook's API, with nothing but the standard
// library. It takes a mate or a capture when it sees one, and otherwise plays at
// random, under any rules: the server lists what is legal.
//
//	go run ./examples/bot -rules deck     # against the computer
//	go run ./examples/bot INVITATION-LINK # against whoever made the link
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
)

// The parts of the replies that this bot reads; docs/programmers/api.md has the rest.
type (
	ticket struct{ ID, Token, Seat string }
	option struct{ Action, SAN, Captured string }
	view   struct {
		Seq                    int
		Status, Result, Reason string
		Options                []option
	}
	problem struct{ Code, Detail string }
)

func (p *problem) Error() string { return p.Detail }

type bot struct {
	server string
	ticket
}

func main() {
	log.SetFlags(0)
	var b bot
	flag.StringVar(&b.server, "server", "http://127.0.0.1:7878", "the server's address")
	rules := flag.String("rules", "chess", "a preset's name or a share link")
	level := flag.Int("level", 1, "the computer's level")
	flag.Parse()

	if err := b.sit(flag.Arg(0), *rules, *level); err != nil {
		log.Fatal(err)
	}
	log.Printf("Playing %s. Watch at %s/g/%s", b.Seat, b.server, b.ID)
	end, err := b.play()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(end.Result, end.Reason)
}

// sit accepts an invitation, which looks like SERVER/join/ID#INVITE, or else makes a game.
func (b *bot) sit(invitation, rules string, level int) error {
	if invitation == "" {
		return b.call("POST", "", map[string]any{"rules": rules, "opponent": "computer", "level": level, "name": "Example bot"}, &b.ticket)
	}
	link, err := url.Parse(invitation)
	if err != nil {
		return err
	}
	b.server = link.Scheme + "://" + link.Host
	return b.call("POST", "/"+path.Base(link.Path)+"/join", map[string]any{"invite": link.Fragment, "name": "Example bot"}, &b.ticket)
}

// play asks again while it waits. A socket would tell it at once.
func (b *bot) play() (view, error) {
	for {
		var v view
		if err := b.call("GET", "/"+b.ID, nil, &v); err != nil || v.Status == "over" {
			return v, err
		}
		if len(v.Options) == 0 {
			time.Sleep(100 * time.Millisecond)
			continue
		}
		err := b.call("POST", "/"+b.ID+"/actions", map[string]any{"seq": v.Seq, "action": choose(v.Options)}, &view{})
		// After a takeback or a resignation, it only has to look again.
		if p, ok := errors.AsType[*problem](err); err != nil && (!ok || p.Code != "stale" && p.Code != "over") {
			return v, err
		}
	}
}

func choose(options []option) string {
	best := options[rand.IntN(len(options))]
	for _, o := range options {
		if strings.HasSuffix(o.SAN, "#") {
			return o.Action
		} else if o.Captured != "" {
			best = o
		}
	}
	return best.Action
}

func (b *bot) call(method, route string, body, result any) error {
	var content io.Reader
	if body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return err
		}
		content = bytes.NewReader(encoded)
	}
	request, err := http.NewRequest(method, b.server+"/api/v1/games"+route, content)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if b.Token != "" {
		request.Header.Set("Authorization", "Bearer "+b.Token)
	}
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		refusal := &problem{Detail: reply.Status}
		_ = json.NewDecoder(reply.Body).Decode(refusal) // a proxy's error may not be JSON
		return refusal
	}
	return json.NewDecoder(reply.Body).Decode(result)
}
