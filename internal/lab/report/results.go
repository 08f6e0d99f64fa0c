package report

import "github.com/houserook/houserook/internal/lab/stats"

// Plans is the result of a round robin of buy plans.
type Plans struct {
	Standings []Standing `json:"standings" doc:"Each plan's score against the field, the best first."`
	Leader    string     `json:"leader,omitempty" doc:"The plan of one card that did best in the playoff."`
	Playoff   []Standing `json:"playoff,omitempty" doc:"The leader's score against its nearest rivals, on fresh seeds."`
	Unbought  []string   `json:"unbought,omitempty" doc:"The plans that seldom got their card, and so can't lead."`
	Dominant  bool       `json:"dominant" doc:"The leader clearly beat every one of them."`
}

// A Standing is a score of a plan, or against it.
type Standing struct {
	Plan  string         `json:"plan"`
	Score stats.Estimate `json:"score"`
}

// Balance is what a search for better rules came to.
type Balance struct {
	Rounds  int      `json:"rounds" doc:"Asking for this many, with the same seed, repeats the run exactly."`
	Tried   int      `json:"tried"`
	Changes []string `json:"changes" doc:"The winner, as KEY = VALUE. None if the rules did best as they are."`
	Code    string   `json:"code,omitempty" doc:"The winner's share code."`
	Link    string   `json:"link,omitempty" doc:"Set by the command line."`
	// Confirmed says that on fresh seeds the winner was better beyond chance at a
	// goal that the rules missed, and worse beyond chance at none that it misses.
	Confirmed bool   `json:"confirmed"`
	Goals     []Goal `json:"goals"`
}

// A Goal is one of the things that balance wants, as measured on fresh seeds.
type Goal struct {
	Name    string         `json:"name" enum:"fair,decisive,no-dominant-plan,in-scale"`
	Before  stats.Estimate `json:"before"`
	After   stats.Estimate `json:"after"`
	Verdict string         `json:"verdict" enum:"met,likely,missed" doc:"Met: the whole interval is on target. Likely: the figure is."`
}
