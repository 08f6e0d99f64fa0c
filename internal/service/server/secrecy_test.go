package server

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

var thorough = flag.Bool("thorough", false, "compare 60 pairs of games, not 6")

// Two games that differ only in one player's hidden cards, and in the order of
// piles not yet drawn, must look the same to the other player and to a spectator.
func TestHiddenCardsLeaveNoTraceInOthersTraffic(t *testing.T) {
	ruleFiles := []string{
		"base = 'deck'\nclock = '60+5'",
		"base = 'deck'\n[deck]\nsuits = true\nstacking = true",
		"base = 'advanced-deck'\n[deck]\nhand_size = 4\nstarting_deck = { copper = 2, pawn = 3, knight = 2, rook = 1, bishop = 2, remodel = 1, queen = 1, king = 1 }",
	}
	pairs, differentHands := 6, 0
	if *thorough {
		pairs = 60
	} else if testing.Short() {
		pairs = 1
	}
	for seed := range pairs {
		random := rand.New(rand.NewPCG(uint64(seed), 3))
		set, err := rules.Parse([]byte(ruleFiles[seed%len(ruleFiles)]))
		expect.OK(t, err)
		watcher := []game.Seat{game.White, game.Black}[seed%2]
		record := randomRecord(t, set, random)
		twin := twinOf(set, record, watcher, random)
		if !slices.Equal(handsOf(t, set, record, watcher.Opponent()), handsOf(t, set, twin, watcher.Opponent())) {
			differentHands++
		}

		first, second := trafficOf(t, set, record, watcher), trafficOf(t, set, twin, watcher)
		expect.Equal(t, len(second), len(first))
		for i := range first {
			if first[i] != second[i] {
				t.Fatalf("seed %d, message %d:\n%s\n%s", seed, i, first[i], second[i])
			}
		}
	}
	t.Logf("%d pairs of games, %d of them with different hands", pairs, differentHands)
	if differentHands < pairs/2 {
		t.Errorf("only %d of %d pairs had different hands: the test shows little", differentHands, pairs)
	}
}

// randomRecord returns a game that is not over, and where no chance is due.
func randomRecord(t *testing.T, set rules.Set, random *rand.Rand) (record []string) {
	g, err := game.New(set)
	expect.OK(t, err)
	for !g.Outcome().Over() && len(record) < 50 {
		action := g.Roll(random)
		if legal := g.Legal(); len(legal) > 0 {
			record, action = g.Record(), legal[random.IntN(len(legal))]
			// A turn that ends without a buy shows fewer cards.
			if random.IntN(4) == 0 && slices.Contains(legal, "end") {
				action = "end"
			}
		}
		expect.OK(t, g.Apply(action))
	}
	return record
}

// twinOf swaps cards within shuffles, wherever the watcher may not know the difference.
func twinOf(set rules.Set, record []string, watcher game.Seat, random *rand.Rand) []string {
	known, twin := knowledge(set, record, watcher), record
	for range 300 {
		at := random.IntN(len(record))
		cards := strings.Fields(twin[at])
		if cards[0] != "shuffle" {
			continue
		}
		i, j := 1+random.IntN(len(cards)-1), 1+random.IntN(len(cards)-1)
		cards[i], cards[j] = cards[j], cards[i]
		other := slices.Clone(twin)
		other[at] = strings.Join(cards, " ")
		if reflect.DeepEqual(knowledge(set, other, watcher), known) {
			twin = other
		}
	}
	return twin
}

// knowledge lists, action by action, what the rules let the watcher know of the
// cards besides the actions themselves. It is nil for a record that is not legal.
func knowledge(set rules.Set, record []string, watcher game.Seat) (known []any) {
	g, _ := game.New(set)
	for i, action := range record {
		if g.Apply(action) != nil {
			return nil
		}
		own := g.Secrets(watcher)
		known = append(known, own.Hand, own.Suits, g.Event(i).Laid, g.ViewFrom(game.Nobody, i).Cards.SuitsUsed)
	}
	return known
}

func handsOf(t *testing.T, set rules.Set, record []string, seat game.Seat) (hands []string) {
	g, err := game.New(set)
	expect.OK(t, err)
	for _, action := range record {
		expect.OK(t, g.Apply(action))
		hands = append(hands, fmt.Sprint(g.Secrets(seat).Hand, g.Secrets(seat).Suits))
	}
	return hands
}

var times = regexp.MustCompile(`"(white|black)_ms":\d+|"updated":"[^"]*"|Date "[\d.]+"`)

// trafficOf plays a record on a new server, and returns all that the watcher and
// a spectator were sent, with the server's log.
func trafficOf(t *testing.T, set rules.Set, record []string, watcher game.Seat) (traffic []string) {
	s := start(t, func(c *Config) { c.Dice = func(g *game.Game) string { return record[g.Len()] } })
	defer s.stop()
	players := map[game.Seat]*browser{}
	players[game.White], players[game.Black] = s.friends(set)
	onlookers := []*browser{players[watcher], players[watcher].spectator()}
	keep := func(message []byte) {
		message = bytes.ReplaceAll(message, []byte(onlookers[0].ID), nil)
		message = bytes.ReplaceAll(message, []byte(s.url), nil)
		traffic = append(traffic, string(times.ReplaceAll(message, nil)))
	}
	keepReply := func(r response) {
		for _, varying := range []string{"Date", "Set-Cookie", "Content-Length"} {
			r.header.Del(varying)
		}
		keep(fmt.Appendf(nil, "%d %v %s", r.status, r.header, r.body))
	}
	var tabs []*tab
	hear := func() {
		for _, k := range tabs {
			frame, err := k.read()
			expect.OK(t, err)
			keep(frame)
		}
	}
	for _, b := range onlookers {
		tabs = append(tabs, b.hello(nil))
		hear()
	}

	g, err := game.New(set)
	expect.OK(t, err)
	seq := 0
	change := func(by game.Seat, r response) table.View {
		if by == watcher {
			keepReply(r)
		}
		hear()
		v := r.view()
		seq = v.Seq
		return v
	}
	for i, action := range record {
		if by := g.ToAct(); by.IsPlayer() {
			// Prying: with an old seq, out of turn, for a hint and for an export.
			for _, b := range onlookers {
				keepReply(b.get(""))
				keepReply(b.act(seq-1, "buy gold"))
				keepReply(b.act(seq, "queen d1d9"))
				keepReply(b.get("/hint"))
				if set.Clock == "" { // times would move an export's line breaks
					keepReply(b.get("/pgn"))
				}
			}
			keepReply(onlookers[0].call(http.MethodGet, "/games", nil))
			if v := change(by, players[by].act(seq, action)); v.Can.Undo && i%3 == 0 {
				change(by, players[by].post("takeback", api.OfferAnswer{Answer: table.Propose}))
				change(by, players[by].act(seq, action))
			}
		}
		expect.OK(t, g.Apply(action))
	}

	var last api.Frame
	rejoined, err := onlookers[0].hello(nil).read()
	expect.OK(t, err)
	expect.OK(t, json.Unmarshal(rejoined, &last))
	expect.Equal(t, len(last.View.Log), len(record))
	keep(rejoined)
	s.stop()
	return append(traffic, s.log.String())
}
