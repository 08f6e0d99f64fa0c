// Package report is what a study found, as it is stored, served and exported.
package report

import (
	"fmt"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// Version rises if a field of a Report ever changes its meaning.
const Version = 1

// Kind is the question that a study answers.
type Kind string

// The kinds of study.
const (
	KindReport  Kind = "report"  // what is this game like?
	KindCompare Kind = "compare" // how do these two differ?
	KindSweep   Kind = "sweep"   // what does this key do, over its range?
	KindBalance Kind = "balance" // what small change would mend it?
)

// Report is what a study found. It holds no time or date, so one spec always gives one report.
type Report struct {
	Version  int    `json:"version"`
	Kind     Kind   `json:"kind" enum:"report,compare,sweep,balance"`
	Title    string `json:"title"`
	Level    int    `json:"level"`
	Seed     int64  `json:"seed"`
	Complete bool   `json:"complete" doc:"False while it runs, and if it was stopped."`

	Stop Stop `json:"stop,omitempty" enum:"settled,time,games" doc:"Of a report that is complete: its headline is settled, or what ran out first."`

	Games       int            `json:"games" doc:"The self-play games of the first side, which the next three figures are of."`
	WhiteScore  stats.Estimate `json:"white_score" doc:"A draw is half a point. Games that were cut off are left out."`
	DrawShare   float64        `json:"draw_share" doc:"Draws by rule. Its interval is the figure draws of the first side."`
	CutOffShare float64        `json:"cut_off_share"`
	GamesPlayed int            `json:"games_played" doc:"All games, those of other sides and side studies included."`

	Findings    []Finding    `json:"findings"`
	Sides       []Side       `json:"sides"`
	Differences []Difference `json:"differences,omitempty"`
	Worths      []Worth      `json:"worths,omitempty" doc:"Each new or changed card, piece and rank."`
	Plans       *Plans       `json:"plans,omitempty"`
	Balance     *Balance     `json:"balance,omitempty"`

	Headline []Row    `json:"headline" doc:"The few figures to show largest."`
	Charts   []Chart  `json:"charts"`
	Samples  []Sample `json:"samples"`
	Method   string   `json:"method"`
}

// A Finding is a plain sentence that follows from the figures.
type Finding struct {
	Code string `json:"code"`
	Tone Tone   `json:"tone" enum:"good,note,warning"`
	Text string `json:"text"`
	// Evidence gives the figures behind it.
	Evidence string `json:"evidence"`
}

// Tone says whether a designer should be glad of a finding.
type Tone string

// The tones.
const (
	Good    Tone = "good"
	Note    Tone = "note"
	Warning Tone = "warning"
)

// A Side is one of the rule sets that played itself.
type Side struct {
	Name          string                    `json:"name"`
	Value         string                    `json:"value,omitempty" doc:"Of the key that is swept."`
	Rules         rules.Set                 `json:"rules"`
	Code          string                    `json:"code" doc:"The share code."`
	Changes       []rulebook.Change         `json:"changes"`
	Games         int                       `json:"games"`
	DistinctGames int                       `json:"distinct_games"`
	Figures       map[string]stats.Estimate `json:"figures" doc:"A figure that no game bears on is left out."`
}

// A Difference is how a side, or another level, differs from the first side in one figure.
type Difference struct {
	Figure string `json:"figure"`
	Side   string `json:"side"`
	stats.Difference
}

// A Sample is a game to look at.
type Sample struct {
	Title   string      `json:"title"`
	Side    int         `json:"side" doc:"Its place in sides, which has its rules."`
	Number  int         `json:"number" doc:"As in the CSV."`
	Summary string      `json:"summary"`
	Result  string      `json:"result"`
	Ending  game.Reason `json:"ending" enum:"checkmate,checks,hill,insufficient-material,stalemate,quiet-limit,repetition,turn-limit,no-pieces,race,king-captured,extinction,promoted,explosion,lab-limit"`
	Board   string      `json:"board" doc:"At the end, as a FEN's first field."`
	Actions []string    `json:"actions" doc:"The game's record, shuffles included."`
	Outlook []int       `json:"outlook" doc:"White's expected score after each turn, in percent, as the players judged it."`
}

// AddFinding adds a finding, whose evidence is a format for args.
func (r *Report) AddFinding(code string, tone Tone, text, evidence string, args ...any) {
	r.Findings = append(r.Findings, Finding{code, tone, text, fmt.Sprintf(evidence, args...)})
}
