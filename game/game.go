package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// Revision rises whenever a corrected rule could stop an old record from
// replaying. Keep it with a stored game.
const Revision = 1

// Why an action is refused. Test for them with [errors.Is].
var (
	ErrIllegal   = errors.New("illegal action")
	ErrAmbiguous = errors.New("ambiguous action")
	ErrOver      = error(message.New("actions.over"))
)

// Game is a game in play, or finished. Several goroutines may read it at once,
// but none during [Game.Apply].
type Game struct {
	rules  *compile.Rules
	stage  stage
	record []string
	log    []Event

	fogLogs [len(viewers)][]Event // under fog, what each viewer saw
	lifted  bool                  // the fog, before the rules ended the game
}

// New begins a game, or says what is wrong with the rule set.
func New(set rules.Set) (*Game, error) {
	r, err := compile.New(set)
	if err != nil {
		return nil, err
	}
	return begin(r), nil
}

func begin(r *compile.Rules) *Game { return &Game{rules: r, stage: firstStage(r)} }

// Replay plays a record from the start. An error names the action at fault and
// its place, counting from 1.
func Replay(set rules.Set, actions []string) (*Game, error) {
	return replay(set, actions, false)
}

// Rules returns the game's rule set.
func (g *Game) Rules() rules.Set { return g.rules.Set.Clone() }

// ToAct returns who acts next: a player, [Chance], or [Nobody] once the game is over.
func (g *Game) ToAct() Seat {
	if g.stage.ending().Over() {
		return Nobody
	}
	return g.stage.toAct()
}

// Legal returns the actions open to the player to act, in byte order. In a game
// with cards or fog they betray what that player knows. The list is never nil.
func (g *Game) Legal() []string {
	if !g.ToAct().IsPlayer() {
		return []string{}
	}
	legal := g.stage.legal()
	slices.Sort(legal)
	return legal
}

// Apply takes an action, written exactly as [Game.Legal] or [Game.Roll] gives
// it. On an error the game is unchanged. The error may speak of the acting
// player's own hand.
func (g *Game) Apply(action string) error {
	by := g.ToAct()
	if by == Nobody {
		return message.Wrap(ErrOver, "actions.too-late", "Action", quote(action))
	}
	event := Event{By: by, Turn: g.stage.turn()}
	var before *board.Position
	if g.Foggy() {
		before = new(*g.stage.position())
	}
	next, err := g.stage.apply(action, &event)
	if err != nil {
		return illegal(action, err)
	}
	g.stage = next
	event.Check = checkedKing(next.position())
	g.record, g.log = append(g.record, action), append(g.log, event)
	if before != nil {
		g.logInFog(&event, before)
	}
	return nil
}

// quote keeps an error short, whatever it was given.
func illegal(action string, cause error) error {
	return message.Wrap(errors.Join(ErrIllegal, cause), "actions.illegal", "Action", quote(action), "Cause", cause)
}

func ambiguous(action string, cause error) error {
	return message.Wrap(ErrAmbiguous, "actions.ambiguous", "Action", quote(action), "Cause", cause)
}

func quote(action string) string { return fmt.Sprintf("%.60q", action) }

// Roll returns a random action for [Chance], without applying it, or "" if it
// is not Chance's turn. For a game between people, r must be unpredictable.
func (g *Game) Roll(r *rand.Rand) string {
	if g.ToAct() != Chance {
		return ""
	}
	return g.stage.(roller).roll(r)
}

// Outcome returns how the game ended, or the zero Outcome.
func (g *Game) Outcome() Outcome { return outcomeOf(g.stage.ending()) }

// Claimable returns the draw that a player may claim under claim_draws, or "".
func (g *Game) Claimable() Reason {
	if stage, ok := g.stage.(claimer); ok && g.ToAct().IsPlayer() {
		return reasons[stage.claimable()]
	}
	return ""
}

// ClaimingActions returns the legal actions after which a draw may be claimed under claim_draws.
func (g *Game) ClaimingActions() []string {
	if !g.rules.Endings.ClaimDraws {
		return nil
	}
	return slices.DeleteFunc(g.Legal(), func(action string) bool {
		after, _ := g.stage.clone().apply(action, &Event{})
		for after.toAct() == Chance && !after.ending().Over() { // how the cards fall has no bearing on a claim
			after, _ = after.apply(after.(roller).roll(rand.New(rand.NewPCG(0, 0))), &Event{})
		}
		stage, ok := after.(claimer)
		return !ok || after.ending().Over() || stage.claimable() == board.InPlay
	})
}

// CanWin reports whether a player has the material to win. If not, the
// opponent's running out of time is a draw.
func (g *Game) CanWin(s Seat) bool {
	return s.IsPlayer() && g.rules.Endings.Material.CanWin(g.stage.position(), s.colour())
}

// Board returns the first field of the FEN. Like [Game.FEN], it sees through fog.
func (g *Game) Board() string { return g.stage.position().Board() }

// FEN returns the position, or "" in a game with cards, which has no FEN.
func (g *Game) FEN() string {
	if g.rules.Set.Base.HasDeck() {
		return ""
	}
	return g.stage.position().FEN()
}

// Len returns the number of actions so far.
func (g *Game) Len() int { return len(g.record) }

// Record returns the actions so far. It holds the shuffles, so it is secret
// while a game with cards, or under fog, is in play.
func (g *Game) Record() []string { return slices.Clone(g.record) }

// Event returns what everyone saw of action i, from 0 to [Game.Len] less one.
// What an event points to, here and in a [View], is shared: read it, and leave it as it is.
func (g *Game) Event(i int) Event { return g.logFor(Nobody)[i] }

// Clone returns a game that can be played on without changing g.
func (g *Game) Clone() *Game {
	other := &Game{rules: g.rules, stage: g.stage.clone(), record: slices.Clip(g.record), log: slices.Clip(g.log), lifted: g.lifted}
	for i, log := range g.fogLogs {
		other.fogLogs[i] = slices.Clip(log)
	}
	return other
}

// Rewind returns a new game with only the first n actions, or all if there are fewer.
func (g *Game) Rewind(n int) *Game {
	earlier := begin(g.rules)
	earlier.lifted = g.lifted
	for _, action := range g.record[:max(0, min(n, len(g.record)))] {
		if err := earlier.applyInLine(action); err != nil {
			panic("game: a record does not replay: " + err.Error())
		}
	}
	return earlier
}
