package server

import (
	"cmp"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/director"
	"github.com/houserook/houserook/internal/service/qr"
)

// NewClub asks for a club.
type NewClub struct {
	Name      string `json:"name"`
	Organiser string `json:"organiser" doc:"Your name in it."`
	Managed   bool   `json:"managed,omitempty" doc:"Its members will sign in by card, and chat starts off. Listing members makes it so too."`
}

// ClubEntry joins a club.
type ClubEntry struct {
	director.ClubCode
	Name string `json:"name" doc:"Yours in it."`
}

// ClubChange is the settings to change.
type ClubChange struct {
	Name        *string `json:"name,omitempty"`
	Chat        *bool   `json:"chat,omitempty"`
	HideRatings *bool   `json:"hide_ratings,omitempty"`
	Closed      *bool   `json:"closed,omitempty"`
}

// MemberChange is what to change of a member.
type MemberChange struct {
	Name      *string `json:"name,omitempty"`
	Organiser *bool   `json:"organiser,omitempty"`
}

// NameList is names as they were pasted.
type NameList struct {
	Names string `json:"names" doc:"One on each line, or a spreadsheet's rows."`
}

// MemberList names members by their numbers.
type MemberList struct {
	Members []int `json:"members" minItems:"1" maxItems:"500" uniqueItems:"true"`
}

// SignInCards are shown once.
type SignInCards struct {
	Cards []DrawnCard `json:"cards"`
	Link  string      `json:"link" doc:"With a card's code after it, this signs in."`
}

// DrawnCard brings its own picture, since asking for one would put its code in an address, and so in logs and caches.
type DrawnCard struct {
	director.SignInCard
	QR string `json:"qr" doc:"Its link as a QR code, in SVG."`
}

// NewChallenge offers a game.
type NewChallenge struct {
	Rules api.RuleSource `json:"rules,omitzero"`
	Clock *string        `json:"clock,omitempty" doc:"Replaces the rule set's clock."`
	To    int            `json:"to,omitempty" doc:"A member's number. Without it, any member may accept."`
}

// Numbered is a request about a numbered part of a club or a tournament.
type Numbered struct {
	ID     string `path:"id"`
	Number int    `path:"number"`
}

type numberedWith[T any] struct {
	Numbered
	Body T
}

// WallPage is a request for some games in play.
type WallPage struct {
	ID    string `path:"id"`
	Limit int    `query:"limit" default:"250" minimum:"1" maximum:"500"`
}

// about is met by a request that names a club or a tournament.
type about interface{ Subject() string }

// Subject returns the id in the request's path.
func (in Numbered) Subject() string { return in.ID }

// changeClub adds a route that answers with the club as it is afterwards.
func changeClub[I about](s *Server, op huma.Operation, change func(context.Context, I) error) {
	api.Route(s.api, op, func(ctx context.Context, in *I) (*api.Reply[director.ClubView], error) {
		return s.clubAfter(ctx, (*in).Subject(), change(ctx, *in))
	})
}

func (s *Server) clubAfter(ctx context.Context, id string, err error) (*api.Reply[director.ClubView], error) {
	if err != nil {
		return nil, err
	}
	return api.ReplyWith(s.director.Club(ctx, id, api.ProfileOf(ctx)))
}

func inClub(method, path, id, summary string) huma.Operation {
	return api.DeviceOperation(method, "/clubs/{id}"+path, id, summary)
}

// clubRoutes are not found by anyone outside the club.
func (s *Server) clubRoutes() {
	api.Route(s.api, api.DeviceOperation(http.MethodPost, "/clubs", "createClub", "Make a club"),
		func(ctx context.Context, in *struct{ Body NewClub }) (*api.Reply[director.ClubView], error) {
			if err := api.AllowNewRow(ctx); err != nil {
				return nil, err
			}
			id, err := s.director.CreateClub(ctx, api.ProfileOf(ctx), in.Body.Name, in.Body.Organiser, in.Body.Managed)
			return s.clubAfter(ctx, id, err)
		})
	changeClub(s, inClub(http.MethodGet, "", "getClub", "See a club, and so be here"), func(context.Context, api.ByID) error { return nil })
	changeClub(s, inClub(http.MethodPut, "", "changeClub", "Change a club's settings"), func(ctx context.Context, in api.WithBody[ClubChange]) error {
		return s.director.ConfigureClub(ctx, in.ID, api.ProfileOf(ctx), func(c *club.Settings) {
			c.Name, c.Chat = *cmp.Or(in.Body.Name, &c.Name), *cmp.Or(in.Body.Chat, &c.Chat)
			c.HideRatings, c.Closed = *cmp.Or(in.Body.HideRatings, &c.HideRatings), *cmp.Or(in.Body.Closed, &c.Closed)
		})
	})
	api.Route(s.api, inClub(http.MethodDelete, "", "deleteClub", "Delete a club and its tournaments"), func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, s.director.DeleteClub(ctx, in.ID, api.ProfileOf(ctx))
	})
	api.Route(s.api, inClub(http.MethodGet, "/games", "getClubWall", "See a club's games in play"), func(ctx context.Context, in *WallPage) (*api.Reply[director.Wall], error) {
		return api.ReplyWith(s.director.ClubWall(ctx, in.ID, api.ProfileOf(ctx), in.Limit))
	})
	changeClub(s, inClub(http.MethodPost, "/shelf", "shelveRules", "Put a rule set on the shelf"), func(ctx context.Context, in api.WithBody[api.GivenRules]) error {
		set, err := in.Body.Rules.Set()
		if err != nil {
			return err
		}
		return s.director.Shelve(ctx, in.ID, api.ProfileOf(ctx), set)
	})
	changeClub(s, inClub(http.MethodDelete, "/shelf/{number}", "unshelveRules", "Take a rule set off the shelf"), func(ctx context.Context, in Numbered) error {
		return s.director.Unshelve(ctx, in.ID, api.ProfileOf(ctx), in.Number)
	})
	s.memberRoutes()
	s.challengeRoutes()
}

func (s *Server) memberRoutes() {
	api.Route(s.api, api.DeviceOperation(http.MethodPost, "/clubs/invitation", "readClubInvitation", "Learn which club a code joins"),
		func(ctx context.Context, in *struct{ Body director.ClubCode }) (*api.Reply[director.ClubInvitation], error) {
			return api.ReplyWith(s.clubInvitation(ctx, in.Body))
		})
	api.Route(s.api, api.DeviceOperation(http.MethodPost, "/clubs/join", "joinClub", "Join a club by its code"),
		func(ctx context.Context, in *struct{ Body ClubEntry }) (*api.Reply[director.ClubView], error) {
			invited, err := s.clubInvitation(ctx, in.Body.ClubCode)
			if err == nil {
				err = s.director.Join(ctx, api.ProfileOf(ctx), invited, in.Body.Name)
			}
			return s.clubAfter(ctx, invited.ID, err)
		})
	changeClub(s, inClub(http.MethodPost, "/code", "renewClubCode", "Replace the code that a club is joined by"), func(ctx context.Context, in api.ByID) error {
		return s.director.RenewCode(ctx, in.ID, api.ProfileOf(ctx))
	})
	api.Route(s.api, inClub(http.MethodPost, "/members", "listMembers", "Add members by name, each with a sign-in card"),
		func(ctx context.Context, in *api.WithBody[NameList]) (*api.Reply[SignInCards], error) {
			return s.giveCards(ctx, func() ([]director.SignInCard, error) {
				return s.director.ListMembers(ctx, in.ID, api.ProfileOf(ctx), in.Body.Names)
			})
		})
	api.Route(s.api, inClub(http.MethodPost, "/cards", "resetCards", "Give members new cards, and sign them out everywhere"),
		func(ctx context.Context, in *api.WithBody[MemberList]) (*api.Reply[SignInCards], error) {
			return s.giveCards(ctx, func() ([]director.SignInCard, error) {
				return s.director.ResetCards(ctx, in.ID, api.ProfileOf(ctx), in.Body.Members)
			})
		})
	changeClub(s, inClub(http.MethodPut, "/members/{number}", "changeMember", "Rename a member, or make or unmake an organiser"),
		func(ctx context.Context, in numberedWith[MemberChange]) error {
			return s.director.ChangeMember(ctx, in.ID, api.ProfileOf(ctx), in.Number, func(m *club.Member) {
				m.Name, m.Organiser = *cmp.Or(in.Body.Name, &m.Name), *cmp.Or(in.Body.Organiser, &m.Organiser)
			})
		})
	api.Route(s.api, inClub(http.MethodDelete, "/members/{number}", "removeMember", "Leave a club, or remove a member"), func(ctx context.Context, in *Numbered) (*struct{}, error) {
		return nil, s.director.RemoveMember(ctx, in.ID, api.ProfileOf(ctx), in.Number)
	})
}

func (s *Server) clubInvitation(ctx context.Context, shown director.ClubCode) (invited director.ClubInvitation, err error) {
	err = s.guesses.try(visitorOf(ctx), shown.Club == "", func() error {
		invited, err = s.director.Invitation(ctx, api.ProfileOf(ctx), shown)
		return err
	})
	return invited, err
}

// giveCards counts each card as a use of a secret, once it is known how many there are.
func (s *Server) giveCards(ctx context.Context, give func() ([]director.SignInCard, error)) (*api.Reply[SignInCards], error) {
	v := visitorOf(ctx)
	if problem := v.client.useSecret(); problem != nil {
		return nil, problem
	}
	cards, err := give()
	given := SignInCards{Link: v.About().URL + signInPage}
	for _, card := range cards {
		v.client.secrets.Reserve()
		drawn := DrawnCard{SignInCard: card}
		if code, err := qr.New(given.Link + card.Code); err == nil { // the card can still be typed
			drawn.QR = string(code.SVG())
		}
		given.Cards = append(given.Cards, drawn)
	}
	return api.ReplyWith(given, err)
}

func (s *Server) challengeRoutes() {
	changeClub(s, inClub(http.MethodPost, "/challenges", "challenge", "Offer a game to one member or to any, in place of your last offer"),
		func(ctx context.Context, in api.WithBody[NewChallenge]) error {
			set, err := api.AdmitGame(ctx, in.Body.Rules, in.Body.Clock)
			if err != nil {
				return err
			}
			return s.director.Challenge(ctx, in.ID, api.ProfileOf(ctx), in.Body.To, set)
		})
	api.Route(s.api, inClub(http.MethodPost, "/challenges/{number}/accept", "acceptChallenge", "Accept a challenge"), func(ctx context.Context, in *Numbered) (*api.Reply[host.Ticket], error) {
		return api.ReplyWith(s.director.Accept(ctx, in.ID, api.SeatedOf(ctx), in.Number))
	})
	changeClub(s, inClub(http.MethodDelete, "/challenges/{number}", "dropChallenge", "Withdraw or decline a challenge"), func(ctx context.Context, in Numbered) error {
		return s.director.DropChallenge(ctx, in.ID, api.ProfileOf(ctx), in.Number)
	})
}
