package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/service/store"
)

const aboutReplacing = `
The whole of FILE is checked first, and the database gets all of it or none. One
that a server is using is refused, and so is one that holds anything, without
--replace. A SQLite file that is replaced is kept beside the new one.`

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Bring a backup back",
		Long:    "Restore makes the database, SQLite or PostgreSQL, hold what a backup does.\n" + aboutReplacing,
		Example: "  houserook restore friday.db --replace",
	}
	return copiesIn(cmd, store.Restore)
}

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Fill a database from an export",
		Long: "Import makes the database, SQLite or PostgreSQL, hold what an export does. FILE\n" +
			"may be packed with gzip, and - is standard input.\n" + aboutReplacing,
		Example: "  houserook import all.jsonl.gz --db postgres://localhost/houserook",
	}
	return copiesIn(cmd, func(ctx context.Context, db, path string, replace bool) (store.Restored, error) {
		if path == "-" {
			return store.Import(ctx, db, "standard input", cmd.InOrStdin(), replace)
		}
		file, err := os.Open(path)
		if err != nil {
			return store.Restored{}, err
		}
		defer file.Close()
		return store.Import(ctx, db, path, file, replace)
	})
}

// copiesIn completes a command that fills the database from its one argument.
func copiesIn(cmd *cobra.Command, read func(ctx context.Context, db, path string, replace bool) (store.Restored, error)) *cobra.Command {
	database := addDatabaseFlag(cmd.Flags())
	replace := cmd.Flags().Bool("replace", false, "replace whatever the database holds")
	cmd.Args = wantArgs(1, 1, "the name of one file to read")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		db, err := database.address()
		if err != nil {
			return err
		}
		if strings.Contains(args[0], "://") {
			return errors.New("the argument is the file to read: give the database with --db")
		}
		return interruptibly(cmd, func(ctx context.Context) error {
			done, err := read(ctx, db, args[0], *replace)
			if errors.Is(err, store.ErrNotEmpty) {
				return fmt.Errorf("%w. Add --replace to put %s in its place", err, args[0])
			} else if err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "%s now has %s.\n", store.Redact(db), done.Contents)
			if done.Aside != "" {
				fmt.Fprintf(cmd.ErrOrStderr(), "What it held before is in %s.\n", done.Aside)
			}
			return nil
		})
	}
	return cmd
}
