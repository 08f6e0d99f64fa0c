package tournament

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func entered(t *testing.T, plan Plan, players int) *Tournament {
	t.Helper()
	made, err := New(plan, rules.Default(rules.BaseChess))
	expect.OK(t, err)
	for i := range players {
		_, err := made.Enter(fmt.Sprint("P", i+1), 0, 0)
		expect.OK(t, err)
	}
	return made
}

func TestTieBreaksAreAsWorkedByHand(t *testing.T) {
	swiss := entered(t, Plan{Format: Swiss}, 5)
	swiss.Pairings = []Pairing{
		{White: 1, Black: 2, Result: WhiteWins}, {White: 3, Black: 4, Result: Drawn}, {White: 5, Black: Bye, Result: BlackAbsent},
		{White: 5, Black: 1, Result: Drawn}, {White: 2, Black: 3, Result: WhiteAbsent}, {White: 4, Black: Computer, Result: WhiteWins},
	}
	// 1 met 0 and 1.5 points. 3 met 1.5 and a no-show, 4 met 1.5 and the computer, and 5 had a bye and met 1.5.
	var got []string
	for _, s := range swiss.Standings() {
		got = append(got, fmt.Sprint(s.Rank, " ", s.Name, " ", s.Points, s.Buchholz, s.Sonneborn, s.Wins))
	}
	expect.Equal(t, got, []string{"1 P4 1.5 3 2.25 1", "2 P3 1.5 3 2.25 0", "2 P5 1.5 3 2.25 0", "4 P1 1.5 1.5 0.75 1", "5 P2 0 1.5 0 0"})
}

// Players come, go and fail to show, and the tournament is saved and read again at every step.
func TestWhateverHappensNobodyPlaysTwoGamesAtOnceOrAnOpponentTwice(t *testing.T) {
	results := []Result{WhiteWins, BlackWins, Drawn, WhiteWins, BlackWins, Drawn, WhiteAbsent, BothAbsent}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		plan := Plan{Format: []Format{Swiss, RoundRobin, Arena}[seed%3], Auto: true, Computer: random.IntN(2), Minutes: 3}
		at := entered(t, plan, 3+random.IntN(12))
		games, err := at.NextRound(false, 0)
		expect.OK(t, err)
		for now := table.Millis(0); at.Status() != Finished; now += 5000 {
			if now > 3_600_000 {
				t.Fatal("it never ends, with seed", seed)
			}
			for _, p := range games {
				p.Game = fmt.Sprint(p.Round, ".", p.Board)
			}
			checkPairings(t, at)
			for _, p := range at.Pairings {
				if random.IntN(2) == 0 {
					at.Count(p.Game, results[random.IntN(len(results))], now)
				}
			}
			if expect.OK(t, at.Withdraw(1+random.IntN(len(at.Players)), random.IntN(8) == 0, now)); random.IntN(30) == 0 {
				_, _ = at.Enter(fmt.Sprint("Late ", now), 0, now) // it may be too late
			}
			saved, err := json.Marshal(at)
			at = &Tournament{}
			expect.OK(t, err)
			expect.OK(t, json.Unmarshal(saved, at))
			if games = at.Advance(now); !at.Auto {
				at.End()
			}
		}
	}
}

func checkPairings(t *testing.T, at *Tournament) {
	t.Helper()
	playing, met := map[int]bool{}, map[[2]int]bool{}
	for _, p := range at.Pairings {
		pair := [2]int{max(min(p.White, p.Black), Bye), max(p.White, p.Black)}
		if met[pair] && (at.Format == Swiss || at.Format == RoundRobin && pair[0] != Bye) {
			t.Fatalf("%v met twice in %+v", pair, at)
		}
		met[pair] = true
		for _, number := range pair {
			if p.Result == "" && number != Bye && playing[number] {
				t.Fatalf("%d has two games in %+v", number, at)
			}
			playing[number] = playing[number] || p.Result == ""
		}
	}
}

func TestAnArenaPairsThoseWhoAreFreeAndKeepsItsTimeOverAPause(t *testing.T) {
	at := entered(t, Plan{Format: Arena, Minutes: 10}, 2)
	games, err := at.NextRound(false, 1000)
	expect.OK(t, err)
	games[0].Game = "first"
	at.Count("first", Drawn, 60_000)
	due, _ := at.Due(60_000 + arenaRest)
	expect.Equal(t, []int{len(at.Advance(due - 1)), len(at.Advance(due))}, []int{0, 1})

	at.Pause(true, 101_000)
	expect.Equal(t, []any{at.Left(900_000), len(at.Advance(900_000)), at.IsSpent()}, []any{table.Millis(500_000), 0, false})
	at.Pause(false, 1_000_000)
	at.Advance(1_500_000)
	expect.Equal(t, []any{at.IsSpent(), at.Status()}, []any{true, Playing})
}
