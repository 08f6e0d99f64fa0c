package cli

import (
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/cli/terminal"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

type playOptions struct {
	opponent, colour, clock, resume string
	level                           int
	seed                            uint64
	plain                           bool
}

func playCommand() *cobra.Command {
	var o playOptions
	cmd := &cobra.Command{
		Use:   "play [RULES]",
		Short: "Play in the terminal, against the computer or a second person",
		Long: `Play in the terminal, against the computer or a second person.

RULES is a preset's name, a rule file or a share link; the default is chess. Type
moves such as e4 and Nf3, or help. When input or output is piped, the game is
plain text, one action a line.`,
		Example: "  houserook play\n  houserook play deck --level 5 --colour black\n  houserook play advanced --opponent here --clock 10+5",
		Args:    wantArgs(0, 1, "at most one preset, file or link"),
		RunE: func(cmd *cobra.Command, args []string) error {
			setup, err := o.setup(cmd, args)
			if err != nil {
				return err
			}
			session, err := terminal.New(setup)
			if err != nil {
				return err
			}
			typed := isTerminal(cmd.InOrStdin())
			if typed && isTerminal(cmd.OutOrStdout()) && !o.plain && os.Getenv("TERM") != "dumb" {
				return terminal.FullScreen(cmd.Context(), session, cmd.OutOrStdout())
			}
			plain := terminal.Plain{In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Messages: cmd.ErrOrStderr(), Typed: typed}
			return plain.Play(cmd.Context(), session)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.opponent, "opponent", "computer", "computer, or here for a second person at this keyboard")
	flags.StringVar(&o.colour, "colour", "white", "your colour against the computer: white, black or random")
	flags.IntVar(&o.level, "level", 3, fmt.Sprintf("the computer's level, from %d to %d", bot.MinLevel, bot.MaxLevel))
	flags.StringVar(&o.clock, "clock", "", "a clock such as 5+3, or none, in place of the rule set's")
	flags.StringVar(&o.resume, "resume", "", "go on with the last game of this PGN `FILE`, under its rules")
	flags.Uint64Var(&o.seed, "seed", 0, "repeat the same shuffles and choices of the computer (default: unpredictable)")
	flags.BoolVar(&o.plain, "plain", false, "print plain lines, as for a screen reader")
	return cmd
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

func (o *playOptions) setup(cmd *cobra.Command, args []string) (setup terminal.Setup, err error) {
	var secret [32]byte
	cryptorand.Read(secret[:]) //nolint:errcheck // it never returns an error
	setup = terminal.Setup{Level: o.level, Random: rand.New(rand.NewChaCha8(secret)), Now: time.Now}
	if cmd.Flags().Changed("seed") {
		setup.Random = rand.New(rand.NewPCG(o.seed, 0))
	}
	if setup.Person, err = o.seat(setup.Random); err != nil {
		return setup, err
	}
	switch {
	case o.resume != "" && len(args) > 0:
		err = errors.New("a resumed game has its own rules: give RULES or --resume, not both")
	case o.resume != "":
		setup.Rules, setup.Record, err = lastGameOf(o.resume)
	default:
		setup.Rules, err = loadRules(append(args, "chess")[0])
	}
	if err == nil && cmd.Flags().Changed("clock") {
		setup.Rules, err = setup.Rules.WithClock(o.clock)
	}
	return setup, err
}

// seat returns the person's seat against the computer, or Nobody for two people.
func (o *playOptions) seat(r *rand.Rand) (game.Seat, error) {
	switch seat := game.Seat(strings.ToLower(o.colour)); {
	case o.level < bot.MinLevel || o.level > bot.MaxLevel:
		return "", fmt.Errorf("--level is %d, not from %d to %d", o.level, bot.MinLevel, bot.MaxLevel)
	case !seat.IsPlayer() && seat != "random":
		return "", fmt.Errorf("--colour is %q, not white, black or random", o.colour)
	case o.opponent == "here":
		return game.Nobody, nil
	case o.opponent != "computer":
		return "", fmt.Errorf("--opponent is %q, not computer or here", o.opponent)
	case seat.IsPlayer():
		return seat, nil
	default:
		return []game.Seat{game.White, game.Black}[r.IntN(2)], nil
	}
}

func lastGameOf(name string) (rules.Set, []string, error) {
	file, err := os.Open(name)
	if err != nil {
		return rules.Set{}, nil, err
	}
	defer file.Close()
	var last *pgn.Game
	err = errNoGames
	for g, fault := range pgn.NewReader(file).All() {
		if last, err = g, fault; errors.Is(fault, pgn.ErrSideLine) {
			err = nil
		}
	}
	if err == nil && slices.Contains(last.Record(), "shuffle") {
		err = errors.New("its last game was saved in play, without the hidden cards, so it can't go on")
	}
	if err != nil {
		return rules.Set{}, nil, fmt.Errorf("%s: %w", name, err)
	}
	return last.Rules, last.Record(), nil
}
