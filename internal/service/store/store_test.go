package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// TestMain tells the terminal itself what is skipped, since go test shows nothing that a passing test prints.
func TestMain(m *testing.M) {
	if os.Getenv(storetest.Setting) == "" {
		out := os.Stderr
		if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
			out = terminal
		}
		fmt.Fprintln(out, storetest.Skipped)
	}
	m.Run()
}

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	expect.OK(t, err)
	t.Cleanup(func() { expect.OK(t, s.Close()) })
	return s
}

// onEach runs a test on a new store of each kind.
func onEach(t *testing.T, test func(t *testing.T, s *Store)) {
	storetest.Each(t, func(t *testing.T, db string) { test(t, openAt(t, db)) })
}

// race calls fn from so many goroutines at once.
func race(n int, fn func(i int) error) []error {
	errs := make([]error, n)
	var racers sync.WaitGroup
	for i := range errs {
		racers.Go(func() { errs[i] = fn(i) })
	}
	racers.Wait()
	return errs
}

func TestRacingSavesOfARuleSetLoseNothingAndDoubleNothing(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, mine, set := t.Context(), storage.HashOf("mine"), rules.Default(rules.BaseChess)
		expect.OK(t, errors.Join(race(4, func(int) error {
			_, err := s.AddRuleSet(ctx, mine, set)
			return err
		})...))
		list, err := s.RuleSets(ctx, mine)
		expect.Equal(t, []any{len(list), err}, []any{1, nil})
		errs := race(4, func(i int) error {
			edited := set
			edited.Chess.ChecksToWin = i + 1
			_, err := s.EditRuleSet(ctx, mine, list[0].ID, library.Replace(edited, list[0].Updated))
			return err
		})
		winner := slices.Index(errs, nil)
		for _, err := range slices.Delete(errs, winner, winner+1) {
			expect.Is(t, err, library.ErrNewerRuleSet)
		}
		renamed, err := s.EditRuleSet(ctx, mine, list[0].ID, library.Rename("Checks"))
		expect.Equal(t, []any{renamed.Rules.Name, renamed.Rules.Chess.ChecksToWin, err}, []any{"Checks", winner + 1, nil})
	})
}

func TestRuleSetsBelongToTheirDeviceUpToALimit(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, mine, theirs := t.Context(), storage.HashOf("mine"), storage.HashOf("theirs")
		older, err := s.AddRuleSet(ctx, mine, rules.Default(rules.BaseChess))
		expect.OK(t, err)
		newer, err := s.AddRuleSet(ctx, mine, rules.Default(rules.BaseDeck))
		expect.OK(t, err)
		list, err := s.RuleSets(ctx, mine)
		expect.Equal(t, []any{list, err}, []any{[]library.RuleSet{newer, older}, nil})

		older.Rules.Name = "Ünïcode ♞ '; --"
		_, err = s.EditRuleSet(ctx, theirs, older.ID, library.Replace(older.Rules, older.Updated))
		expect.Is(t, err, storage.ErrNotFound)
		expect.Is(t, s.DeleteRuleSet(ctx, theirs, older.ID), storage.ErrNotFound)
		older, err = s.EditRuleSet(ctx, mine, older.ID, library.Replace(older.Rules, older.Updated))
		expect.OK(t, errors.Join(err, s.DeleteRuleSet(ctx, mine, newer.ID)))
		list, err = s.RuleSets(ctx, mine)
		expect.Equal(t, []any{list, err}, []any{[]library.RuleSet{older}, nil})

		for _, err := range race(library.MaxRuleSets+10, func(i int) error {
			set := older.Rules
			set.Name = strconv.Itoa(i)
			_, err := s.AddRuleSet(ctx, mine, set)
			return err
		}) {
			if err != nil {
				expect.Is(t, err, library.ErrTooManyRuleSets)
			}
		}
		list, err = s.RuleSets(ctx, mine)
		expect.Equal(t, []any{len(list), err}, []any{library.MaxRuleSets, nil})
	})
}

func TestAShortLinkIsTheSameEveryTime(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ids := make([]string, 5)
		expect.OK(t, errors.Join(race(len(ids), func(i int) (err error) {
			ids[i], err = s.Shorten(t.Context(), "code")
			return err
		})...))
		for _, id := range ids {
			code, err := s.Lengthen(t.Context(), id)
			expect.Equal(t, []any{id, code, err}, []any{ids[0], "code", nil})
		}
	})
}

func TestAnIDThatIsNotTextIsNotFound(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		for _, id := range []string{"a\x00b", "\xff"} {
			_, game := s.Load(t.Context(), id, 0)
			_, link := s.Lengthen(t.Context(), id)
			_, run := s.LabRun(t.Context(), id)
			for _, err := range []error{game, link, run, s.DeleteRuleSet(t.Context(), storage.HashOf("d"), id)} {
				expect.Is(t, err, storage.ErrNotFound)
			}
		}
	})
}

func TestNoErrorHasThePassword(t *testing.T) {
	for _, url := range []string{
		"postgres://ann:SECRET@/games?host=EMPTY",
		"postgres:///games?host=EMPTY&password=SECRET",
		"postgres://ann:SECRET@/games?host=EMPTY&sslmode=perhaps",
		"postgres://ann:SECRET%zz@/games?host=EMPTY",
		"mysql://ann:SECRET@nowhere/games",
		"mysql://ann:12/SECRET@nowhere/games",
		"mysql://ann:a@SECRET/b@nowhere/games",
	} {
		if _, err := Open(t.Context(), strings.Replace(url, "EMPTY", t.TempDir(), 1)); err == nil || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%s gave %v", url, err)
		}
	}
}
