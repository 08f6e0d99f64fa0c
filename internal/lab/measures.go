package lab

import (
	"cmp"
	"maps"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/play"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// A measure is one figure of a report, and how a game adds to it.
type measure struct {
	key   string // its name in JSON, kept for good
	label string
	unit  unit
	class class
	of    func(*play.Game) stats.Part
}

// A class says where a measure is tested for differences. Each test makes the others stricter.
type class int

const (
	untested class = iota
	detail         // when two rule sets are compared
	headline       // across levels and along sweeps too
)

// The keys that findings and charts ask for by name.
const (
	whiteScore  = "white_score"
	whiteWins   = "white_wins"
	blackWins   = "black_wins"
	draws       = "draws"
	cutOff      = "cut_off"
	undecided   = "undecided"
	length      = "length"
	leadChanges = "lead_changes"
	comebacks   = "comebacks"
	settled     = "settled"
	choices     = "choices"
	moves       = "moves"
	idle        = "idle_turns"
	escapes     = "escape_turns"
)

func cardKey(card, figure string) string { return "cards." + card + "." + figure }
func rankKey(rank, figure string) string { return "ranks." + rank + "." + figure }
func suitKey(suit string) string         { return "suits." + suit + ".played" }
func endingKey(r game.Reason) string     { return "endings." + string(r) }

func part(count, of int) stats.Part { return stats.Part{Count: count, Of: of} }

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// ofGames measures the share of games of which something is true.
func ofGames(is func(*play.Game) bool) func(*play.Game) stats.Part {
	return func(g *play.Game) stats.Part { return part(one(is(g)), 1) }
}

func scoreOf(g *play.Game, seat game.Seat) stats.Part {
	if g.CutOff() || seat == "" {
		return stats.Part{}
	}
	return part(g.HalfPoints(seat), 2)
}

var gameMeasures = []measure{
	{whiteScore, "White's score", share, headline, func(g *play.Game) stats.Part { return scoreOf(g, game.White) }},
	{whiteWins, "White wins", share, untested, ofGames(func(g *play.Game) bool { return g.Winner == game.White })},
	{blackWins, "Black wins", share, untested, ofGames(func(g *play.Game) bool { return g.Winner == game.Black })},
	{draws, "Draws", share, headline, ofGames(func(g *play.Game) bool { return g.Winner == "" && !g.CutOff() })},
	{cutOff, "Games cut off", share, headline, ofGames((*play.Game).CutOff)},
	{undecided, "Games with no winner", share, untested, ofGames(func(g *play.Game) bool { return g.Winner == "" })},
	{length, "Turns each", mean, headline, func(g *play.Game) stats.Part { return part(g.Turns, 2) }},
	{leadChanges, "Lead changes a game", mean, headline, func(g *play.Game) stats.Part { return part(g.LeadChanges, 1) }},
	{comebacks, "Wins that are comebacks", share, headline, func(g *play.Game) stats.Part { return part(one(g.Comeback), one(g.Winner != "")) }},
	{settled, "Part of a game before it is settled", share, headline, func(g *play.Game) stats.Part {
		return part(100*g.Settled/max(g.Turns, 1), 100*one(g.Settled > 0))
	}},
	{choices, "Choices a turn", mean, headline, func(g *play.Game) stats.Part { return part(g.Choices, g.Turns) }},
}

var turnMeasures = []measure{
	{moves, "Moves a turn", mean, headline, func(g *play.Game) stats.Part { return part(g.Moves, g.Turns) }},
	{idle, "Turns with no move", share, headline, func(g *play.Game) stats.Part { return part(g.Idle, g.Turns) }},
	{escapes, "Turns lost to an escape", share, headline, func(g *play.Game) stats.Part { return part(g.Escapes, g.Turns) }},
}

var endings = []struct {
	reason game.Reason
	label  string
}{
	{game.Checkmate, "Checkmate"}, {game.Checks, "Enough checks"}, {game.Hill, "King on the hill"},
	{game.Stalemate, "Stalemate"}, {game.Repetition, "Repetition"}, {game.QuietLimit, "Too many quiet moves"},
	{game.InsufficientMaterial, "Too little material"},
	{game.TurnLimit, "Cut off by the turn limit"}, {play.LabLimit, "Cut off by the lab"},
}

var suits = []struct{ letter, name string }{{"S", "spades"}, {"C", "clubs"}, {"D", "diamonds"}, {"H", "hearts"}}

func measuresOf(set rules.Set) []measure {
	all := slices.Clone(gameMeasures)
	for _, e := range endings {
		all = append(all, measure{endingKey(e.reason), e.label, share, untested, ofGames(func(g *play.Game) bool { return g.Ending == e.reason })})
	}
	if set.Base.HasDeck() {
		all = append(all, turnMeasures...)
	}
	for _, card := range cardsOf(set) {
		all = append(all, cardMeasures(card)...)
	}
	if set.Base.HasDeck() && set.Deck.Suits {
		for _, suit := range suits {
			all = append(all, measure{suitKey(suit.name), prose.Capital(suit.name) + " played by a player", mean, detail,
				func(g *play.Game) stats.Part { return perPlayer(g.Played[suit.letter]) }})
		}
	}
	for _, rank := range ranksOf(set) {
		all = append(all, rankMeasures(rank)...)
	}
	return all
}

// cardsOf lists a rule set's cards, in order of cost.
func cardsOf(set rules.Set) []string {
	if !set.Base.HasDeck() {
		return nil
	}
	cards := set.Deck.Cards
	return slices.SortedFunc(maps.Keys(cards), func(a, b string) int {
		return cmp.Or(cmp.Compare(cards[a].Cost, cards[b].Cost), cmp.Compare(a, b))
	})
}

// ranksOf lists the ranks that can be earned under a rule set.
func ranksOf(set rules.Set) []string {
	if !set.Base.HasRanks() {
		return nil
	}
	return set.Advanced.Ranks
}

func perPlayer(u play.Use) stats.Part { return part(u.White+u.Black, 2) }
func firstTurn(u play.Use) stats.Part { return part(u.First, one(u.First > 0)) }

func cardMeasures(card string) []measure {
	buyers := func(g *play.Game) stats.Part {
		return part(one(g.Bought[card].White > 0)+one(g.Bought[card].Black > 0), 2)
	}
	ofBuys := func(g *play.Game) stats.Part {
		all := 0
		for _, use := range g.Bought {
			all += use.White + use.Black
		}
		return part(perPlayer(g.Bought[card]).Count, all)
	}
	keenerScore := func(g *play.Game) stats.Part {
		return scoreOf(g, [...]game.Seat{game.Black, "", game.White}[1+cmp.Compare(g.Bought[card].White, g.Bought[card].Black)])
	}
	return []measure{
		{key: cardKey(card, "buyers"), unit: share, of: buyers},
		{cardKey(card, "bought"), prose.Capital(card) + " cards bought by a player", mean, detail, func(g *play.Game) stats.Part { return perPlayer(g.Bought[card]) }},
		{key: cardKey(card, "share_of_buys"), unit: share, of: ofBuys},
		{key: cardKey(card, "first_bought"), unit: mean, of: func(g *play.Game) stats.Part { return firstTurn(g.Bought[card]) }},
		{key: cardKey(card, "played"), unit: mean, of: func(g *play.Game) stats.Part { return perPlayer(g.Played[card]) }},
		{key: cardKey(card, "first_played"), unit: mean, of: func(g *play.Game) stats.Part { return firstTurn(g.Played[card]) }},
		{key: cardKey(card, "score"), unit: share, of: keenerScore},
	}
}

func rankMeasures(rank string) []measure {
	return []measure{
		{rankKey(rank, "earned"), "Games with a new " + prose.Capital(rank), share, detail, ofGames(func(g *play.Game) bool { return g.Earned[rank].First > 0 })},
		{key: rankKey(rank, "count"), unit: mean, of: func(g *play.Game) stats.Part { return perPlayer(g.Earned[rank]) }},
		{key: rankKey(rank, "first_earned"), unit: mean, of: func(g *play.Game) stats.Part { return firstTurn(g.Earned[rank]) }},
		{key: rankKey(rank, "score"), unit: share, of: func(g *play.Game) stats.Part { return scoreOf(g, g.Earned[rank].By) }},
	}
}
