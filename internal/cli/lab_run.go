package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/cli/outfile"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/lab/export"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

const (
	mostLabWorkers = 1024
	// labGCPercent collects less often than usual: games make much garbage, and keep next to nothing.
	labGCPercent = 800
)

// labRun is what the lab's commands share: their flags, and how a study is run and reported.
type labRun struct {
	spec         study.Spec
	level, games int
	time         time.Duration
	workers      int
	asJSON       bool
	csv, html    string
	overwrite    *bool
	server       *serverAddress
}

// newLabRun completes a command whose first argument is a rule set. readRest takes in the others.
func newLabRun(cmd *cobra.Command, kind report.Kind, readRest func(*study.Spec, []string) error) *labRun {
	r := &labRun{spec: study.Usual(kind, rules.Set{})}
	flags := cmd.Flags()
	switch kind {
	case report.KindReport:
		flags.IntVar(&r.games, "games", 0, "play exactly this many games of self-play, or with --time at most (default: until the headline is settled)")
		flags.DurationVar(&r.time, "time", 0, "how long it may take on two cores, such as 90s or 10m (default: 40s at the usual level)")
	case report.KindBalance:
		flags.DurationVar(&r.time, "time", 0, "how long it may take, such as 90s or 10m (default: 2m, or 5m with cards)")
	default:
		flags.IntVar(&r.games, "games", r.spec.Games, "games of self-play for each rule set")
	}
	flags.IntVar(&r.level, "level", 0, fmt.Sprintf("the computer's level, from 1 to 8; each takes several times as long as the last (default: %d, or %d with cards)",
		study.QuickLevel, study.QuickCardLevel))
	flags.Int64Var(&r.spec.Seed, "seed", r.spec.Seed, "decides every game")
	flags.IntVar(&r.workers, "workers", runtime.GOMAXPROCS(0), "games to play at once")
	flags.BoolVar(&r.asJSON, "json", false, "print the report as JSON")
	flags.StringVar(&r.csv, "csv", "", "write a row for each game of self-play to this `file`; - prints them instead of the report")
	flags.StringVar(&r.html, "html", "", "write the report to this `file`, as one page; - prints it")
	r.overwrite = addOverwriteFlag(flags)
	r.server = serverFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if r.spec.Rules, err = loadRules(args[0]); err != nil {
			return err
		}
		r.size(cmd)
		if err := cmp.Or(readRest(&r.spec, args[1:]), r.checkFlags(args)); err != nil {
			return err
		}
		study, err := study.New(r.spec)
		if err != nil {
			return err
		}
		return r.run(cmd, study)
	}
	return r
}

// size gives the study its level, games and time: those of the flags, or else the usual ones for its rules.
func (r *labRun) size(cmd *cobra.Command) {
	given := func(flag string, value int) *int {
		if cmd.Flags().Changed(flag) {
			return &value
		}
		return nil
	}
	sized := study.Usual(r.spec.Kind, r.spec.Rules).Sized(given("level", r.level), given("games", r.games), given("time", int(r.time.Seconds())))
	r.spec.Level, r.spec.Games, r.spec.Seconds = sized.Level, sized.Games, sized.Seconds
}

func (r *labRun) checkFlags(args []string) error {
	switch {
	case r.time != 0 && r.spec.Seconds == 0 && r.spec.Kind == report.KindReport:
		return fmt.Errorf("--time is %v, and must be at least %ds", r.time, study.MinSeconds)
	case r.workers < 1 || r.workers > mostLabWorkers:
		return fmt.Errorf("--workers is %d, and must be from 1 to %d", r.workers, mostLabWorkers)
	case r.csv != "" && r.html != "" && filepath.Clean(r.csv) == filepath.Clean(r.html), r.asJSON && (r.csv == "-" || r.html == "-"):
		return errors.New("--json, --csv and --html each need a place of their own")
	}
	for _, arg := range args {
		for _, path := range []string{r.csv, r.html} {
			in, _ := os.Stat(arg)
			if out, err := os.Stat(path); err == nil && os.SameFile(in, out) {
				return fmt.Errorf("%s holds the rules: write the results to another file", path)
			}
		}
	}
	for _, path := range []string{r.csv, r.html} {
		if err := outfile.Check(path, *r.overwrite); err != nil && path != "-" {
			return err
		}
	}
	return nil
}

// output is a file of results, or standard output.
type output struct {
	io.Writer
	file *os.File
}

// openOutput finds out before any game is played whether a file can be written. It leaves its contents for now.
func openOutput(cmd *cobra.Command, flag, path string) (*output, error) {
	switch path {
	case "":
		return &output{Writer: io.Discard}, nil
	case "-":
		return &output{Writer: cmd.OutOrStdout()}, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", flag, err)
	}
	return &output{file, file}, nil
}

// empty leaves a pipe or a device alone.
func (o *output) empty() error {
	if info, err := o.file.Stat(); err == nil && info.Mode().IsRegular() {
		return o.file.Truncate(0)
	}
	return nil
}

func (o *output) close() error {
	if o.file == nil {
		return nil
	}
	return o.file.Close()
}

func (r *labRun) run(cmd *cobra.Command, study *study.Study) (err error) {
	page, err := openOutput(cmd, "html", r.html)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, page.close()) }()
	sheet, err := openOutput(cmd, "csv", r.csv)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, sheet.close()) }()
	if err := sheet.empty(); err != nil {
		return err
	}
	rows, err := export.NewCSV(sheet, &r.spec)
	if err != nil {
		return err
	}

	ctx, restore := untilSignal(cmd.Context())
	defer restore()
	defer debug.SetGCPercent(debug.SetGCPercent(labGCPercent))

	bar := newProgressBar(cmd.ErrOrStderr())
	study.Watch = func(o *selfplay.Outcome) error {
		bar.show(study)
		return rows.Add(o)
	}
	failure := study.Run(ctx, jobs.Runner(scheduler.New(scheduler.Limits{Workers: r.workers})))
	bar.finish(study)
	if failure != nil && ctx.Err() != nil {
		failure = fmt.Errorf("interrupted: the report has the %s played so far", prose.Count(study.Played(), "game"))
	}
	return errors.Join(r.report(cmd.OutOrStdout(), page, study.Report()), failure)
}

func (r *labRun) report(out io.Writer, page *output, report *report.Report) error {
	if report.Balance != nil && report.Balance.Code != "" {
		report.Balance.Link = report.Sides[1].Rules.Link(r.server.String())
	}
	var saved error
	if r.html != "" {
		saved = cmp.Or(page.empty(), export.HTML(page, report, r.server.String()))
	}
	switch {
	case r.asJSON:
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return errors.Join(saved, encoder.Encode(report))
	case r.csv == "-" || r.html == "-":
		return saved
	default:
		return errors.Join(saved, export.Text(out, report))
	}
}
