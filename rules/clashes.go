package rules

import (
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// Clash says which other key a refused one can't go with.
type Clash struct {
	Other string `json:"other"` // its path
	Why   string `json:"why"`
	// Remedy is a value of the other key that would end the clash, if one suggests itself.
	Remedy any `json:"remedy,omitempty"`
}

type clashError struct {
	*message.Message
	other  string
	why    *message.Message
	remedy any
}

// checkClashes refuses the few pairs of keys that can't work together, with both names and the reason.
func (s Set) checkClashes(report func(key string, err error)) {
	c, goal := s.Chess, goals[s.Chess.Goal]
	refuse := func(clash bool, key, other string, remedy any, why *message.Message) {
		if clash {
			err := message.New("variants.clash", "Key", s.assignment(key), "Other", s.assignment(other), "Why", why)
			report(key, clashError{err, other, why, remedy})
		}
	}
	cardless := BaseChess
	if s.Base.HasRanks() {
		cardless = BaseAdvanced
	}
	refuse(c.Fog && goal.Royal(), "chess.fog", "chess.goal", "capture-king", message.New("variants.fog-check"))
	refuse(c.Fog && !c.MayCheck, "chess.fog", "chess.may_check", true, message.New("variants.fog-may-check"))
	refuse(c.Fog && c.ClaimDraws, "chess.fog", "chess.claim_draws", false, message.New("variants.fog-claims"))
	refuse(c.Fog && s.Base.HasDeck(), "chess.fog", "base", string(cardless), message.New("variants.fog-cards"))
	refuse(c.Duck && goal.Royal(), "chess.duck", "chess.goal", "capture-king", message.New("variants.duck-check"))
	refuse(c.ChecksToWin > 0 && !goal.Royal(), "chess.checks_to_win", "chess.goal", "checkmate", message.New("variants.no-check"))
	refuse(c.ChecksToWin > 0 && !c.MayCheck, "chess.checks_to_win", "chess.may_check", true, message.New("variants.no-check"))
	king := s.lettersOf([]string{"king"})
	refuse(strings.Contains(c.PromoteTo, king) && goal.OneKing(), "chess.promote_to", "chess.goal", "capture-all", message.New("variants.one-king"))

	white, black := s.Clocks()
	refuse(black != Clock{} && white == Clock{}, "clock_black", "clock", nil, message.New("variants.one-clock"))
	refuse(white != Clock{} && (white.PerMove == 0) != (black.PerMove == 0), "clock_black", "clock", nil, message.New("variants.unlike-clocks"))
}

// assignment writes a key with its value, as a file would.
func (s Set) assignment(path string) string {
	value, _ := s.Get(path)
	return fmt.Sprintf("%s = %s", path[strings.IndexByte(path, '.')+1:], tomlValue(value))
}
