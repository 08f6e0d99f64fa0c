package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/houserook/houserook/internal/cli/outfile"
	"github.com/houserook/houserook/internal/service/store"
)

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database, while it is in use",
		Long: `Backup copies the database as of one moment, and checks the copy. Servers go on
playing. From PostgreSQL too, the copy is a SQLite file, which restore takes and
serve can open. If FILE is a folder, the copy is named there after the time.`,
		Example: "  houserook backup friday.db\n  houserook backup --db /var/lib/houserook/houserook.db /var/backups/houserook/",
	}
	return copiesOut(cmd, ".db", outfile.CheckBackup, func(ctx context.Context, db, path string) (store.Contents, error) {
		if path == "-" {
			return nil, errors.New("a backup needs a file's name; houserook export - writes to standard output")
		}
		return store.Backup(ctx, db, path)
	})
}

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export FILE",
		Short: "Write all that the database holds, for import to read",
		Long: `Export writes the database as of one moment, as lines of JSON that are the same
from SQLite and PostgreSQL. Servers go on playing. FILE is packed if its name ends
in .gz, and - is standard output. If it is a folder, the file is named there after
the time.`,
		Example: "  houserook export all.jsonl.gz\n  houserook export --db games.db - | houserook import --db postgres://localhost/houserook -",
	}
	return copiesOut(cmd, ".jsonl.gz", outfile.Check, func(ctx context.Context, db, path string) (store.Contents, error) {
		if path == "-" {
			return store.Export(ctx, db, cmd.OutOrStdout())
		}
		return store.ExportFile(ctx, db, path)
	})
}

// copiesOut completes a command that writes the database to its one argument.
func copiesOut(cmd *cobra.Command, extension string, check func(string, bool) error, write func(ctx context.Context, db, path string) (store.Contents, error)) *cobra.Command {
	database := addDatabaseFlag(cmd.Flags())
	overwrite := addOverwriteFlag(cmd.Flags())
	cmd.Args = wantArgs(1, 1, "the name of one file to write")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		db, err := database.address()
		if err != nil {
			return err
		}
		path := args[0]
		if info, err := os.Stat(path); err == nil && info.IsDir() && path != "-" {
			path = filepath.Join(path, "houserook-"+time.Now().UTC().Format("20060102-150405")+extension)
		}
		if err := checkCopy(path, db, check, *overwrite); err != nil {
			return err
		}
		return interruptibly(cmd, func(ctx context.Context) error {
			contents, err := write(ctx, db, path)
			if err == nil && path != "-" {
				fmt.Fprintf(cmd.ErrOrStderr(), "%s has %s.\n", path, contents)
			}
			return err
		})
	}
	return cmd
}

func addOverwriteFlag(flags *pflag.FlagSet) *bool {
	return flags.Bool("overwrite", false, "write over a file that exists, unless it is a database")
}

// checkCopy refuses a place where a copy of db would do harm.
func checkCopy(path, db string, check func(string, bool) error, overwrite bool) error {
	info, _ := os.Stat(path)
	original, _ := os.Stat(db)
	switch {
	case path == "-":
		return nil
	case strings.Contains(path, "://"):
		return errors.New("the argument is the file to write: give the database with --db")
	case os.SameFile(info, original):
		return fmt.Errorf("%s is a database in use: name another file", path)
	case info != nil && !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file", path)
	default:
		return check(path, overwrite)
	}
}

// interruptibly lets work clear up after a signal.
func interruptibly(cmd *cobra.Command, work func(context.Context) error) error {
	ctx, restore := untilSignal(cmd.Context())
	defer restore()
	err := work(ctx)
	if err != nil && ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}
