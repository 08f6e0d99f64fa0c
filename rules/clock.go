package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/text/message"
)

// Clock is a time control. The zero Clock is none. Otherwise either Initial is
// set, with Increment, or PerMove is. In Deck Chess a move here is a whole turn.
type Clock struct {
	Initial   time.Duration // each player's time at the start
	Increment time.Duration // added after each move
	PerMove   time.Duration // the time for every move, which doesn't carry over
}

const (
	maxClockMinutes = 600
	maxClockSeconds = 600
	maxClockDays    = 30
)

var clockForm = message.New("values.form-clock")

var (
	minutesClock = regexp.MustCompile(`^(\d{1,4}(?:\.\d{1,3})?) *\+ *(\d{1,4})$`)
	daysClock    = regexp.MustCompile(`^(\d{1,4}) *d(?:ays?)?$`)
)

// ParseClock reads [Set.Clock]: "", "5+3", "0.5+0" or "3d". A clock of no
// minutes, such as "0+2", starts with one increment.
func ParseClock(text string) (Clock, error) {
	clock, _, err := readClock(text)
	return clock, err
}

// Clocks returns the time controls of a valid set, which differ under time odds.
func (s Set) Clocks() (white, black Clock) {
	white, _ = ParseClock(s.Clock)
	if black, _ = ParseClock(s.ClockBlack); black == (Clock{}) {
		return white, white
	}
	return white, black
}

// WithClock returns a copy of s with another clock, as a player may choose for one game. Time odds stay only with the set's own.
func (s Set) WithClock(clock string) (Set, error) {
	if usual, _ := tidyClock(clock); usual != s.Clock {
		s.ClockBlack = ""
	}
	return s.With("clock", clock)
}

func tidyClock(text string) (string, error) {
	_, usual, err := readClock(text)
	return usual, err
}

func readClock(text string) (clock Clock, usual string, err error) {
	plain := strings.ToLower(strings.TrimSpace(text))
	if plain == "" || plain == "none" {
		return Clock{}, "", nil
	}
	if m := daysClock.FindStringSubmatch(plain); m != nil {
		if days, _ := strconv.Atoi(m[1]); days >= 1 && days <= maxClockDays {
			return Clock{PerMove: time.Duration(days) * 24 * time.Hour}, fmt.Sprintf("%dd", days), nil
		}
	}
	if m := minutesClock.FindStringSubmatch(plain); m != nil {
		minutes, _ := strconv.ParseFloat(m[1], 64)
		seconds, _ := strconv.Atoi(m[2])
		clock.Initial = time.Duration(minutes * float64(time.Minute)).Round(time.Millisecond)
		clock.Increment = time.Duration(seconds) * time.Second
		if clock.Initial == 0 {
			clock.Initial = clock.Increment
		}
		if clock.Initial > 0 && minutes <= maxClockMinutes && seconds <= maxClockSeconds {
			return clock, fmt.Sprintf("%g+%d", minutes, seconds), nil
		}
	}
	return Clock{}, "", message.New("values.clock", "Value", quote(text), "Allowed", clockForm)
}
