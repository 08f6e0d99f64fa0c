package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/rules"
)

func labCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lab RULES",
		Short: "Have the computer playtest a rule set: is it fair, how long does it last, what wins?",
		Long: `Lab has the computer play a rule set against itself, and reports what it found.
It measures each new or changed card, piece and rank by giving it to one side, and
plays on until the headline is settled or the time is up.

RULES is a preset's name, a file or a share link. The same seed gives the same
report on any number of cores. An interrupt ends it early, with the games so far.`,
		Example: `  houserook lab deck
  houserook lab friday.toml --games 2000 --html report.html --csv games.csv
  houserook lab compare deck deck-measured
  houserook lab sweep deck deck.cards.knight.cost 2..6
  houserook lab balance deck deck.moves_per_turn 'deck.cards.knight.*'`,
		Args: wantArgs(1, 1, "one preset, file or link"),
	}
	run := newLabRun(cmd, report.KindReport, func(*study.Spec, []string) error { return nil })
	cmd.Flags().BoolVar(&run.spec.Brief, "brief", false, "self-play alone: no games on new things, skill, strength or buy plans")
	cmd.AddCommand(labCompareCommand(), labSweepCommand(), labBalanceCommand(), labKeysCommand())
	return cmd
}

func labCompareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare RULES OTHER",
		Short: "Play two rule sets on the same seeds, and say which differences are beyond chance",
		Args:  wantArgs(2, 2, "two rule sets"),
	}
	otherSeed := cmd.Flags().Int64("other-seed", 0, "play OTHER from this seed instead, so that the games are not paired")
	run := newLabRun(cmd, report.KindCompare, func(spec *study.Spec, args []string) error {
		if cmd.Flags().Changed("other-seed") {
			spec.OtherSeed = otherSeed
		}
		other, err := loadRules(args[0])
		spec.Other = &other
		return err
	})
	cmd.Flags().BoolVar(&run.spec.Brief, "brief", false, "self-play alone: no games on what is new")
	return cmd
}

func labSweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep RULES KEY [VALUE...]",
		Short: "Play one key at each of several values",
		Long: `Sweep plays one key at each value, on the same seeds, and sets each against the
first. A value may be a range, 1..4, or one with a step, 10..50:10. With no
values it tries those that "lab keys" lists.`,
		Example: "  houserook lab sweep deck deck.moves_per_turn 1..4 0\n  houserook lab sweep amazon pieces.amazon.moves Q QN RN",
		Args:    wantArgs(2, 0, "a rule set, a key and its values"),
	}
	newLabRun(cmd, report.KindSweep, func(spec *study.Spec, args []string) error {
		spec.Keys, spec.Values = args[:1], args[1:]
		return nil
	})
	return cmd
}

func labBalanceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "balance RULES KEY...",
		Short: "Search for the smallest change that makes a game fair, decisive and free of a dominant plan",
		Long: `Balance changes only the keys that it is given, in which * stands for any one
part. It confirms the best change on fresh seeds, and prints it as a link.

The time decides only how many rounds the search gets. The report gives that
number, and --rounds with the same seed repeats the run exactly.`,
		Example: "  houserook lab balance deck deck.moves_per_turn 'deck.cards.*.cost' --time 10m",
		Args:    wantArgs(2, 0, "a rule set and the keys that it may change"),
	}
	run := newLabRun(cmd, report.KindBalance, func(spec *study.Spec, args []string) error {
		spec.Keys = strings.FieldsFunc(strings.Join(args, ","), func(r rune) bool { return r == ',' })
		if cmd.Flags().Changed("rounds") && spec.Rounds == 0 {
			return fmt.Errorf("--rounds is 0, and must be from 1 to %d", study.MaxRounds)
		}
		return nil
	})
	cmd.Flags().IntVar(&run.spec.Rounds, "rounds", 0, "search for exactly this many rounds, however long they take")
	cmd.MarkFlagsMutuallyExclusive("time", "rounds")
	return cmd
}

func labKeysCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "keys RULES", Short: "List the keys that sweep and balance can change, with their usual values"}
	return onRules(cmd, func(set rules.Set) error {
		var list strings.Builder
		for _, k := range knob.All(set) {
			fmt.Fprintf(&list, "%-34s %-10s %s\n", k.Path, k.Value, strings.Join(k.Values, ", "))
		}
		_, err := fmt.Fprint(cmd.OutOrStdout(), list.String())
		return err
	})
}
