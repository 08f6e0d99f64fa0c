package rules

import (
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// checkClashes refuses the few pairs of keys that can't work together, with both names and the reason.
func (s Set) checkClashes(report func(key string, err error)) {
	c, goal := s.Chess, goals[s.Chess.Goal]
	refuse := func(clash bool, key, other string, why *message.Message) {
		if clash {
			report(key, message.New("variants.clash", "Key", s.assignment(key), "Other", s.assignment(other), "Why", why))
		}
	}
	refuse(c.Fog && goal.Royal(), "chess.fog", "chess.goal", message.New("variants.fog-check"))
	refuse(c.Fog && !c.MayCheck, "chess.fog", "chess.may_check", message.New("variants.fog-may-check"))
	refuse(c.Fog && c.ClaimDraws, "chess.fog", "chess.claim_draws", message.New("variants.fog-claims"))
	refuse(c.Fog && s.Base.HasDeck(), "chess.fog", "base", message.New("variants.fog-cards"))
	refuse(c.Duck && goal.Royal(), "chess.duck", "chess.goal", message.New("variants.duck-check"))
	refuse(c.ChecksToWin > 0 && !goal.Royal(), "chess.checks_to_win", "chess.goal", message.New("variants.no-check"))
	refuse(c.ChecksToWin > 0 && !c.MayCheck, "chess.checks_to_win", "chess.may_check", message.New("variants.no-check"))
	king := s.lettersOf([]string{"king"})
	refuse(strings.Contains(c.PromoteTo, king) && goal.OneKing(), "chess.promote_to", "chess.goal", message.New("variants.one-king"))

	white, black := s.Clocks()
	refuse(black != Clock{} && white == Clock{}, "clock_black", "clock", message.New("variants.one-clock"))
	refuse(white != Clock{} && (white.PerMove == 0) != (black.PerMove == 0), "clock_black", "clock", message.New("variants.unlike-clocks"))
}

// assignment writes a key with its value, as a file would.
func (s Set) assignment(path string) string {
	value, _ := s.Get(path)
	return fmt.Sprintf("%s = %s", path[strings.IndexByte(path, '.')+1:], tomlValue(value))
}
