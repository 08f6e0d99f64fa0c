package tally

import (
	"cmp"
	"maps"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// A measure is one figure of a report, and how a game adds to it.
type measure struct {
	Key   string // its name in JSON, kept for good
	Label string
	Unit  report.Unit
	Class class
	of    func(*selfplay.Game) stats.Part
}

// A class says where a measure is tested for differences. Each test makes the others stricter.
type class int

// The classes.
const (
	untested class = iota
	Detail         // when two rule sets are compared
	Headline       // across levels and along sweeps too
)

// The keys that findings and charts ask for by name.
const (
	WhiteScore  = "white_score"
	whiteWins   = "white_wins"
	blackWins   = "black_wins"
	Draws       = "draws"
	cutOff      = "cut_off"
	Undecided   = "undecided"
	Length      = "length"
	leadChanges = "lead_changes"
	Comebacks   = "comebacks"
	settled     = "settled"
	choices     = "choices"
	moves       = "moves"
	idle        = "idle_turns"
	escapes     = "escape_turns"
)

// CardKey returns the key of one of a card's figures.
func CardKey(card, figure string) string { return "cards." + card + "." + figure }

func rankKey(rank, figure string) string { return "ranks." + rank + "." + figure }
func suitKey(suit string) string         { return "suits." + suit + ".played" }

// EndingKey returns the key of the share of games that end in one way.
func EndingKey(r game.Reason) string { return "endings." + string(r) }

func part(count, of int) stats.Part { return stats.Part{Count: count, Of: of} }

// ofGames measures the share of games of which something is true.
func ofGames(is func(*selfplay.Game) bool) func(*selfplay.Game) stats.Part {
	return func(g *selfplay.Game) stats.Part { return part(stats.OneIf(is(g)), 1) }
}

// ScoreOf returns a seat's half points, or nothing for a game that was cut off.
func ScoreOf(g *selfplay.Game, seat game.Seat) stats.Part {
	if g.CutOff() || seat == "" {
		return stats.Part{}
	}
	return part(g.HalfPoints(seat), 2)
}

var gameMeasures = []measure{
	{WhiteScore, "White's score", report.Share, Headline, func(g *selfplay.Game) stats.Part { return ScoreOf(g, game.White) }},
	{whiteWins, "White wins", report.Share, untested, ofGames(func(g *selfplay.Game) bool { return g.Winner == game.White })},
	{blackWins, "Black wins", report.Share, untested, ofGames(func(g *selfplay.Game) bool { return g.Winner == game.Black })},
	{Draws, "Draws", report.Share, Headline, ofGames(func(g *selfplay.Game) bool { return g.Winner == "" && !g.CutOff() })},
	{cutOff, "Games cut off", report.Share, Headline, ofGames((*selfplay.Game).CutOff)},
	{Undecided, "Games with no winner", report.Share, untested, ofGames(func(g *selfplay.Game) bool { return g.Winner == "" })},
	{Length, "Turns each", report.Mean, Headline, func(g *selfplay.Game) stats.Part { return part(g.Turns, 2) }},
	{leadChanges, "Lead changes a game", report.Mean, Headline, func(g *selfplay.Game) stats.Part { return part(g.LeadChanges, 1) }},
	{Comebacks, "Wins that are comebacks", report.Share, Headline, func(g *selfplay.Game) stats.Part { return part(stats.OneIf(g.Comeback), stats.OneIf(g.Winner != "")) }},
	{settled, "Part of a game before it is settled", report.Share, Headline, func(g *selfplay.Game) stats.Part {
		return part(100*g.Settled/max(g.Turns, 1), 100*stats.OneIf(g.Settled > 0))
	}},
	{choices, "Choices a turn", report.Mean, Headline, func(g *selfplay.Game) stats.Part { return part(g.Choices, g.Turns) }},
}

var turnMeasures = []measure{
	{moves, "Moves a turn", report.Mean, Headline, func(g *selfplay.Game) stats.Part { return part(g.Moves, g.Turns) }},
	{idle, "Turns with no move", report.Share, Headline, func(g *selfplay.Game) stats.Part { return part(g.Idle, g.Turns) }},
	{escapes, "Turns lost to an escape", report.Share, Headline, func(g *selfplay.Game) stats.Part { return part(g.Escapes, g.Turns) }},
}

var endings = []struct {
	reason game.Reason
	label  string
}{
	{game.Checkmate, "Checkmate"}, {game.Checks, "Enough checks"}, {game.Hill, "King on the hill"},
	{game.Explosion, "King blown up"}, {game.KingCaptured, "King captured"}, {game.Race, "King across the line"},
	{game.NoPieces, "No piece left"}, {game.Extinction, "A kind died out"}, {game.Promoted, "Pawn promoted"},
	{game.Stalemate, "Stalemate"}, {game.Repetition, "Repetition"}, {game.QuietLimit, "Too many quiet moves"},
	{game.InsufficientMaterial, "Too little material"},
	{game.TurnLimit, "Cut off by the turn limit"}, {selfplay.LabLimit, "Cut off by the lab"},
}

var suits = []struct{ letter, name string }{{"S", "spades"}, {"C", "clubs"}, {"D", "diamonds"}, {"H", "hearts"}}

// measuresOf lists those of a rule set, and the details of others that it is compared with, so that what only one has gets a row too.
func measuresOf(set rules.Set, others []rules.Set) []measure {
	all := ownMeasures(set)
	for _, other := range others {
		for _, m := range ownMeasures(other) {
			if m.Class == Detail && !slices.ContainsFunc(all, func(known measure) bool { return known.Key == m.Key }) {
				all = append(all, m)
			}
		}
	}
	return all
}

func ownMeasures(set rules.Set) []measure {
	all := slices.Clone(gameMeasures)
	for _, e := range endings {
		all = append(all, measure{EndingKey(e.reason), e.label, report.Share, untested, ofGames(func(g *selfplay.Game) bool { return g.Ending == e.reason })})
	}
	if set.Base.HasDeck() {
		all = append(all, turnMeasures...)
	}
	for _, card := range CardsOf(set) {
		all = append(all, cardMeasures(card)...)
	}
	if set.Base.HasDeck() && set.Deck.Suits {
		for _, suit := range suits {
			all = append(all, measure{suitKey(suit.name), prose.Capital(suit.name) + " played by a player", report.Mean, Detail,
				func(g *selfplay.Game) stats.Part { return perPlayer(g.Played[suit.letter]) }})
		}
	}
	for _, rank := range RanksOf(set) {
		all = append(all, rankMeasures(rank)...)
	}
	return all
}

// CardsOf lists a rule set's cards, in order of cost.
func CardsOf(set rules.Set) []string {
	if !set.Base.HasDeck() {
		return nil
	}
	cards := set.Deck.Cards
	return slices.SortedFunc(maps.Keys(cards), func(a, b string) int {
		return cmp.Or(cmp.Compare(cards[a].Cost, cards[b].Cost), cmp.Compare(a, b))
	})
}

// RanksOf lists the ranks that can be earned under a rule set.
func RanksOf(set rules.Set) []string {
	added := slices.DeleteFunc(set.RankNames(), func(rank string) bool { return slices.Contains(rules.Default(set.Base).Advanced.Ranks, rank) })
	return slices.Concat(set.Advanced.Ranks, added)
}

func perPlayer(u selfplay.Use) stats.Part { return part(u.White+u.Black, 2) }
func firstTurn(u selfplay.Use) stats.Part { return part(u.First, stats.OneIf(u.First > 0)) }

func cardMeasures(card string) []measure {
	buyers := func(g *selfplay.Game) stats.Part {
		return part(stats.OneIf(g.Bought[card].White > 0)+stats.OneIf(g.Bought[card].Black > 0), 2)
	}
	ofBuys := func(g *selfplay.Game) stats.Part {
		all := 0
		for _, use := range g.Bought {
			all += use.White + use.Black
		}
		return part(perPlayer(g.Bought[card]).Count, all)
	}
	keenerScore := func(g *selfplay.Game) stats.Part {
		return ScoreOf(g, [...]game.Seat{game.Black, "", game.White}[1+cmp.Compare(g.Bought[card].White, g.Bought[card].Black)])
	}
	return []measure{
		{Key: CardKey(card, "buyers"), Unit: report.Share, of: buyers},
		{CardKey(card, "bought"), prose.Capital(card) + " cards bought by a player", report.Mean, Detail, func(g *selfplay.Game) stats.Part { return perPlayer(g.Bought[card]) }},
		{Key: CardKey(card, "share_of_buys"), Unit: report.Share, of: ofBuys},
		{Key: CardKey(card, "first_bought"), Unit: report.Mean, of: func(g *selfplay.Game) stats.Part { return firstTurn(g.Bought[card]) }},
		{Key: CardKey(card, "openers"), Unit: report.Share, of: func(g *selfplay.Game) stats.Part { return part(g.Bought[card].Early, 2) }},
		{Key: CardKey(card, "played"), Unit: report.Mean, of: func(g *selfplay.Game) stats.Part { return perPlayer(g.Played[card]) }},
		{Key: CardKey(card, "first_played"), Unit: report.Mean, of: func(g *selfplay.Game) stats.Part { return firstTurn(g.Played[card]) }},
		{Key: CardKey(card, "score"), Unit: report.Share, of: keenerScore},
	}
}

func rankMeasures(rank string) []measure {
	return []measure{
		{rankKey(rank, "earned"), "Games with a new " + prose.Capital(rank), report.Share, Detail, ofGames(func(g *selfplay.Game) bool { return g.Earned[rank].First > 0 })},
		{Key: rankKey(rank, "count"), Unit: report.Mean, of: func(g *selfplay.Game) stats.Part { return perPlayer(g.Earned[rank]) }},
		{Key: rankKey(rank, "first_earned"), Unit: report.Mean, of: func(g *selfplay.Game) stats.Part { return firstTurn(g.Earned[rank]) }},
		{Key: rankKey(rank, "score"), Unit: report.Share, of: func(g *selfplay.Game) stats.Part { return ScoreOf(g, g.Earned[rank].By) }},
	}
}
