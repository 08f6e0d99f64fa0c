package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	day = 24 * time.Hour
	// shortestLifetime keeps 6m, meant as months, from deleting the games in play.
	shortestLifetime, longestLifetime = time.Hour, 36_500 * day
)

// lifetime is a flag for how long something is kept, in days or hours. Zero is for ever.
type lifetime time.Duration

func (*lifetime) Type() string { return "days" }

func (l *lifetime) String() string {
	switch d := time.Duration(*l); {
	case d == 0:
		return "forever"
	case d%day == 0:
		return fmt.Sprint(int64(d/day), "d")
	default:
		return d.String()
	}
}

func (l *lifetime) Set(text string) error {
	if text = strings.ToLower(strings.ReplaceAll(text, " ", "")); text == "forever" || text == "0" {
		*l = 0
		return nil
	}
	d, err := time.ParseDuration(text)
	if count, inDays := strings.CutSuffix(text, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(count, 10, 16)
		d = time.Duration(days) * day
	}
	if err != nil || d < shortestLifetime || d > longestLifetime {
		return errors.New("use days or hours, such as 90d or 36h, from 1h to 36500d, or forever")
	}
	*l = lifetime(d)
	return nil
}
