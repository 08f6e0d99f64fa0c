package cli

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
)

// maxPerftDepth is far beyond what any busy position can be counted to.
const maxPerftDepth = 30

func perftCommand() *cobra.Command {
	var ruleSet, fen string
	var threads int
	cmd := &cobra.Command{
		Use:   "perft DEPTH",
		Short: "Count the sequences of legal moves from a position",
		Long: `Perft prints the count after each first move, then the total alone on the last
line. It ignores draws, and counts the board's moves, one a turn: no cards and
no choice of opening ranks. Chess960 castling is recognised from the FEN.`,
		Example: "  houserook perft 6\n  houserook perft --rules advanced --fen '7k/8/8/3C4/8/8/8/K7 w - - 0 1' 5",
		Args:    wantArgs(1, 1, "one depth"),
		RunE: func(cmd *cobra.Command, args []string) error {
			depth, err := strconv.Atoi(args[0])
			if err != nil || depth < 0 || depth > maxPerftDepth {
				return fmt.Errorf("the depth is %q, not a number from 0 to %d", args[0], maxPerftDepth)
			}
			if threads < 1 {
				return fmt.Errorf("--threads is %d, and must be at least 1", threads)
			}
			p, err := perftPosition(ruleSet, fen)
			if err != nil {
				return err
			}
			return perft(cmd.OutOrStdout(), &p, depth, threads)
		},
	}
	cmd.Flags().StringVar(&ruleSet, "rules", "chess", "a preset's name, a rule file or a share link")
	cmd.Flags().StringVar(&fen, "fen", "", "the position (default: the rule set's start)")
	cmd.Flags().IntVar(&threads, "threads", 1, "how many first moves to count at once")
	return cmd
}

func perftPosition(ruleSet, fen string) (board.Position, error) {
	set, err := loadRules(ruleSet)
	if err != nil {
		return board.Position{}, err
	}
	r := compile.Valid(set)
	if fen == "" {
		return r.Start, nil
	}
	fen = board.WithoutOperations(fen)
	variant := r.Variant
	variant.Chess960 = variant.Chess960 || board.LooksLikeChess960(fen, variant)
	p, err := board.ParseFEN(fen, variant)
	if err != nil {
		return p, fmt.Errorf("--fen: %w", err)
	}
	return p, nil
}

func perft(out io.Writer, p *board.Position, depth, threads int) error {
	if depth == 0 {
		_, err := fmt.Fprintln(out, 1)
		return err
	}
	moves := p.Moves(nil)
	slices.SortFunc(moves, func(a, b board.Move) int { return strings.Compare(p.Coordinates(a), p.Coordinates(b)) })
	counts := make([]uint64, len(moves))
	var workers errgroup.Group
	workers.SetLimit(threads)
	for i, m := range moves {
		workers.Go(func() error {
			next := *p
			next.Play(m)
			counts[i] = next.Perft(depth - 1)
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}

	var total uint64
	for i, m := range moves {
		fmt.Fprintf(out, "%s: %d\n", p.Coordinates(m), counts[i])
		total += counts[i]
	}
	_, err := fmt.Fprintln(out, total)
	return err
}
