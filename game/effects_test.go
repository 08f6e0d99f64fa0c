package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// An effectCase plays a card named x, which costs 3, and says what comes of it.
type effectCase struct {
	name, effects string
	more          string // TOML, which goes on in x's table
	fen, base     string
	// deck is how both players' cards lie, top first. A later shuffle leaves them in order of name.
	deck string
	// script has actions, and in braces what must hold by then: {legal a|b}, {hand x x} and so on.
	script string
}

const (
	usualDeck = "x copper copper silver pawn gold knight rook queen king"
	sparse    = "4k3/p7/8/8/8/8/P7/RN2K3 w Q - 0 1"
	knightsOn = "4k3/8/2n5/4p3/8/5N2/P7/4K3 w - - 0 1"
	inCheck   = "4r1k1/p7/8/8/8/8/P7/1N2K3 w - - 0 1"
	guard     = "[deck.cards.guard]\nblocks = true\n"
)

func (c effectCase) begin(t *testing.T) *Game {
	cards := strings.Fields(cmp.Or(c.deck, usualDeck))
	counts := map[string]int{}
	for _, card := range cards {
		counts[card]++
	}
	text := fmt.Sprintf("base = %q\nchess.start = %q\n[deck.cards.x]\ncost = 3\neffects = [%s]\n%s", cmp.Or(c.base, "deck"), cmp.Or(c.fen, sparse), c.effects, c.more)
	set, err := rules.Parse([]byte(text))
	expect.OK(t, err)
	set.Deck.StartingDeck = counts
	shuffle := "shuffle " + strings.Join(cards, " ")
	g, err := Replay(set, []string{shuffle, shuffle})
	expect.OK(t, err)
	return g
}

// fact reads one thing off a game. A capital letter asks it of Black.
func fact(g *Game, name string) string {
	seat := White
	if name != strings.ToLower(name) {
		seat = Black
	}
	v, secrets, list := g.View(seat), g.Secrets(seat), func(names []string) string { return strings.Join(names, " ") }
	own := map[Seat]Holding{White: v.Cards.White, Black: v.Cards.Black}[seat]
	var notes []string
	for i := g.Len() - 1; i >= 0; i-- {
		var these []string
		for _, n := range g.Event(i).Notes {
			these = append(these, strings.TrimSpace(fmt.Sprintf("%s %s %d %s", n.Seat, n.Effect, n.Count, list(n.Cards))))
		}
		if notes = append(these, notes...); g.Event(i).By != Chance {
			break
		}
	}
	last := g.Event(g.Len() - 1)
	return map[string]string{
		"legal": strings.Join(g.Legal(), "|"), "acts": string(g.ToAct()), "turn": string(v.Cards.TurnOf), "phase": string(v.Phase),
		"hand": list(secrets.Hand), "discard": list(secrets.Discard), "draw": list(secrets.Draw), "played": list(own.Played), "kept": list(own.Kept),
		"seen": list(own.Private.Seen), "trash": list(v.Cards.Trash), "board": v.Board, "frost": list(v.Cards.Frost), "shields": list(v.Cards.Shields),
		"left": fmt.Sprint(v.Cards.Actions, v.Cards.Buys, v.Cards.Coins), "changes": fmt.Sprint(v.Cards.Changes), "result": v.Result,
		"notes": strings.Join(notes, "|"), "san": last.SAN, "size": fmt.Sprint(own.HandSize), "ends": fmt.Sprint(last.EndsTurn),
	}[strings.ToLower(name)]
}

func (c effectCase) run(t *testing.T) {
	g := c.begin(t)
	for step := range strings.SplitSeq(c.script, ";") {
		step = strings.Join(strings.Fields(step), " ")
		name, want, _ := strings.Cut(strings.Trim(step, "{}"), " ")
		switch {
		case step[0] != '{':
			expect.OK(t, g.Apply(step))
			for g.ToAct() == Chance {
				owner, _ := g.cards().state.Shuffler()
				expect.OK(t, g.Apply("shuffle "+strings.Join(g.Secrets(seatOf(owner)).Discard, " ")))
			}
			cardsAreConserved(t, g)
		case name == "may" || name == "not":
			if slices.Contains(g.Legal(), want) != (name == "may") {
				t.Fatalf("%s, but the legal actions are %q", step, g.Legal())
			}
		case fact(g, name) != want:
			t.Fatalf("after %q, want %s, got %q", g.Record()[2:], step, fact(g, name))
		}
	}
}

func runCases(t *testing.T, cases []effectCase) {
	for _, c := range cases {
		t.Run(c.name, c.run)
	}
}

func TestEffectsOnCards(t *testing.T) {
	runCases(t, []effectCase{
		{name: "so many more", effects: "{draw=2},{actions=2},{buys=1},{coins=3}",
			script: "x; {hand copper copper gold knight pawn silver}; {left 2 2 3}; {played x}; {notes white draw 2|white actions 2|white buys 1|white coins 3}"},
		{name: "a draw waits for its shuffle", effects: "{gain='gold'},{draw=3},{coins=1,per='previous'}", deck: "x copper copper copper copper pawn",
			script: "x; {hand copper copper copper copper gold pawn}; {left 0 1 2}"},
		{name: "gain by cost", effects: "{gain=2}", script: "x; {phase choice}; {legal pick copper|pick pawn}; pick pawn; {discard pawn}; {phase actions}; {left 0 1 0}"},
		{name: "gain to the hand and the top", effects: "{gain='gold',to='hand'},{gain='queen',to='top'}",
			script: "x; {hand copper copper gold pawn silver}; {draw queen gold knight rook queen king}"},
		{name: "an empty pile is skipped", effects: "{gain='gold'},{coins=1,if='previous'}", more: "[deck.cards.gold]\npile=0", script: "x; {discard}; {left 0 1 0}"},
		{name: "trash up to", effects: "{trash=2}",
			script: "x; {legal done|pick copper|pick pawn|pick silver}; pick copper; done; {trash copper}; {hand copper pawn silver}; {phase actions}"},
		{name: "trash exactly", effects: "{trash=2,exactly=true}", script: "x; {not done}; pick copper; {not done}; pick pawn; {trash copper pawn}; {phase actions}"},
		{name: "exactly, with too few", effects: "{discard=5,exactly=true},{coins=9,if='previous'}", script: "x; {phase actions}; {size 4}; {left 0 1 0}"},
		{name: "only that card, and asked even with none", effects: "{discard=3,card='copper'}",
			script: "x; {legal done|pick copper}; pick copper; pick copper; {legal done}; done; {discard copper copper}"},
		{name: "exactly that card, with too few", effects: "{trash=2,exactly=true,card='silver'}", script: "x; {legal done}; done; {trash}"},
		{name: "trash self", effects: "{trash='self'},{coins=2,if='previous'}", script: "x; {trash x}; {played}; {left 0 1 2}"},
		{name: "discard down to", effects: "{discard_to=2}", script: "x; {not done}; pick pawn; pick copper; {hand copper silver}; {discard copper pawn}; {phase actions}"},
		{name: "upgrade", effects: "{upgrade=3,to='hand'}",
			script: "x; {may done}; pick silver; {trash silver}; {legal pick gold}; pick gold; {hand copper copper gold pawn}"},
		{name: "upgrade with nothing to gain", effects: "{upgrade=1,card='copper'}", script: "x; {legal done|pick copper}; pick copper; {phase actions}; {trash copper}"},
		{name: "look", effects: "{look='hand'},{actions=1},{discard_to=4,who='opponent'}",
			script: "{seen}; x; {seen copper copper pawn silver x}; {Seen}; pick pawn; {seen copper copper silver x}; end; end; {seen}"},
		{name: "discount", effects: "{discount=2},{gain=0}", script: "{not buy gold}; x; {legal pick copper|pick pawn}; pick pawn; {may buy gold}; end; {not buy gold}"},
		{name: "again", effects: "{again=2}", deck: "x y copper copper copper", more: "[deck.cards.y]\neffects=[{coins=2},{buys=1}]",
			script: "x; {legal done|pick y}; pick y; {left 0 3 4}; {played x y}"},
		{name: "again, on a standard card", effects: "{again=2}", deck: "x knight copper copper copper gold silver",
			script: "x; pick knight; {legal b1a3|b1c3|b1d2|done}; b1c3; {hand copper copper copper gold}; c3e4; {left 2 1 0}; {size 5}; {board 4k3/p7/8/8/4N3/8/P7/R3K3}"},
		{name: "again, on a card of two forms", effects: "{again=2}", deck: "x bishop copper copper copper",
			script: "x; pick bishop; {legal done|option 1|option 2}; option 2; pick silver; done; {discard silver}; {phase actions}"},
		{name: "again trashes one card once", effects: "{again=3}", deck: "x y y copper copper", more: "[deck.cards.y]\neffects=[{trash='self'},{coins=1,if='previous'},{buys=1}]",
			script: "x; pick y; {trash y}; {left 0 4 1}; {hand copper copper y}"},
		{name: "choose", effects: "{choose=[[{draw=2}],[{coins=2},{choose=[[{buys=1}],[]]}]]},{actions=1}",
			script: "x; {legal option 1|option 2}; option 2; {left 0 1 2}; option 1; {left 1 2 2}; {size 4}"},
		{name: "next turn", effects: "{next_turn=[{coins=2},{next_turn=[{buys=1}]}]}",
			script: "x; {kept x}; {played}; end; {discard copper copper pawn silver}; end; {left 1 1 2}; {kept x}; end; end; {left 1 2 0}; {played x}; {kept}; end; {played}"},
		{name: "next turn, twice over", effects: "{again=2}", deck: "x y copper copper copper", more: "[deck.cards.y]\neffects=[{next_turn=[{coins=1}]}]",
			script: "x; pick y; {kept y}; {played x}; end; end; {left 1 1 2}; {played y}"},
		{name: "next turn waits for the answer to a check", effects: "{next_turn=[{coins=2}]}", deck: "x rook rook rook rook king king king king king", fen: "r5k1/8/8/8/8/8/P7/4K3 w - - 0 1",
			script: "x; end; rook a8e8; end; {phase answer}; {left 1 1 0}; king e1d1; {left 0 1 2}"},
		{name: "next turn comes before the clean-up of an escape", effects: "{next_turn=[{gain='gold'}]}", deck: "x rook rook rook rook copper copper copper copper copper", fen: "r5k1/8/8/8/8/8/P7/4K3 w - - 0 1",
			script: "x; end; rook a8e8; end; escape e1d1; {notes white resume 0|white gain 0 gold}; {turn black}; {kept}"},
		{name: "short fields and effects together", effects: "{coins=2,if='previous'}", more: "moves='N'\ndraw=1\ncoins=1", script: "{may x}; x b1c3; {left 0 1 3}; {size 5}"},
		{name: "a turn ends after 200 cards", effects: "{gain='x',to='hand'},{actions=1}", more: "pile=200",
			script: strings.Repeat("x;", 199) + "{turn white}; x; {turn black}; {notes white gain 0 x|white actions 1|white limit 0}"},
		{name: "so does a chain of gains", more: "pile=200\non_gain=[{gain='y'}]\n[deck.cards.y]\npile=200\non_gain=[{gain='x'}]", script: "buy x; {turn black}"},
	})
}

func TestEffectsOnTheBoard(t *testing.T) {
	runCases(t, []effectCase{
		{name: "move", effects: "{move='N'},{coins=1,if='previous'}", script: "{not x b1c3}; x; {legal b1a3|b1c3|b1d2|done}; b1c3; {san Nc3}; {changes 1}; {left 0 1 1}"},
		{name: "a move left out", effects: "{move='any'},{coins=1,if='previous'}", script: "x; {may e1e2}; done; {left 0 1 0}"},
		{name: "must_move", effects: "{move='N'}", more: "[deck]\nmust_move=true", script: "x; {legal b1a3|b1c3|b1d2}"},
		{name: "no such piece", effects: "{move='Q'},{coins=1}", script: "x; {phase actions}; {left 0 1 1}"},
		{name: "only", effects: "{move='N',only='capture'},{move='N',only='quiet'}", fen: knightsOn, script: "x; {legal done|f3e5}; f3e5; {not e5c6}; {may e5c4}"},
		{name: "same and other", effects: "{move='any',piece='same'},{move='P'},{move='any',piece='same'},{move='PN',piece='other'}",
			script: "x; a2a3; {legal a3a4|done}; a3a4; {legal b1a3|b1c3|b1d2|done}"},
		{name: "as", effects: "{move='PK',as='N'}", script: "x; {legal a2b4|a2c3|done|e1c2|e1d3|e1f3|e1g2}; e1f3; {san Ke1f3}; {board 4k3/p7/8/8/8/5K2/P7/RN6}"},
		{name: "as promotes, and minds the king", effects: "{move='PB',as='N'}", fen: "4r1k1/8/1P6/8/8/8/4B3/4K3 w - - 0 1",
			script: "x; {may b6a8q}; {not b6a8}; {not e2c3}; b6c8r; {board 2R1r1k1/8/8/8/8/8/4B3/4K3}"},
		{name: "promote", effects: "{promote=true}", script: "x; {legal at a2|done}; at a2; {legal option 1|option 2|option 3}; option 2; {san a2=B}; {board 4k3/p7/8/8/8/8/B7/RN2K3}"},
		{name: "revive", effects: "{revive='NB'}", script: "x; {legal at c1|at f1|at g1}; at g1; {board 4k3/p7/8/8/8/8/P7/RN2K1N1}; {changes 1}"},
		{name: "shield", effects: "{shield='any'}", fen: "4k3/8/8/4n3/8/5N2/P7/4K3 w - - 0 1", more: "[deck.cards.pawn]\nmoves='PN'",
			script: "x; {legal at a2|at f3}; at f3; {shields f3}; {changes 0}; end; {not pawn e5f3}; {may pawn e5c4}; end; {shields}"},
		{name: "freeze", effects: "{freeze='NP'}", fen: knightsOn, more: "[deck.cards.pawn]\nmoves='PN'",
			script: "x; {legal at c6|at e5}; at c6; {frost c6}; {changes 0}; end; {not pawn c6d4}; {may pawn e5e4}; end; {frost}"},
		{name: "a frozen piece answers a check, and stays frozen", effects: "{freeze='N'},{move='R'}", fen: "4k3/8/2n5/8/8/8/8/R2K4 w - - 0 1", deck: "x knight knight copper copper",
			script: "x; at c6; a1a8; end; {legal knight c6b8|knight c6d8}; knight c6d8; {frost d8}; {not knight d8c6}"},
		{name: "a frozen rook can't castle", effects: "{freeze='R'}", fen: "4k2r/8/8/8/8/8/P7/4K3 w k - 0 1", deck: "x king", script: "x; at h8; end; {may king e8f8}; {not king e8g8}"},
		{name: "swap", effects: "{swap='any'},{coins=1,per='previous'},{actions=1}", deck: "x king",
			script: "x; {legal at a1|at b1|at e1}; at e1; {legal at a1|at b1}; at b1; {san Ke1~Nb1}; {board 4k3/p7/8/8/8/8/P7/RK2N3}; {left 1 1 2}; {changes 1}"},
		{name: "a swap keeps the king safe", effects: "{swap='any'}", fen: "1r4k1/8/8/8/8/8/8/RN2K3 w - - 0 1", script: "x; at e1; {legal at a1}"},
		{name: "sacrifice", effects: "{sacrifice='any'},{coins=3,if='previous'}", fen: "4r1k1/8/8/8/8/8/P3N3/4K3 w - - 0 1",
			script: "x; {legal at a2}; at a2; {san -Pa2}; {board 4r1k1/8/8/8/8/8/4N3/4K3}; {left 0 1 3}"},
		{name: "rank", effects: "{rank='PN'}", base: "advanced-deck", script: "x; {legal at a2|at b1}; at b1; {san Nb1=L}; {board 4k3/p7/8/8/8/8/P7/RL2K3}"},
		{name: "no ranks, no rank", effects: "{rank='any'}", script: "x; {phase actions}"},
		{name: "a check freezes the board", effects: "{move='R'},{move='any'},{swap='any'},{coins=1,if='checked'}", fen: "4k3/8/8/8/8/8/8/RN2K3 w - - 0 1",
			script: "x; a1a8; {phase actions}; {left 0 1 1}"},
		{name: "moves_per_turn", effects: "{sacrifice='P'},{move='any'}", more: "[deck]\nmoves_per_turn=1", script: "x; at a2; {phase actions}"},
		{name: "mate ends a card", effects: "{move='R'},{draw=2}", fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", script: "x; a1a8; {result 1-0}; {size 4}; {legal}; {played x}"},
		{name: "a sacrifice can mate", effects: "{sacrifice='N'}", fen: "R2N2k1/5ppp/8/8/8/8/8/4K3 w - - 0 1", script: "x; at d8; {san -Nd8#}; {result 1-0}"},
		{name: "a first move answers a check", effects: "{move='K'},{coins=1}", fen: inCheck, script: "{legal x}; x; {not done}; e1d1; {left 0 1 1}; {phase actions}"},
		{name: "a later move doesn't", effects: "{coins=1},{move='K'}", fen: inCheck, script: "{not x}; {may escape e1d1}"},
	})
}

func TestModifiersAndReactions(t *testing.T) {
	runCases(t, []effectCase{
		{name: "the opponent discards", effects: "{discard_to=3,who='opponent'},{coins=1,per='previous'}",
			script: "x; {acts black}; {turn white}; {legal pick copper|pick pawn|pick silver|pick x}; pick x; pick copper; {acts white}; {Hand copper pawn silver}; {left 0 1 2}"},
		{name: "the opponent draws and gains", effects: "{draw=1,who='opponent'},{gain='copper',to='top',who='opponent'},{gain=0,who='opponent'}",
			script: "x; {Size 6}; {Draw copper knight rook queen king}; {acts black}; pick copper; {Discard copper}; {discard}"},
		{name: "the opponent chooses", effects: "{who='opponent',choose=[[{trash=1,exactly=true}],[{gain='copper'}]]}", script: "x; {acts black}; option 1; {acts black}; pick silver; {Hand copper copper pawn x}; {acts white}"},
		{name: "per", effects: "{discard=99},{draw=1,per='previous'}", script: "x; pick copper; pick copper; done; {hand gold knight pawn silver}"},
		{name: "per repeats a choice", effects: "{draw=2},{move='P',per='previous'}", script: "x; a2a3; a3a4; {phase actions}"},
		{name: "if captured", effects: "{coins=1,if='captured'},{move='N'},{coins=2,if='captured'},{coins=4,if='checked'}", fen: knightsOn, script: "x; f3e5; {left 0 1 2}"},
		{name: "if behind", effects: "{coins=1,if='behind'}", script: "x; {left 0 1 0}; end; x; {left 0 1 1}"},
		{name: "blocks", effects: "{discard_to=1,who='opponent'},{coins=1,if='previous'},{buys=1}", deck: "x guard guard copper copper", more: guard,
			script: "x; {notes black block 0 guard|white buys 1}; {Size 5}; {left 0 2 0}"},
		{name: "a guard in the draw pile doesn't", effects: "{gain='copper',who='opponent'}", deck: "x copper copper copper copper guard", more: guard,
			script: "x; {notes black block 0|black gain 0 copper}"},
		{name: "on_gain", more: "on_gain=[{buys=1},{trash=1}]", script: "buy x; {phase choice}; {legal done|pick x}; pick x; {phase buys}; {left 1 1 2}; {trash x}"},
		{name: "on_gain ends a turn by the opponent's choice", more: "on_gain=[{discard_to=4,who='opponent'}]", deck: "gold gold gold gold gold x x x x x x",
			script: "buy x; {acts black}; {turn white}; {ends false}; pick gold; {ends true}; {turn black}; {Size 4}"},
		{name: "on_gain, trashing itself", more: "on_gain=[{coins=1},{buys=1},{trash='self'}]", script: "buy x; {trash x}; {discard}; {left 1 1 3}"},
		{name: "on_loss", more: "on_loss=[{draw=1},{coins=2}]", fen: knightsOn, deck: "x x knight copper copper gold silver queen",
			script: "knight f3e5; {Hand copper copper gold knight silver x x}; {left 1 1 0}; end; {left 1 1 4}"},
		{name: "no capture, no loss", more: "on_loss=[{draw=1}]", fen: knightsOn, deck: "x x knight copper copper gold", script: "knight f3d4; {Size 5}; {notes}"},
	})
}

func TestARandomMarketIsAnActionOfChance(t *testing.T) {
	set, _ := rules.Preset("deck-market")
	g, err := New(set)
	expect.OK(t, err)
	const market = "market broker convoy echo frost gallop masque rally saboteur sentry spy"
	for _, wrong := range []string{"shuffle", "market echo", strings.Replace(market, "spy", "echo", 1), strings.Replace(market, "spy", "gold", 1), market + " vault"} {
		if g.Apply(wrong) == nil {
			t.Fatalf("%q was taken", wrong)
		}
	}
	expect.OK(t, g.Apply(market))
	var added []string
	for _, pile := range g.View(Nobody).Cards.Supply {
		if slices.Contains(set.Deck.AddedCards(), pile.Card) && pile.Count == set.Deck.Cards[pile.Card].Pile {
			added = append(added, pile.Card)
		}
	}
	slices.Sort(added)
	expect.Equal(t, strings.Join(added, " "), "broker convoy echo frost gallop masque rally rubble saboteur sentry spy")
	expect.Equal(t, len(g.View(Nobody).Cards.Supply), 21)
}
