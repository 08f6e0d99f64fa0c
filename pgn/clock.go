package pgn

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

var clockCommand = regexp.MustCompile(`\[%clk +(?:(\d{1,5}):)?(\d{1,3}):(\d{1,2}(?:\.\d+)?) *\]`)

// Clock returns the time that the player had left after the move, if its
// comment says, as [%clk 0:04:58].
func (m *Move) Clock() (time.Duration, bool) {
	parts := clockCommand.FindStringSubmatch(m.Comment)
	if parts == nil {
		return 0, false
	}
	left, err := time.ParseDuration(fmt.Sprintf("0%sh%sm%ss", parts[1], parts[2], parts[3]))
	return left, err == nil
}

// SetClock puts the time left into the move's comment, to a tenth of a second.
func (m *Move) SetClock(left time.Duration) {
	tenths := max(0, left.Milliseconds()/100)
	command := fmt.Sprintf("[%%clk %d:%02d:%02d", tenths/36000, tenths/600%60, tenths/10%60)
	if tenths%10 != 0 {
		command += fmt.Sprintf(".%d", tenths%10)
	}
	m.Comment = joinComments(command+"]", strings.Join(strings.Fields(clockCommand.ReplaceAllString(m.Comment, "")), " "))
}

func joinComments(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}
