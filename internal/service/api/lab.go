package api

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
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
)

// LabLimits is what one run may ask for.
type LabLimits struct {
	Games   [bot.MaxLevel + 1]int // at each level, over all its rule sets
	Seconds int
	// ReportSeconds is the most that a report gets which asks for no size.
	ReportSeconds int
	// Machine says whose limits they are, such as "this server".
	Machine string
}

// NewLabRun asks for a study. What is left out has its usual value.
type NewLabRun struct {
	Kind    report.Kind `json:"kind,omitempty" enum:"report,compare,sweep,balance"`
	Rules   RuleSource  `json:"rules"`
	Games   *int        `json:"games,omitempty" doc:"Of self-play, for each rule set. A report without it plays until it is settled or its time is up."`
	Level   *int        `json:"level,omitempty"`
	Seed    *int64      `json:"seed,omitempty"`
	Brief   bool        `json:"brief,omitempty" doc:"Leaves out a report's side studies."`
	Other   RuleSource  `json:"other,omitzero"`
	Keys    []string    `json:"keys,omitempty" maxItems:"400" doc:"The key to sweep, or those that balance may change."`
	Values  []string    `json:"values,omitempty" doc:"Of a sweep: values, or ranges such as 1..4."`
	Seconds *int        `json:"seconds,omitempty" doc:"The time for balance, or for a report."`
}

// LabListing is a run without its report.
type LabListing struct {
	ID       string            `json:"id"`
	Kind     report.Kind       `json:"kind" enum:"report,compare,sweep,balance"`
	Title    string            `json:"title"`
	Created  time.Time         `json:"created"`
	Status   library.LabStatus `json:"status" enum:"running,done,cancelled,failed"`
	Progress float64           `json:"progress" doc:"From 0 to 1."`
	Played   int               `json:"played" doc:"Games so far."`
	Finding  string            `json:"finding" doc:"The report's first."`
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

func (a *API) labRoutes() {
	const all, one = "/lab/runs", "/lab/runs/{id}"
	Route(a, DeviceOperation(http.MethodPost, all, "startLabRun", "Start a study in the lab"), a.startLabRun)
	Route(a, DeviceOperation(http.MethodGet, all, "listLabRuns", "List this profile's lab runs"), a.listLabRuns)
	Route(a, DeviceOperation(http.MethodGet, one, "getLabRun", "Read a lab run, with its report so far"),
		func(ctx context.Context, in *ByID) (*Reply[LabRun], error) {
			return ReplyWith(a.LabRun(ctx, in.ID))
		})
	Route(a, DeviceOperation(http.MethodPost, one+"/cancel", "cancelLabRun", "Stop a lab run, and keep what it has played"),
		func(ctx context.Context, in *ByID) (*Reply[LabRun], error) {
			if err := a.cancelLabRun(ctx, in.ID); err != nil {
				return nil, err
			}
			return ReplyWith(a.LabRun(ctx, in.ID))
		})
	Route(a, DeviceOperation(http.MethodDelete, one, "deleteLabRun", "Delete a lab run"),
		func(ctx context.Context, in *ByID) (*struct{}, error) {
			if err := a.cancelLabRun(ctx, in.ID); err != nil {
				return nil, err
			}
			return nil, a.Library.DeleteLabRun(ctx, in.ID)
		})
	Route(a, Operation(http.MethodPost, "/lab/keys", "listLabKeys", "List the keys of a rule set that the lab can change"),
		func(ctx context.Context, in *struct{ Body GivenRules }) (*Reply[LabKeys], error) {
			set, err := in.Body.Rules.Set()
			if err != nil {
				return nil, err
			}
			return ReplyWith(LabKeys{knob.All(set, LanguageOf(ctx))}, nil)
		})
	a.labFileRoutes(one)
}

func (asked *NewLabRun) study(most *LabLimits) (*study.Study, error) {
	set, err := asked.Rules.Set()
	if err != nil {
		return nil, err
	}
	spec := study.Usual(cmp.Or(asked.Kind, report.KindReport), set).Sized(asked.Level, asked.Games, asked.Seconds)
	if spec.Kind == report.KindReport && asked.Games == nil && spec.Level >= bot.MinLevel && spec.Level <= bot.MaxLevel {
		spec.Games, spec.Seconds = min(spec.Games, most.Games[spec.Level]), *cmp.Or(asked.Seconds, new(min(spec.Seconds, most.ReportSeconds)))
	}
	spec.Seed = *cmp.Or(asked.Seed, &spec.Seed)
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
	case games > most.Games[spec.Level]:
		return nil, study.Refuse("that is %s, and at level %d %s plays up to %s in a run; %s",
			prose.Count(games, "game"), spec.Level, most.Machine, prose.Count(most.Games[spec.Level], "game"), elsewhere)
	case spec.Seconds > most.Seconds:
		return nil, study.Refuse("%s gives a run up to %s; %s", most.Machine, prose.Count(most.Seconds, "second"), elsewhere)
	}
	return prepared, nil
}

func (a *API) startLabRun(ctx context.Context, in *struct{ Body NewLabRun }) (*Reply[LabRun], error) {
	study, err := in.Body.study(&a.Lab)
	if err == nil {
		err = AllowNewRow(ctx)
	}
	if err != nil {
		return nil, err
	}
	id, err := a.Jobs.StartRun(ctx, ProfileOf(ctx), study)
	if err != nil {
		return nil, err
	}
	return ReplyWith(a.LabRun(ctx, id))
}

func (a *API) listLabRuns(ctx context.Context, _ *struct{}) (*Reply[LabRuns], error) {
	found, err := a.Library.LabRuns(ctx, ProfileOf(ctx))
	list := LabRuns{[]LabListing{}}
	for _, saved := range found {
		run, unreadable := withoutReport(saved)
		list.Runs, err = append(list.Runs, run.LabListing), cmp.Or(err, unreadable)
	}
	return ReplyWith(list, err)
}

func withoutReport(saved library.LabRun) (run LabRun, err error) {
	if err = json.Unmarshal(saved.Spec, &run.Spec); err == nil {
		run.LabListing = LabListing{saved.ID, run.Spec.Kind, run.Spec.Title(), saved.Created, saved.Status, saved.Progress, saved.Played, saved.Finding}
	}
	return run, err
}

// LabRun returns a run as the caller sees it.
func (a *API) LabRun(ctx context.Context, id string) (LabRun, error) {
	saved, err := a.Library.LabRun(ctx, id)
	if err != nil {
		return LabRun{}, err
	}
	run, err := withoutReport(saved)
	run.Mine = saved.Profile == ProfileOf(ctx)
	return run, cmp.Or(err, json.Unmarshal(saved.Report, &run.Report))
}

func (a *API) cancelLabRun(ctx context.Context, id string) error {
	saved, err := a.Library.LabRun(ctx, id)
	switch {
	case err != nil:
		return err
	case saved.Profile != ProfileOf(ctx):
		return Refuse(http.StatusForbidden, message.New("work.not-yours"))
	}
	return a.Jobs.CancelRun(ctx, id)
}
