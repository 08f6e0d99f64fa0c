package report

import "github.com/houserook/houserook/internal/lab/stats"

// Worth is what one new or changed card, piece or rank does to a game, measured by giving it to one side alone.
type Worth struct {
	Kind    string  `json:"kind" enum:"card,piece,rank"`
	Name    string  `json:"name"`
	Changed bool    `json:"changed,omitempty" doc:"It was set against its old version, and not against nothing."`
	Verdict Verdict `json:"verdict" enum:"too-strong,fair,unbought,too-dear,weaker,useless,unknown"`
	Settled bool    `json:"settled" doc:"More games are unlikely to change the verdict."`

	Score   stats.Estimate  `json:"score" doc:"Of the side that has it, or may buy it."`
	Used    *stats.Estimate `json:"used,omitempty" doc:"The share of games in which that side bought or earned it."`
	Gift    *stats.Estimate `json:"gift,omitempty" doc:"Of a card: the score of a side that starts with one more copy."`
	Cost    *stats.Estimate `json:"suggested_cost,omitempty" doc:"Of a card, with the range of costs that the games leave open."`
	Pawns   *stats.Estimate `json:"pawns,omitempty" doc:"The value of one such piece, or of being able to earn the rank."`
	Effects []EffectWorth   `json:"effects,omitempty"`
}

// EffectWorth is the score of a side whose copies of a card have one effect, against a side whose copies lack it.
type EffectWorth struct {
	Words string         `json:"words"`
	Score stats.Estimate `json:"score"`
}

// A Verdict sums a [Worth] up.
type Verdict string

// The verdicts.
const (
	TooStrong Verdict = "too-strong"
	Fair      Verdict = "fair"
	Unbought  Verdict = "unbought" // a decent card for its cost, which this game has no use for
	TooDear   Verdict = "too-dear"
	Weaker    Verdict = "weaker" // than what it takes the place of
	Useless   Verdict = "useless"
	Unknown   Verdict = "unknown"
)

// Stop says why a report's self-play ended.
type Stop string

// The reasons.
const (
	Settled    Stop = "settled" // the headline is
	OutOfTime  Stop = "time"
	OutOfGames Stop = "games"
)
