package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/director"
	"github.com/houserook/houserook/test/expect"
)

func (b *browser) makeClub() (c director.ClubView) {
	b.t.Helper()
	b.call(http.MethodPost, "/clubs", NewClub{Name: "Tuesday Rooks", Organiser: "Ms Okafor"}).into(&c)
	return c
}

func (b *browser) joinClub(c director.ClubView, name string) *browser {
	b.t.Helper()
	b.call(http.MethodPost, "/clubs/join", object{"code": strings.ToLower(c.Code), "name": name}).into(&director.ClubView{})
	return b
}

func (b *browser) inClub(c director.ClubView, method, path string, body any) response {
	b.t.Helper()
	return b.call(method, "/clubs/"+c.ID+path, body)
}

func (b *browser) club(c director.ClubView) (now director.ClubView) {
	b.t.Helper()
	b.inClub(c, http.MethodGet, "", nil).into(&now)
	return now
}

func (b *browser) listMembers(c director.ClubView, names string) []DrawnCard {
	b.t.Helper()
	var made SignInCards
	b.inClub(c, http.MethodPost, "/members", NameList{names}).into(&made)
	return made.Cards
}

// acceptFrom seats two members at an open game that the other has posted.
func (b *browser) acceptFrom(other *browser, c director.ClubView, rules any) {
	b.t.Helper()
	other.inClub(c, http.MethodPost, "/challenges", object{"rules": rules}).into(&c)
	b.Ticket = host.Ticket{}
	b.inClub(c, http.MethodPost, fmt.Sprintf("/challenges/%d/accept", c.Challenges[0].Number), nil).into(&b.Ticket)
	other.sit(other.club(c).You.Game)
}

func TestACardSignsAChildInAndAResetSignsThemOut(t *testing.T) {
	s := start(t)
	teacher, tablet := s.visitor(), s.visitor()
	c := teacher.makeClub()
	cards := teacher.listMembers(c, "First name\tSurname\r\nAda\tLovelace\r\nBo\tDiddley\r\n")
	tablet.signIn(cards[0].Code).into(&Profile{})
	seen := tablet.club(c)
	expect.Equal(t, []any{seen.You.Name, seen.Code, seen.Chat, seen.Members[2].Card}, []any{"Ada Lovelace", "", false, false})
	expect.Equal(t, teacher.club(c).Members[1:], []director.MemberView{
		{Member: club.Member{Number: 2, Name: "Ada Lovelace"}, Here: true, Card: true}, {Member: club.Member{Number: 3, Name: "Bo Diddley"}, Card: true},
	})
	tablet.create(object{"opponent": "here"})
	phrase := tablet.phrase()

	var fresh SignInCards
	teacher.inClub(c, http.MethodPost, "/cards", MemberList{[]int{2}}).into(&fresh)
	tablet.post("resign", nil).refused(http.StatusUnauthorized, "unauthorized", "")
	tablet.inClub(c, http.MethodGet, "", nil).refused(http.StatusNotFound, "not-found", "no such club")
	for _, old := range []string{cards[0].Code, phrase} {
		tablet.signIn(old).refused(http.StatusForbidden, "forbidden", "opens no profile")
	}
	tablet.signIn(fresh.Cards[0].Code).into(&Profile{})
	expect.Equal(t, tablet.gameIDs(), []string{tablet.ID})

	teacher.inClub(c, http.MethodPost, "/members", NameList{"Cy\nada lovelace"}).refused(http.StatusConflict, "refused", "already someone called")
	expect.Equal(t, len(teacher.club(c).Members), 3)
	teacher.call(http.MethodPost, "/profile/sign-in", SignIn{Secret: cards[1].Code, Merge: true}).refused(http.StatusConflict, "refused", "different members")
	expect.Equal(t, teacher.club(c).You.Organiser, true)
}

func TestNoOrganiserGetsIntoAProfileThatTheirClubDidNotMake(t *testing.T) {
	s := start(t)
	teacher, other, child := s.visitor(), s.visitor(), s.visitor()
	school, elsewhere := teacher.makeClub(), other.makeClub()
	child.signIn(teacher.listMembers(school, "Ada")[0].Code).into(&Profile{})
	child.joinClub(elsewhere, "Ada")
	s.visitor().joinClub(elsewhere, "Grown-up")
	for _, number := range []int{2, 3} {
		other.inClub(elsewhere, http.MethodPost, "/cards", MemberList{[]int{number}}).refused(http.StatusConflict, "refused", "a profile of their own")
	}
}

func TestAClubsCodeCanBeClosedAndReplaced(t *testing.T) {
	s := start(t)
	teacher := s.visitor()
	c := teacher.makeClub()
	member := s.visitor().joinClub(c, "Ada").joinClub(c, "Ada again")
	join := func() response {
		return s.visitor().call(http.MethodPost, "/clubs/join", object{"code": c.Code, "name": "Bo"})
	}
	teacher.inClub(c, http.MethodPut, "", object{"closed": true}).into(&object{})
	join().refused(http.StatusForbidden, "forbidden", "no club is open")
	teacher.inClub(c, http.MethodPut, "", object{"closed": false}).into(&object{})
	teacher.inClub(c, http.MethodPost, "/code", nil).into(&object{})
	join().refused(http.StatusForbidden, "forbidden", "no club is open")
	expect.Equal(t, len(member.club(c).Members), 2)

	teacher.inClub(c, http.MethodDelete, "/members/1", nil).refused(http.StatusConflict, "refused", "needs an organiser")
	teacher.inClub(c, http.MethodDelete, "/members/2", nil)
	member.inClub(c, http.MethodGet, "", nil).refused(http.StatusNotFound, "not-found", "no such club")
}

func TestAClubsGameIsOnTheWallMutedAtAWordAndRatedOnce(t *testing.T) {
	s := start(t)
	teacher := s.visitor()
	c := teacher.makeClub()
	ada, bo := s.visitor().joinClub(c, "Ada"), s.visitor().joinClub(c, "Bo")
	ada.acceptFrom(bo, c, object{"base": "deck", "clock": "5+3"})
	ada.post("chat", api.ChatLine{Text: "Good luck"}).view()

	wall := teacher.inClub(c, http.MethodGet, "/games", nil)
	var games director.Wall
	wall.into(&games)
	expect.Equal(t, []any{len(games.Games), games.Games[0].ID, games.Games[0].Clocks.White > 0}, []any{1, ada.ID, true})
	for _, secret := range []string{"hand", "Good luck", "shuffle"} {
		expect.Equal(t, strings.Contains(string(wall.body), secret), false)
	}

	teacher.inClub(c, http.MethodPut, "", object{"chat": false}).into(&object{})
	bo.post("chat", api.ChatLine{Text: "And you"}).refused(http.StatusConflict, "refused", "chat")
	bo.post("resign", nil).view()
	s.stop()
	s.boot()
	want := []club.Ratings{{Title: "Deck Chess", Members: []club.Rated{
		{Member: 2, Rating: 1662, Provisional: true, Games: 1}, {Member: 3, Rating: 1338, Provisional: true, Games: 1},
	}}}
	expect.Equal(t, ada.club(c).Ratings, want)
	teacher.inClub(c, http.MethodPut, "", object{"hide_ratings": true}).into(&object{})
	expect.Equal(t, []any{teacher.club(c).Ratings, len(ada.club(c).Ratings), ada.club(c).You.Game}, []any{want, 0, ""})
}

func TestAChallengeIsForWhomItNamesAndIsTakenOnce(t *testing.T) {
	s := start(t)
	teacher := s.visitor()
	c := teacher.makeClub()
	ada, bo := s.visitor().joinClub(c, "Ada"), s.visitor().joinClub(c, "Bo")
	teacher.inClub(c, http.MethodPost, "/challenges", object{"to": 2}).into(&c)
	challenge := fmt.Sprint("/challenges/", c.Challenges[0].Number)
	expect.Equal(t, len(bo.club(c).Challenges), 0)
	bo.inClub(c, http.MethodDelete, challenge, nil).into(&object{})
	bo.inClub(c, http.MethodPost, challenge+"/accept", nil).refused(http.StatusConflict, "refused", "taken or withdrawn")
	ada.inClub(c, http.MethodPost, challenge+"/accept", nil).into(&ada.Ticket)
	ada.inClub(c, http.MethodPost, challenge+"/accept", nil).refused(http.StatusConflict, "refused", "taken or withdrawn")
	expect.Equal(t, teacher.gameIDs(), []string{ada.ID})
}
