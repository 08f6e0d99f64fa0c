package cli

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/cli/outfile"
	"github.com/houserook/houserook/internal/cli/uci"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/lab/elo"
	"github.com/houserook/houserook/internal/lab/match"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

const (
	usualMatchGames  = 100
	usualTestGames   = 20_000
	usualMatchClock  = "10+0.1"
	mostGamesAtOnce  = 256
	sequentialRisk   = 0.05
	longestMatchTime = 24 * 60 * 60 // seconds
)

// matchFlags holds the flags that need reading; the rest go straight into the match.
type matchFlags struct {
	match.Match
	set                               rules.Set
	games                             int
	rules, openings, clock, sprt, pgn string
}

func matchCommand() *cobra.Command {
	var f matchFlags
	cmd := &cobra.Command{
		Use:   "match FIRST SECOND",
		Short: "Play two engines against each other, and report the difference in Elo",
		Long: `Match plays each opening twice, with the sides exchanged, and reports from the
first player's side. An interrupt ends it early, with the report so far.

A player is level1 to level8, full (this engine with no level), or the command
of any UCI engine. Options follow as ,Name=value. The built-in players take
Hash, Threads and Eval (chess, advanced or estimated), and play under any house rules.`,
		Example: `  houserook match level5 level4
  houserook match 'houserook uci' stockfish,Hash=64 --clock 2+0.02 --openings book.epd
  houserook match './new uci' './old uci' --nodes 20000 --sprt 0,10`,
		Args: wantArgs(2, 2, "two players"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !cmd.Flags().Changed("games") && f.sprt != "" {
				f.games = usualTestGames
			}
			if err := errors.Join(f.readEntrants(args), f.readSizes(), f.readPace(), f.readTest(), f.readGame()); err != nil {
				return err
			}
			return f.play(cmd)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&f.games, "games", usualMatchGames, fmt.Sprintf("an even number of games; with --sprt, the most, and %d unless given", usualTestGames))
	flags.StringVar(&f.rules, "rules", "chess", "a preset's name, a rule file or a share link")
	flags.StringVar(&f.openings, "openings", "", "a file of EPD or FEN positions, or a .pgn file (default: made up)")
	flags.StringVar(&f.clock, "clock", "", "seconds for the game + seconds a move (default "+usualMatchClock+", unless there is another limit or both are levels)")
	flags.DurationVar(&f.Limits.MoveTime, "movetime", 0, "a fixed time for each move, such as 100ms")
	flags.Int64Var(&f.Limits.Nodes, "nodes", 0, "the most nodes for each move")
	flags.IntVar(&f.Limits.Depth, "depth", 0, "the most depth for each move")
	flags.IntVar(&f.Adjudication.Win, "adjudicate-win", 0, "end a game when both see this lead, in centipawns, for 3 moves each")
	flags.IntVar(&f.Adjudication.Draw, "adjudicate-draw", 0, "end a game past its 30th move when neither sees more than this for 6 moves each")
	flags.StringVar(&f.sprt, "sprt", "", "LOW,HIGH: stop once a sequential test tells which lead in Elo is nearer")
	flags.IntVar(&f.AtOnce, "concurrency", 1, "games to play at once")
	flags.Uint64Var(&f.Seed, "seed", 1, "orders the openings and varies the levels")
	flags.StringVar(&f.pgn, "pgn", "", "a file to add the games to")
	return cmd
}

func (f *matchFlags) readEntrants(args []string) error {
	var errs [2]error
	for i := range f.Entrants {
		f.Entrants[i], errs[i] = match.ParseEntrant(args[i])
	}
	if f.Entrants[0].Name == f.Entrants[1].Name {
		f.Entrants[0].Name += " (first)"
		f.Entrants[1].Name += " (second)"
	}
	return errors.Join(errs[:]...)
}

func (f *matchFlags) readSizes() error {
	f.Pairs = f.games / 2
	switch {
	case f.games < 2 || f.games%2 != 0:
		return fmt.Errorf("--games is %d, and must be even and at least 2, since each opening is played twice", f.games)
	case f.AtOnce < 1 || f.AtOnce > mostGamesAtOnce:
		return fmt.Errorf("--concurrency is %d, and must be from 1 to %d", f.AtOnce, mostGamesAtOnce)
	case min(f.Limits.Nodes, int64(f.Limits.Depth), int64(f.Limits.MoveTime), int64(f.Adjudication.Win), int64(f.Adjudication.Draw)) < 0:
		return errors.New("--nodes, --depth, --movetime and the scores for adjudication can't be negative")
	default:
		return nil
	}
}

func (f *matchFlags) readPace() error {
	if f.clock == "" {
		if f.Limits != (match.Limits{}) || f.Entrants[0].LimitsItself() && f.Entrants[1].LimitsItself() {
			return nil
		}
		f.clock = usualMatchClock
	}
	if !strings.Contains(f.clock, "+") {
		f.clock += "+0"
	}
	base, increment, ok := twoNumbers(f.clock, "+")
	if !ok || base < 0.001 || increment < 0 || max(base, increment) > longestMatchTime {
		return fmt.Errorf("--clock is %q, not seconds + seconds a move, such as %s, of up to a day each", f.clock, usualMatchClock)
	}
	f.Limits.Time, f.Limits.Increment = time.Duration(base*float64(time.Second)), time.Duration(increment*float64(time.Second))
	return nil
}

func (f *matchFlags) readTest() error {
	if f.sprt == "" {
		return nil
	}
	low, high, ok := twoNumbers(f.sprt, ",")
	if !ok || low >= high {
		return fmt.Errorf("--sprt is %q, not a lower and a higher Elo, such as 0,10", f.sprt)
	}
	f.Test = &elo.Test{Low: low, High: high, Risk: sequentialRisk}
	return nil
}

// twoNumbers reads two finite numbers with a mark between them.
func twoNumbers(text, mark string) (a, b float64, ok bool) {
	first, second, _ := strings.Cut(text, mark)
	a, errA := strconv.ParseFloat(strings.TrimSpace(first), 64)
	b, errB := strconv.ParseFloat(strings.TrimSpace(second), 64)
	return a, b, errA == nil && errB == nil && max(a, -a, b, -b) < 1e9
}

// readGame sets the rules and the openings.
func (f *matchFlags) readGame() error {
	set, err := loadRules(f.rules)
	if err != nil {
		return err
	}
	if set.HasSecrets() {
		return errors.New("match shows both players the whole game, and these rules have cards or fog: try the lab")
	}
	r := compile.Valid(set)
	f.set, f.Variant, f.Endings, f.UCIVariant = set, r.Variant, r.Endings, uci.VariantName(set)
	if f.Start = r.Start; f.openings != "" {
		return f.readOpenings()
	}
	f.Opening = match.Opener{
		Start: r.Start, Shuffle: f.Variant.Chess960, Ranks: r.SetupRanks, Endings: f.Endings, Seed: f.Seed,
	}.Opening
	return nil
}

func (f *matchFlags) readOpenings() error {
	file, err := os.Open(f.openings)
	if err != nil {
		return fmt.Errorf("--openings: %w", err)
	}
	defer file.Close()
	read := match.ReadOpenings
	if strings.EqualFold(filepath.Ext(f.openings), ".pgn") {
		read = match.ReadPGNOpenings
	}
	openings, err := read(file, f.Variant)
	if err != nil {
		return fmt.Errorf("%s: %w", f.openings, err)
	}
	order := rand.New(rand.NewPCG(f.Seed, 0)).Perm(len(openings))
	f.Opening = func(pair int) board.Position { return openings[order[pair%len(order)]] }
	return nil
}

func (f *matchFlags) play(cmd *cobra.Command) error {
	record := io.Discard
	if f.pgn != "" {
		file, err := outfile.AppendPGN(f.pgn)
		if err != nil {
			return fmt.Errorf("--pgn: %w", err)
		}
		defer file.Close()
		record = file
	}
	told, writer := time.Now(), pgn.NewWriter(record)
	f.OnPair = func(games [2]match.Game, standing *match.Standing) error {
		if time.Since(told) > 5*time.Second {
			told = time.Now()
			fmt.Fprintln(cmd.ErrOrStderr(), standing.Summary())
		}
		if f.pgn == "" {
			return nil
		}
		return errors.Join(writer.Write(games[0].PGN(standing.Names, f.set)), writer.Write(games[1].PGN(standing.Names, f.set)))
	}

	ctx, stop := untilSignal(cmd.Context())
	defer stop()
	standing, err := f.Play(ctx)
	if err == nil || standing.Tally.Games() > 0 {
		fmt.Fprint(cmd.OutOrStdout(), standing.Report())
	}
	return err
}
