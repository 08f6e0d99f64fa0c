package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/prose"
)

// mostLabGames is what one run may ask of a shared machine at each level, over all its rule sets.
var mostLabGames = [bot.MaxLevel + 1]int{1: 20_000, 2: 20_000, 3: 20_000, 4: 10_000, 5: 2000, 6: 400, 7: 100, 8: 20}

const mostLabSeconds = 1800

// NewLabRun asks for a study. What is left out has its usual value.
type NewLabRun struct {
	Kind    report.Kind `json:"kind,omitempty" enum:"report,compare,sweep,balance"`
	Rules   RuleSource  `json:"rules"`
	Games   *int        `json:"games,omitempty" doc:"Of self-play, for each rule set."`
	Level   *int        `json:"level,omitempty"`
	Seed    *int64      `json:"seed,omitempty"`
	Brief   bool        `json:"brief,omitempty" doc:"Leaves out a report's side studies."`
	Other   RuleSource  `json:"other,omitzero"`
	Keys    []string    `json:"keys,omitempty" maxItems:"400" doc:"The key to sweep, or those that balance may change."`
	Values  []string    `json:"values,omitempty" doc:"Of a sweep: values, or ranges such as 1..4."`
	Seconds *int        `json:"seconds,omitempty" doc:"The time for balance."`
}

// LabListing is a run without its report.
type LabListing struct {
	ID       string          `json:"id"`
	Kind     report.Kind     `json:"kind" enum:"report,compare,sweep,balance"`
	Title    string          `json:"title"`
	Created  time.Time       `json:"created"`
	Status   store.LabStatus `json:"status" enum:"running,done,cancelled,failed"`
	Progress float64         `json:"progress" doc:"From 0 to 1."`
	Played   int             `json:"played" doc:"Games so far."`
	Finding  string          `json:"finding" doc:"The report's first."`
}

// LabRun is a run with its report so far. Anyone who has its id may read it.
type LabRun struct {
	LabListing
	Mine   bool          `json:"mine" doc:"This profile may stop or delete it."`
	Spec   study.Spec    `json:"spec"`
	Report report.Report `json:"report"`
}

// LabRuns is a profile's list, the newest first.
type LabRuns struct {
	Runs []LabListing `json:"runs"`
}

// LabKeys lists what a sweep or balance can change in a rule set.
type LabKeys struct {
	Keys []knob.Knob `json:"keys"`
}

func (s *Server) labRoutes() {
	const all, one = "/lab/runs", "/lab/runs/{id}"
	route(s, deviceOperation(http.MethodPost, all, "startLabRun", "Start a study in the lab"), s.startLabRun)
	route(s, deviceOperation(http.MethodGet, all, "listLabRuns", "List this profile's lab runs"), s.listLabRuns)
	route(s, deviceOperation(http.MethodGet, one, "getLabRun", "Read a lab run, with its report so far"),
		func(ctx context.Context, in *byID) (*reply[LabRun], error) {
			return replyWith(s.labRun(ctx, in.ID))
		})
	route(s, deviceOperation(http.MethodPost, one+"/cancel", "cancelLabRun", "Stop a lab run, and keep what it has played"),
		func(ctx context.Context, in *byID) (*reply[LabRun], error) {
			if err := s.cancelLabRun(ctx, in.ID); err != nil {
				return nil, err
			}
			return replyWith(s.labRun(ctx, in.ID))
		})
	route(s, deviceOperation(http.MethodDelete, one, "deleteLabRun", "Delete a lab run"),
		func(ctx context.Context, in *byID) (*struct{}, error) {
			if err := s.cancelLabRun(ctx, in.ID); err != nil {
				return nil, err
			}
			return nil, s.store.DeleteLabRun(ctx, in.ID)
		})
	route(s, operation(http.MethodPost, "/lab/keys", "listLabKeys", "List the keys of a rule set that the lab can change"),
		func(_ context.Context, in *struct{ Body GivenRules }) (*reply[LabKeys], error) {
			set, err := in.Body.Rules.Set()
			if err != nil {
				return nil, err
			}
			return replyWith(LabKeys{knob.All(set)}, nil)
		})
	s.labFileRoutes(one)
}

func (asked *NewLabRun) study() (*study.Study, error) {
	set, err := asked.Rules.Set()
	if err != nil {
		return nil, err
	}
	spec := study.Usual(cmp.Or(asked.Kind, report.KindReport), set)
	spec.Games, spec.Level = *cmp.Or(asked.Games, &spec.Games), *cmp.Or(asked.Level, &spec.Level)
	spec.Seed, spec.Seconds = *cmp.Or(asked.Seed, &spec.Seed), *cmp.Or(asked.Seconds, &spec.Seconds)
	spec.Brief, spec.Keys, spec.Values = asked.Brief, asked.Keys, asked.Values
	if len(asked.Other.RawMessage) > 0 {
		other, err := asked.Other.Set()
		if err != nil {
			return nil, err
		}
		spec.Other = &other
	}
	prepared, err := study.New(spec)
	if err != nil {
		return nil, err
	}
	spec = prepared.Spec()
	const elsewhere = "the lab command takes more"
	switch games := spec.AllGames(); {
	case games > mostLabGames[spec.Level]:
		return nil, study.Refuse("that is %s, and at level %d this server plays up to %s in a run; %s",
			prose.Count(games, "game"), spec.Level, prose.Count(mostLabGames[spec.Level], "game"), elsewhere)
	case spec.Seconds > mostLabSeconds:
		return nil, study.Refuse("this server gives a search up to %s; %s", prose.Count(mostLabSeconds, "second"), elsewhere)
	}
	return prepared, nil
}

func (s *Server) startLabRun(ctx context.Context, in *struct{ Body NewLabRun }) (*reply[LabRun], error) {
	study, err := in.Body.study()
	if err == nil {
		err = allowNewRow(ctx)
	}
	if err != nil {
		return nil, err
	}
	id, err := s.jobs.StartRun(ctx, profileOf(ctx), study)
	if err != nil {
		return nil, err
	}
	return replyWith(s.labRun(ctx, id))
}

func (s *Server) listLabRuns(ctx context.Context, _ *struct{}) (*reply[LabRuns], error) {
	found, err := s.store.LabRuns(ctx, profileOf(ctx))
	list := LabRuns{[]LabListing{}}
	for _, saved := range found {
		run, unreadable := withoutReport(saved)
		list.Runs, err = append(list.Runs, run.LabListing), cmp.Or(err, unreadable)
	}
	return replyWith(list, err)
}

func withoutReport(saved store.LabRun) (run LabRun, err error) {
	if err = json.Unmarshal(saved.Spec, &run.Spec); err == nil {
		run.LabListing = LabListing{saved.ID, run.Spec.Kind, run.Spec.Title(), saved.Created, saved.Status, saved.Progress, saved.Played, saved.Finding}
	}
	return run, err
}

func (s *Server) labRun(ctx context.Context, id string) (LabRun, error) {
	saved, err := s.store.LabRun(ctx, id)
	if err != nil {
		return LabRun{}, err
	}
	run, err := withoutReport(saved)
	run.Mine = saved.Profile == profileOf(ctx)
	return run, cmp.Or(err, json.Unmarshal(saved.Report, &run.Report))
}

func (s *Server) cancelLabRun(ctx context.Context, id string) error {
	saved, err := s.store.LabRun(ctx, id)
	switch {
	case err != nil:
		return err
	case saved.Profile != profileOf(ctx):
		return newProblem(http.StatusForbidden, "only the profile that started a run can stop or delete it")
	}
	return s.jobs.CancelRun(ctx, id)
}
