package club

import (
	"slices"
	"time"

	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// ChallengeLife is how long a challenge waits for an answer.
const ChallengeLife = 30 * time.Minute

// Challenge offers a game to one member, or to any.
type Challenge struct {
	Number int       `json:"number"`
	From   int       `json:"from"`
	To     int       `json:"to,omitempty" doc:"Absent for an open game."`
	Title  string    `json:"title"`
	Clock  string    `json:"clock"`
	Code   string    `json:"code" doc:"The share code of its rules."`
	Made   time.Time `json:"made"`
}

// Challenge replaces a member's challenge, since each has one at a time.
func (c *Club) Challenge(from, to int, set rules.Set, now time.Time) error {
	switch {
	case to == from:
		return message.Wrap(table.ErrInvalid, "clubs.own-challenge")
	case to != 0 && c.Member(to) == nil:
		return ErrNoMember
	}
	c.Challenges = slices.DeleteFunc(c.Challenges, func(ch Challenge) bool { return ch.From == from || ch.lapsed(now) })
	c.Challenges = append(c.Challenges, Challenge{c.next(), from, to, rulebook.Title(set), set.Clock, set.Code(), now.UTC().Truncate(time.Second)})
	return nil
}

func (ch *Challenge) lapsed(now time.Time) bool { return now.Sub(ch.Made) > ChallengeLife }

// ChallengesFor lists a member's own challenge, and those that they may accept.
func (c *Club) ChallengesFor(member int, now time.Time) []Challenge {
	return slices.DeleteFunc(append([]Challenge{}, c.Challenges...), func(ch Challenge) bool {
		return ch.lapsed(now) || ch.From != member && ch.To != member && ch.To != 0
	})
}

// Accept takes up a challenge. The two are then busy, so neither's own challenge stands.
func (c *Club) Accept(member, number int, now time.Time) (Challenge, error) {
	open := c.ChallengesFor(member, now)
	i := slices.IndexFunc(open, func(ch Challenge) bool { return ch.Number == number })
	switch {
	case i < 0:
		return Challenge{}, message.Wrap(table.ErrRefused, "clubs.challenge-gone")
	case open[i].From == member:
		return Challenge{}, message.Wrap(table.ErrInvalid, "clubs.own-challenge")
	}
	c.Challenges = slices.DeleteFunc(c.Challenges, func(ch Challenge) bool { return ch.From == member || ch.Number == number })
	return open[i], nil
}

// Withdraw ends a challenge that a member made or was given. For anyone else's it does nothing.
func (c *Club) Withdraw(member, number int) {
	c.Challenges = slices.DeleteFunc(c.Challenges, func(ch Challenge) bool { return ch.Number == number && (ch.From == member || ch.To == member) })
}
