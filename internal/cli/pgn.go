package cli

import (
	"bufio"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/pgn"
)

func pgnCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pgn",
		Short: "Check, replay and tidy PGN files",
		Long: `Check, replay and tidy PGN files.

A FILE may be packed with gzip or bzip2. With no FILE, or with -, standard input
is read. A faulty game is reported on standard error and left out, the other
games are still read, and the command then exits non-zero. A fault in a variation
fails check alone: fens and format report it, and keep the game.`,
		Args: onlyCommands,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(pgnCheckCommand(),
		pgnFilter("fens", "Print each game's final position", printFEN),
		pgnFilter("format", "Print the games in export form, which every program reads",
			func(out io.Writer) func(*pgn.Game) error { return pgn.NewWriter(out).Write }))
	return cmd
}

func pgnCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Check every move of every game, variations included",
		RunE: func(cmd *cobra.Command, files []string) error {
			games, err := eachGame(cmd, files, nil)
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), "ok:", countOfGames(games))
			}
			return err
		},
	}
}

// pgnFilter returns a command that prints something of each game.
func pgnFilter(name, help string, printer func(io.Writer) func(*pgn.Game) error) *cobra.Command {
	return &cobra.Command{
		Use:   name + " [FILE...]",
		Short: help,
		RunE: func(cmd *cobra.Command, files []string) error {
			out := bufio.NewWriter(cmd.OutOrStdout())
			_, err := eachGame(cmd, files, printer(out))
			return cmp.Or(out.Flush(), err)
		},
	}
}

func printFEN(out io.Writer) func(*pgn.Game) error {
	return func(g *pgn.Game) error {
		fen, err := g.FEN(len(g.Moves))
		if err == nil {
			_, err = fmt.Fprintln(out, fen)
		}
		return err
	}
}

var errNoGames = errors.New(`no game was found: one starts with a tag such as [Event "?"], or with moves such as 1. e4`)

// A pgnRun counts the games of one command, over all its files.
type pgnRun struct {
	use             func(*pgn.Game) error // nil for a check
	messages        io.Writer
	games, faulty   int
	unreadableFiles int
}

// eachGame hands use every sound game, reports the rest, and returns how many there were in all.
func eachGame(cmd *cobra.Command, files []string, use func(*pgn.Game) error) (int, error) {
	if len(files) == 0 {
		files = []string{"-"}
	}
	run := pgnRun{use: use, messages: cmd.ErrOrStderr()}
	for _, name := range files {
		err := run.readFile(name, cmd.InOrStdin())
		if err != nil && len(files) == 1 {
			return run.games, err
		}
		if err != nil {
			fmt.Fprintln(run.messages, err)
			run.unreadableFiles++
		}
	}
	switch {
	case run.unreadableFiles > 0:
		return run.games, fmt.Errorf("%d of %d files could not be read", run.unreadableFiles, len(files))
	case run.faulty > 0:
		return run.games, fmt.Errorf("faults in %d of %s", run.faulty, countOfGames(run.games))
	default:
		return run.games, nil
	}
}

func (run *pgnRun) readFile(name string, in io.Reader) error {
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	if err := run.read(name, in); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (run *pgnRun) read(name string, in io.Reader) error {
	in, err := unpacked(in)
	if err != nil {
		return err
	}
	reader, number := pgn.NewReader(in), 0
	reader.ReuseGame = true
	reader.Warn = func(doubt *pgn.Error) { fmt.Fprintf(run.messages, "%s: warning: %v\n", name, doubt) }
	for g, err := range reader.All() {
		if g == nil {
			return err
		}
		number++
		run.games++
		if errors.Is(err, pgn.ErrSideLine) && run.use != nil {
			fmt.Fprintf(run.messages, "%s: warning: %v\n", name, err)
			err = nil
		}
		if err == nil && run.use != nil {
			if err = run.use(g); errors.Is(err, pgn.ErrLimit) {
				err = fmt.Errorf("game %d: %w", number, err)
			} else if err != nil {
				return err
			}
		}
		if err != nil {
			fmt.Fprintf(run.messages, "%s: %v\n", name, err)
			run.faulty++
		}
	}
	if number == 0 {
		return errNoGames
	}
	return nil
}

// unpacked sees through gzip and bzip2, by a file's first bytes.
func unpacked(in io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(in)
	head, err := buffered.Peek(3)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case strings.HasPrefix(string(head), "\x1f\x8b"):
		return gzip.NewReader(buffered)
	case string(head) == "BZh":
		return bzip2.NewReader(buffered), nil
	default:
		return buffered, nil
	}
}

func countOfGames(n int) string {
	if n == 1 {
		return "1 game"
	}
	return fmt.Sprintf("%d games", n)
}
