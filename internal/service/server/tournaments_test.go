package server

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/director"
	"github.com/houserook/houserook/test/expect"
)

func (b *browser) makeTournament(plan object) (ticket director.TournamentTicket) {
	b.t.Helper()
	b.call(http.MethodPost, "/tournaments", plan).into(&ticket)
	return ticket
}

func (b *browser) enter(id, name string) (ticket director.TournamentTicket) {
	b.t.Helper()
	b.call(http.MethodPost, "/tournaments/"+id+"/join", Entry{name}).into(&ticket)
	return ticket
}

// script holds a place by its token alone, and keeps no cookie.
type script struct {
	*browser
	path string
}

func (s *site) script(ticket director.TournamentTicket) script {
	b := s.visitor()
	b.client.Jar, b.Token = nil, ticket.Token
	return script{b, "/tournaments/" + ticket.ID}
}

func (s *site) tournament(plan object, names ...string) (organiser script, players []script) {
	made := s.visitor().makeTournament(plan)
	for _, name := range names {
		players = append(players, s.script(s.visitor().enter(made.ID, name)))
	}
	return s.script(made), players
}

func (p script) do(method, path string, body any) (v director.TournamentView) {
	p.t.Helper()
	p.call(method, p.path+path, body).into(&v)
	return v
}

func (p script) see() director.TournamentView { return p.do(http.MethodGet, "", nil) }

// seat returns the player at their game, or nil.
func (p script) seat() *browser {
	ticket := p.see().Game
	if ticket == nil {
		return nil
	}
	b := p.visitor()
	b.Ticket = *ticket
	return b
}

func points(v director.TournamentView) string {
	var lines []string
	for _, s := range v.Standings {
		lines = append(lines, fmt.Sprint(s.Name, " ", s.Points))
	}
	return strings.Join(lines, ", ")
}

func TestAScriptRunsARoundRobinByTokensAlone(t *testing.T) {
	s := start(t)
	organiser, players := s.tournament(object{"format": "round-robin", "rules": "advanced-deck"}, "Ada", "Bo", "Cy", "Di", "=Ed")
	for round := 1; round <= 5; round++ {
		expect.Equal(t, organiser.do(http.MethodPost, "/rounds", nil).Round, round)
		organiser.call(http.MethodPost, organiser.path+"/rounds", nil).refused(http.StatusConflict, "refused", map[bool]string{false: "2 games have no result", true: "no more rounds"}[round == 5])
		for i := range players { // whoever entered later resigns
			if seat := players[len(players)-1-i].seat(); seat != nil {
				expect.Equal(t, seat.look().Occasion.Round, round)
				seat.post("resign", nil).view()
			}
		}
		if round == 2 {
			s.stop()
			s.boot()
		}
	}
	end := organiser.see()
	expect.Equal(t, []any{end.Status, points(end)}, []any{tournament.Finished, "Ada 5, Bo 4, Cy 3, Di 2, =Ed 1"})
	file := string(organiser.call(http.MethodGet, organiser.path+"/standings.csv", nil).body)
	expect.Equal(t, strings.Split(file, "\n")[5], "5,'=Ed,1,4,0,15,1,false")
	expect.Equal(t, strings.Count(string(organiser.call(http.MethodGet, organiser.path+"/games.pgn", nil).body), `[Reason "resignation"]`), 10)

	players[0].call(http.MethodPost, organiser.path+"/finish", nil).refused(http.StatusForbidden, "forbidden", "only an organiser")
	s.script(director.TournamentTicket{Token: "WRONG"}).call(http.MethodGet, organiser.path, nil).refused(http.StatusUnauthorized, "unauthorized", "token")
}

func TestARoundAskedForManyTimesAtOnceIsPairedOnce(t *testing.T) {
	organiser, players := start(t).tournament(object{"format": "swiss"}, "Ada", "Bo", "Cy", "Di")
	var taps sync.WaitGroup
	for range 8 {
		taps.Go(func() { organiser.do(http.MethodPost, "/rounds", NewRound{Round: 1}) })
	}
	taps.Wait()
	var wall director.Wall
	players[0].call(http.MethodGet, organiser.path+"/games", nil).into(&wall)
	expect.Equal(t, []int{organiser.see().Round, len(wall.Games), wall.Games[1].Occasion.Board}, []int{1, 2, 2})
}

func TestANoShowForfeitsAndIsLeftOutUntilTheyAreBack(t *testing.T) {
	organiser, players := start(t).tournament(object{"format": "swiss", "rounds": 3, "no_show_seconds": 1}, "Ada", "Bo")
	organiser.do(http.MethodPost, "/rounds", nil)
	present, absent := players[0], players[1]
	if present.seat().Seat != "white" {
		present, absent = absent, present
	}
	seat := present.seat()
	seat.play("e2e4")
	seat.post("abort", nil).refused(http.StatusConflict, "refused", "")
	expect.Eventually(t, "the game is forfeited", func() bool { return present.see().Game == nil })
	gone := absent.see()
	expect.Equal(t, []any{gone.Pairing.Result, gone.You.Withdrawn, present.see().You.Points, seat.look().Reason}, []any{tournament.BlackAbsent, true, 1.0, table.NoShow})
	expect.Equal(t, absent.do(http.MethodPut, fmt.Sprint("/players/", gone.You.Player), object{"withdrawn": false}).You.Withdrawn, false)
}

func TestPausingStopsEveryClockEvenThroughARestart(t *testing.T) {
	s := start(t)
	organiser, players := s.tournament(object{"format": "arena", "clock": "1+0"}, "Ada", "Bo")
	organiser.do(http.MethodPost, "/rounds", nil)
	white, black := players[0].seat(), players[1].seat()
	if white.Seat != "white" {
		white, black = black, white
	}
	white.play("e2e4")
	black.play("e7e5")
	left := organiser.do(http.MethodPut, "/paused", Pausing{true}).Left
	stopped := *white.look().Clocks
	time.Sleep(30 * time.Millisecond)
	s.stop()
	s.boot()
	white.act(2, "d2d4").refused(http.StatusConflict, "refused", "paused")
	expect.Equal(t, []any{*white.look().Clocks, string(stopped.Running), organiser.see().Left}, []any{stopped, "none", left})
	organiser.do(http.MethodPut, "/paused", Pausing{false})
	expect.Equal(t, white.play("d2d4").Clocks.Running, "black")
}

func TestTheOrganisersResultEndsAGameAndCanBeCorrected(t *testing.T) {
	s := start(t)
	organiser, players := s.tournament(object{"format": "swiss", "rounds": 2}, "Ada", "Bo", "Cy")
	organiser.do(http.MethodPost, "/players", Entries{Names: "Di"})
	first := organiser.do(http.MethodPost, "/rounds", nil).Pairings[0]
	seat := players[0].seat()
	organiser.do(http.MethodPut, "/results", GivenResult{1, 1, tournament.Drawn})
	expect.Equal(t, []any{seat.look().Result, seat.look().Reason}, []any{"1/2-1/2", table.Adjudicated})
	corrected := organiser.do(http.MethodPut, "/results", GivenResult{1, 1, tournament.BlackWins})
	expect.Equal(t, []any{corrected.Standings[0].Name, corrected.Standings[0].Points}, []any{first.BlackName, 1.0})
	expect.Equal(t, strings.Count(string(organiser.call(http.MethodGet, organiser.path+"/games.pgn", nil).body), `[TournamentResult "0-1"]`), 1)

	// A listed name goes to the first who asks for it, with its game.
	di := s.script(s.visitor().enter(organiser.see().ID, "di"))
	s.visitor().call(http.MethodPost, organiser.path+"/join", Entry{"Di"}).refused(http.StatusConflict, "refused", "already someone called")
	di.seat().post("resign", nil).view()

	wooden := organiser.do(http.MethodPost, "/rounds", NewRound{Wooden: true})
	expect.Equal(t, []any{wooden.Pairings[0].Game, players[0].see().Game == nil, wooden.Awaited}, []any{"", true, 2})
	organiser.do(http.MethodPut, "/results", GivenResult{2, 1, tournament.Drawn})
	expect.Equal(t, organiser.do(http.MethodPut, "/results", GivenResult{2, 2, tournament.BothAbsent}).Status, tournament.Finished)
}

func TestTheComputerFillsAnOddSeatAndGivesNoHelpMeanwhile(t *testing.T) {
	s := start(t)
	teacher := s.visitor()
	c := teacher.makeClub()
	id := teacher.makeTournament(object{"format": "swiss", "club": c.ID, "computer": 1}).ID
	children := map[string]*browser{}
	for _, name := range []string{"Ada", "Bo", "Cy", "Gone"} {
		children[name] = s.visitor().joinClub(c, name)
	}
	organiser := script{teacher, "/tournaments/" + id}
	organiser.do(http.MethodPost, "/players", Entries{Members: []int{2, 3}, Names: "cy\nGone"})
	teacher.inClub(c, http.MethodDelete, "/members/5", nil)
	odd := organiser.do(http.MethodPost, "/rounds", nil).Pairings[1]
	expect.Equal(t, odd.Black, tournament.Computer)

	child := children[odd.WhiteName].sit(odd.Game)
	child.play("e2e4")
	expect.Eventually(t, "the computer moves", func() bool { return child.look().Seq == 2 })
	child.call(http.MethodDelete, "/games/"+odd.Game+"/seat", nil).refused(http.StatusConflict, "refused", "finish it first")
	onTheSide := child.secondDevice().create(object{"opponent": "computer", "colour": "white", "level": 1})
	analysis := object{"rules": "chess", "actions": []string{"d2d4"}}
	for _, help := range []response{
		child.get("/hint"), onTheSide.get("/hint"), onTheSide.post("coach/advice", api.Intention{Seq: 0, Action: "e2e4"}),
		onTheSide.call(http.MethodPost, "/analysis", analysis), onTheSide.call(http.MethodPost, "/reviews", analysis),
	} {
		help.refused(http.StatusForbidden, "forbidden", "while your tournament game")
	}
	child.post("resign", nil).view()
	onTheSide.get("/hint").into(&object{})
	expect.Equal(t, len(teacher.club(c).Ratings), 0)

	other := children[organiser.see().Pairings[0].WhiteName].sit(organiser.see().Pairings[0].Game)
	expect.Equal(t, teacher.inClub(c, http.MethodDelete, "", nil).status, http.StatusNoContent)
	expect.Equal(t, other.look().Reason, table.Aborted)
	teacher.call(http.MethodGet, organiser.path, nil).refused(http.StatusNotFound, "not-found", "no such tournament")
}
