package cli

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/internal/service/store"
)

func workerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Play lab runs and judge reviews, for the servers on a PostgreSQL database",
		Long: `Worker takes jobs until it is interrupted, and opens no port. Start or stop any
number at any time: what one leaves unfinished goes to another. A server takes
jobs too, unless it has --no-jobs.`,
		Example: "  houserook worker --db postgres://houserook@db.example.org/houserook",
		Args:    cobra.NoArgs,
	}
	url := cmd.Flags().String("db", "", "the servers' PostgreSQL `URL`")
	processors := cmd.Flags().Int("workers", runtime.GOMAXPROCS(0), "how many processors the lab may use")
	logs := addLogFlags(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if _, err := (&databaseFlag{*url}).address(); err != nil && *url != "" {
			return err
		}
		switch {
		case !store.IsPostgres(*url):
			return errors.New("a worker needs --db postgres://…: on SQLite a server does its own jobs")
		case *processors < 1:
			return fmt.Errorf("--workers is %d, and must be above zero", *processors)
		}
		ctx, restore := untilSignal(cmd.Context())
		defer restore()
		config := jobs.Config{Scheduler: scheduler.New(scheduler.Limits{Workers: *processors}), Log: logs.logger(cmd.ErrOrStderr())}
		db, err := store.Open(ctx, *url)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, db.Close()) }()
		config.Store = db
		work, err := jobs.Start(ctx, config)
		if err != nil {
			return err
		}
		config.Log.Info("working", "version", version(), "edition", jobs.Edition(), "workers", *processors, "database", store.Redact(*url))
		<-ctx.Done()
		work.Close()
		config.Log.Info("stopped")
		return nil
	}
	return cmd
}
