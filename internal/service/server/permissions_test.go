package server

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/director"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

var roles = [...]string{"stranger", "member", "player", "organiser"}

// world is one person in each role, with something for a route to be about.
type world struct {
	people     [len(roles)]*browser
	id, number string
	club       director.ClubView
}

func newWorld(s *site, section, route string) *world {
	stranger, member, player, organiser := s.visitor(), s.visitor(), s.visitor(), s.visitor()
	w := &world{people: [...]*browser{stranger, member, player, organiser}, club: organiser.makeClub(), number: "3"}
	member.joinClub(w.club, "Member")
	player.joinClub(w.club, "Player")
	var made struct{ ID string }
	switch _, path, _ := strings.Cut(route, " "); {
	case !strings.Contains(path, "{id}"):
	case section == "A club":
		made.ID = w.club.ID
		organiser.inClub(w.club, http.MethodPost, "/members", NameList{"Listed"}).into(&object{})
	case strings.HasPrefix(path, "/tournaments"):
		plan := object{"format": "swiss"}
		if section == "A club's tournament" {
			plan["club"] = w.club.ID
		}
		made.ID, w.number = organiser.makeTournament(plan).ID, "1"
		player.enter(made.ID, "Player")
		organiser.call(http.MethodPost, "/tournaments/"+made.ID+"/players", Entries{Names: "Guest"}).into(&object{})
		organiser.call(http.MethodPost, "/tournaments/"+made.ID+"/rounds", NewRound{Wooden: true}).into(&object{})
	case section == "A club's game":
		rival := s.visitor()
		rival.joinClub(w.club, "Rival")
		for player.Seat != "white" {
			player.acceptFrom(rival, w.club, "chess")
		}
		made.ID = player.ID
	case strings.HasPrefix(path, "/games"):
		made.ID = player.create(object{"opponent": "computer", "colour": "white", "level": 1}).ID
	case strings.HasPrefix(path, "/companions"):
		player.call(http.MethodPost, "/companions", object{"rules": "deck"}).into(&player.Ticket)
		s.visitor().call(http.MethodPost, "/companions/"+player.ID+"/join", api.Join{Invite: player.Invite}).into(&host.Ticket{})
		made.ID = player.ID
	case strings.HasPrefix(path, "/rules"):
		player.call(http.MethodPost, "/rules/saved", object{"rules": "deck"}).into(&made)
	case strings.HasPrefix(path, "/lab"):
		player.call(http.MethodPost, "/lab/runs", object{"rules": "gardner", "games": 2, "level": 1, "brief": true}).into(&made)
	default:
		made.ID = player.secondDevice().profile().Devices[0].ID
	}
	w.id = made.ID
	return w
}

// bodies are well formed, since a request that is not is refused before anyone asks who sent it.
func (w *world) body(section, route string) any {
	_, path, _ := strings.Cut(route, " ")
	if route == "POST /tournaments" && section == "A club's tournament" {
		return object{"format": "swiss", "club": w.club.ID}
	} else if strings.HasPrefix(route, "GET") || strings.HasPrefix(route, "DELETE") {
		return nil
	}
	for ending, body := range map[string]object{
		"/clubs/invitation": {"code": w.club.Code}, "/clubs/join": {"code": w.club.Code, "name": "New"}, "/members": {"names": "Ada"},
		"}/cards": {"members": []int{4}}, "/shelf": {"rules": "deck"}, "/tournaments": {"format": "swiss"}, "/players": {"names": "Ada"},
		"/players/{number}": {"withdrawn": true}, "/results": {"round": 1, "board": 1, "result": "1-0"}, "/paused": {"paused": true},
		"/actions": {"seq": 0, "action": "e2e4"}, "/advice": {"seq": 0, "action": "e2e4"}, "/coach/refusal": {"from": "e2", "to": "e5"},
		"/chat": {"text": "Hello"}, "/read": {"messages": 0}, "/name": {"name": "Ada"}, "/cover": {"seq": 0, "covered": true},
		"/draw": {"answer": "decline"}, "/takeback": {"answer": "offer"}, "/rematch": {"answer": "offer"}, "/saved/{id}": {"rules": "chess"},
		"/games/{id}/invitation": {"invite": "x"}, "/games/{id}/join": {"invite": "x"}, "/companions/{id}/join": {"invite": "x"},
		"/sign-in": {"secret": "AAAA-BBBB-CCCC"}, "/items/{name}": {"value": 1},
	} {
		if strings.HasSuffix(path, ending) {
			return body
		}
	}
	return object{}
}

func (w *world) status(b *browser, section, route string) int {
	method, path, _ := strings.Cut(route, " ")
	path = strings.NewReplacer("{id}", w.id, "{number}", w.number, "{name}", "theme", "{game}", "chess", "{code}", rules.Default(rules.BaseChess).Code()).Replace(path)
	if !strings.HasSuffix(path, "/socket") {
		return b.call(method, path, w.body(section, route)).status
	}
	b.ID = w.id
	if refusal := b.hello(nil).next().Error; refusal != nil {
		return refusal.Status
	}
	return http.StatusOK
}

func TestEveryRouteIsOpenToTheRolesThatTheManualGivesIt(t *testing.T) {
	slow(t)
	manual, err := os.ReadFile("../../../docs/programmers/permissions.md")
	expect.OK(t, err)
	s := start(t, func(c *Config) { c.Limits.Rate = 100_000 })
	listed, section := map[string]bool{}, ""
	for line := range strings.Lines(string(manual)) {
		if heading, ok := strings.CutPrefix(line, "## "); ok {
			section = strings.TrimSpace(heading)
		}
		for _, found := range regexp.MustCompile("`([A-Z]+ /[^`]+)`").FindAllStringSubmatch(line, -1) {
			route, cells := found[1], strings.Split(line, "|")[3:]
			listed[route] = true
			w := newWorld(s, section, route)
			for i, role := range roles {
				allowed, status := strings.TrimSpace(cells[i]) == "yes", w.status(w.people[i], section, route)
				refused := status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusNotFound
				if allowed == refused || status >= http.StatusInternalServerError {
					t.Errorf("%s: %s gave the %s %d", section, route, role, status)
				}
				if role == "stranger" && !allowed && strings.HasPrefix(section, "A club") && status != http.StatusNotFound {
					t.Errorf("%s: %s told a stranger that it is there, with %d", section, route, status)
				}
				if allowed && strings.HasPrefix(route, "DELETE") && i < len(roles)-1 {
					w = newWorld(s, section, route)
				}
			}
		}
	}
	var document struct{ Paths map[string]object }
	s.visitor().call(http.MethodGet, "/openapi.json", nil).into(&document)
	for path, methods := range document.Paths {
		for method := range methods {
			if route := fmt.Sprint(strings.ToUpper(method), " ", strings.TrimPrefix(path, api.Root)); !listed[route] {
				t.Errorf("permissions.md does not list %s", route)
			}
		}
	}
}
