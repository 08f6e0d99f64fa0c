package club

import (
	"cmp"
	"encoding/hex"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/club/rating"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// maxLadders bounds how many rule sets have ratings. A new one pushes out the one that has been idle longest.
const maxLadders = 100

// idlePeriod is how long without a game makes a rating one period less sure.
const idlePeriod = 7 * 24 * time.Hour

// Ladder is a club's ratings under one rule set.
type Ladder struct {
	Title  string       `json:"title"`
	Played time.Time    `json:"played"`
	Rungs  map[int]Rung `json:"rungs"` // by member
}

// Rung is one member's place on a ladder.
type Rung struct {
	rating.Rating
	Games  int       `json:"games"`
	Played time.Time `json:"played"`
}

// Bout is a game between two members, as it is noted while it is in play. Its JSON is a stored format.
type Bout struct {
	White  int    `json:"white"`
	Black  int    `json:"black"`
	Ladder string `json:"ladder"`
	Title  string `json:"title"`
}

// NewBout notes a game. Rule sets that differ only in their names, notes or clocks share a ladder.
func NewBout(white, black int, set rules.Set) Bout {
	title := rulebook.Title(set)
	set.Name, set.Notes, set.Clock, set.ClockBlack = "", "", "", ""
	hash := storage.HashOf(set.Code())
	return Bout{white, black, hex.EncodeToString(hash[:8]), title}
}

// Rate counts a game that was played, with White's score. One whose player has left counts for nothing.
func (c *Club) Rate(b Bout, score float64, now time.Time) {
	if c.Member(b.White) == nil || c.Member(b.Black) == nil {
		return
	}
	l := c.ladder(b.Ladder)
	l.Title, l.Played = b.Title, now.UTC().Truncate(time.Second)
	white, black := l.ratingOf(b.White, now), l.ratingOf(b.Black, now)
	l.Rungs[b.White] = Rung{white.After(rating.Game{Opponent: black, Score: score}), l.Rungs[b.White].Games + 1, l.Played}
	l.Rungs[b.Black] = Rung{black.After(rating.Game{Opponent: white, Score: 1 - score}), l.Rungs[b.Black].Games + 1, l.Played}
}

func (c *Club) ladder(key string) *Ladder {
	if c.Ladders == nil {
		c.Ladders = map[string]*Ladder{}
	}
	if c.Ladders[key] == nil {
		if keys := c.ladderKeys(); len(keys) >= maxLadders {
			delete(c.Ladders, keys[len(keys)-1])
		}
		c.Ladders[key] = &Ladder{Rungs: map[int]Rung{}}
	}
	return c.Ladders[key]
}

// ladderKeys lists the ladders, the last played first.
func (c *Club) ladderKeys() []string {
	return slices.SortedFunc(maps.Keys(c.Ladders), func(a, b string) int {
		return cmp.Or(c.Ladders[b].Played.Compare(c.Ladders[a].Played), cmp.Compare(a, b))
	})
}

func (l *Ladder) ratingOf(member int, now time.Time) rating.Rating {
	rung, rated := l.Rungs[member]
	if !rated {
		return rating.New
	}
	return rung.Idle(max(float64(now.Sub(rung.Played))/float64(idlePeriod), 0))
}

// Ratings is a ladder as it is shown.
type Ratings struct {
	Title   string  `json:"title"`
	Members []Rated `json:"members" doc:"The highest first."`
}

// Rated is one member's rating.
type Rated struct {
	Member      int  `json:"member"`
	Rating      int  `json:"rating"`
	Provisional bool `json:"provisional,omitempty"`
	Games       int  `json:"games"`
}

// RatingsFor returns the ladders that a member may see, the last played first.
func (c *Club) RatingsFor(viewer *Member, now time.Time) []Ratings {
	all := []Ratings{}
	if c.HideRatings && !viewer.Organiser {
		return all
	}
	for _, key := range c.ladderKeys() {
		l, rated := c.Ladders[key], []Rated{}
		for member, rung := range l.Rungs {
			rated = append(rated, Rated{member, int(math.Round(rung.Value)), l.ratingOf(member, now).Provisional(), rung.Games})
		}
		slices.SortFunc(rated, func(a, b Rated) int { return cmp.Or(b.Rating-a.Rating, a.Member-b.Member) })
		all = append(all, Ratings{l.Title, rated})
	}
	return all
}
