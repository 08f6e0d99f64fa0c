// Package club is a group of people who play each other: its members, its shelf of rule sets, its
// challenges and its ratings. Like the packages below this folder it is pure, and knows no store.
package club

import (
	"errors"
	"slices"

	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// ErrForbidden refuses someone who may not do a thing.
var ErrForbidden = errors.New("not allowed")

// The limits on a club.
const (
	MaxMembers = 500
	MaxShelf   = 50
)

// Club is all that is kept of one. Its JSON is a stored format.
type Club struct {
	Settings
	// Code lets someone join, unless the club is closed.
	Code string `json:"code"`
	// Managed is set once an organiser has listed members, who then sign in by card.
	Managed    bool               `json:"managed,omitempty"`
	Members    []Member           `json:"members"`
	Shelf      []Shelved          `json:"shelf,omitempty"`
	Challenges []Challenge        `json:"challenges,omitempty"`
	Ladders    map[string]*Ladder `json:"ladders,omitempty"`
	// Last is the last number given to a member, a rule set or a challenge.
	Last int `json:"last"`
}

// Settings are what an organiser decides.
type Settings struct {
	Name        string `json:"name"`
	Chat        bool   `json:"chat" doc:"Whether members may chat in the club's games."`
	HideRatings bool   `json:"hide_ratings" doc:"Only organisers then see them."`
	Closed      bool   `json:"closed" doc:"Nobody can then join by the code."`
}

// Member is one of a club's people.
type Member struct {
	Number    int    `json:"number"`
	Name      string `json:"name"`
	Organiser bool   `json:"organiser,omitempty"`
}

// Shelved is a rule set that a club plays.
type Shelved struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	Code   string `json:"code" doc:"Its share code, which does for rules in any request."`
}

// New makes a club, whose first member is its organiser.
func New(name, organiser string, managed bool) (*Club, error) {
	c := &Club{Code: profile.NewShortCode(), Managed: managed}
	if err := c.Configure(Settings{Name: name, Chat: !managed}); err != nil {
		return nil, err
	}
	first, err := c.Add(organiser)
	if err == nil {
		first.Organiser = true
	}
	return c, err
}

// Configure replaces the settings.
func (c *Club) Configure(s Settings) (err error) {
	if s.Name, err = Title(s.Name); err == nil {
		c.Settings = s
	}
	return err
}

// Manage marks the club as one whose members are listed by an organiser. They are often children, so that turns chat off.
func (c *Club) Manage() { c.Managed, c.Chat = true, c.Chat && c.Managed }

func (c *Club) next() int {
	c.Last++
	return c.Last
}

// Member returns the member with a number, or nil.
func (c *Club) Member(number int) *Member {
	return c.find(func(m Member) bool { return m.Number == number })
}

// Named returns the member with a name, or nil.
func (c *Club) Named(name string) *Member {
	return c.find(func(m Member) bool { return SameName(name)(m.Name) })
}

func (c *Club) find(matches func(Member) bool) *Member {
	if i := slices.IndexFunc(c.Members, matches); i >= 0 {
		return &c.Members[i]
	}
	return nil
}

// ErrNoMember is for a number that is nobody's.
var ErrNoMember = message.Wrap(storage.ErrNotFound, "clubs.no-member")

func (c *Club) freeName(name string, own int) (string, error) {
	name, err := PersonsName(name)
	if other := c.Named(name); err == nil && other != nil && other.Number != own {
		err = message.Wrap(table.ErrRefused, "clubs.name-taken", "Name", name)
	}
	return name, err
}

// Add returns a new member.
func (c *Club) Add(name string) (*Member, error) {
	name, err := c.freeName(name, 0)
	if err != nil {
		return nil, err
	}
	if len(c.Members) >= MaxMembers {
		return nil, message.Wrap(table.ErrRefused, "clubs.full", "Limit", MaxMembers)
	}
	c.Members = append(c.Members, Member{Number: c.next(), Name: name})
	return &c.Members[len(c.Members)-1], nil
}

// Change renames a member, or makes or unmakes an organiser.
func (c *Club) Change(to Member) (err error) {
	m := c.Member(to.Number)
	if m == nil {
		return ErrNoMember
	}
	if to.Name, err = c.freeName(to.Name, to.Number); err != nil {
		return err
	}
	if err := c.MayLeave(m.Number); err != nil && !to.Organiser {
		return err
	}
	*m = to
	return nil
}

// MayLeave refuses the last organiser.
func (c *Club) MayLeave(number int) error {
	switch {
	case c.Member(number) == nil:
		return ErrNoMember
	case c.find(func(other Member) bool { return other.Organiser && other.Number != number }) == nil:
		return message.Wrap(table.ErrRefused, "clubs.last-organiser", "Club", c.Name)
	default:
		return nil
	}
}

// Remove takes a member out of the club, with their challenges and ratings.
func (c *Club) Remove(number int) error {
	if err := c.MayLeave(number); err != nil {
		return err
	}
	c.Members = slices.DeleteFunc(c.Members, func(m Member) bool { return m.Number == number })
	c.Challenges = slices.DeleteFunc(c.Challenges, func(ch Challenge) bool { return ch.From == number || ch.To == number })
	for _, ladder := range c.Ladders {
		delete(ladder.Rungs, number)
	}
	return nil
}

// Shelve puts a rule set on the shelf, unless it is there already.
func (c *Club) Shelve(set rules.Set) error {
	code := set.Code()
	switch {
	case slices.ContainsFunc(c.Shelf, func(s Shelved) bool { return s.Code == code }):
	case len(c.Shelf) >= MaxShelf:
		return message.Wrap(table.ErrRefused, "clubs.shelf-full", "Limit", MaxShelf)
	default:
		c.Shelf = append(c.Shelf, Shelved{c.next(), rulebook.Title(set), code})
	}
	return nil
}

// Unshelve takes a rule set off the shelf. Its ratings stay.
func (c *Club) Unshelve(number int) {
	c.Shelf = slices.DeleteFunc(c.Shelf, func(s Shelved) bool { return s.Number == number })
}
