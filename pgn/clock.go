package pgn

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

var clockCommand = regexp.MustCompile(`\[%clk [^]]*]`)

// SetClock puts the time left into the move's comment, as [%clk 0:04:58.5].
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
