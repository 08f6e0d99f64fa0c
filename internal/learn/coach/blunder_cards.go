package coach

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/learn/review"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// With cards, a reply is a matter of chance. The coach deals the unseen cards in
// several ways, and looks for the opponent's most damaging turn in each.
const (
	deals       = 24
	replyMoves  = 3       // the longest run of enemy moves looked at
	replyNodes  = 600     // for one deal
	adviceNodes = 200_000 // for all of them, over every plan that is compared
	// Harm is counted in pawns. A blunder costs this much more, on average, than another plan.
	cardBlunderLoss = 1.75
	gameWorth       = 20
)

// An attack is the opponent's most damaging turn in one deal.
type attack struct {
	harm   float64
	wins   bool
	victim message.Noun
	path   []Threat
}

// A forecast sums up the attacks that a plan allows.
type forecast struct {
	loss  float64 // the mean harm, less what the plan captures
	worst attack
	often int // the deals with an attack like the worst
}

type forecaster struct {
	ctx    context.Context
	us     board.Colour
	worlds []deck.State
	nodes  int
}

// cardBlunder warns of a move, or an end to the moves, that is far more dangerous than another.
func (s *situation) cardBlunder(ctx context.Context, o *game.Option) *Remark {
	stops := o.Kind == game.KindEnd || o.Kind == game.KindBuy
	mates := func(o game.Option) bool { return strings.HasSuffix(o.SAN, "#") }
	action, ok := s.Cards.Read(o.Action)
	// What a card's effects will come to is beyond this forecast, so it keeps quiet until a choice is made on the board.
	unforeseen := o.Answers != nil && !action.ChangesBoard() || o.Kind == game.KindPlay && len(s.Cards.Rules.Faces[action.Card].Effects) > 0
	if !ok || s.Cards.Turn.Buying || mates(*o) || unforeseen {
		return nil
	}
	f := forecaster{ctx: ctx, us: s.Board.Turn()}
	for i := range uint64(deals) {
		f.worlds = append(f.worlds, s.Cards.Imagine(rand.New(rand.NewPCG(i, 0))))
	}
	var plan, next []deck.Action
	if !stops {
		plan = []deck.Action{action}
		next = f.sureMoves(action)
	}
	if slices.ContainsFunc(s.view.Options, mates) && len(next) == 0 {
		return new(remark(message.New("coach.mate-in-hand")))
	}

	danger := f.forecast(plan...)
	enough := danger.loss - cardBlunderLoss
	if enough < 0 {
		return nil
	}
	// A danger that the rest of the hand can mend is mentioned only if the turn ends with it unmended.
	mends := func(a deck.Action) bool { return f.spent() || f.forecast(action, a).loss <= enough }
	avoids := func(a deck.Action) bool {
		return (a.ChangesBoard() || a.Form == deck.End || a.Form == deck.Done || a.Form == deck.Shield) && !f.spent() && f.forecast(a).loss <= enough
	}
	others := f.worlds[0].Legal(nil)
	slices.Reverse(others) // doing nothing is the likeliest cure, and comes last
	if !slices.ContainsFunc(others, avoids) || slices.ContainsFunc(next, mends) {
		return nil
	}
	// The attacks give a danger that can be shown, and the judge says whether it outweighs what the action gains.
	if v, err := review.JudgeAction(ctx, s.Situation, o.Action); err != nil || v.Fault() == "" {
		return nil
	}
	return danger.warning(stops)
}

func (f *forecaster) spent() bool { return f.nodes > adviceNodes || scheduler.Yield(f.ctx) != nil }

// sureMoves lists the moves that can follow an action with the cards now held, whatever it draws.
func (f *forecaster) sureMoves(first deck.Action) []deck.Action {
	world := f.worlds[0]
	held := world.Players[f.us].Hand
	if first.Card != deck.NoCard {
		held[first.Card]--
	}
	if first.Trashed != deck.NoCard {
		held[first.Trashed]--
	}
	play(&world, first, rand.New(rand.NewPCG(0, 0)))
	if world.Board.Turn() != f.us {
		return nil
	}
	return slices.DeleteFunc(world.Legal(nil), func(a deck.Action) bool {
		return !a.ChangesBoard() || a.Card != deck.NoCard && held[a.Card] == 0
	})
}

func play(world *deck.State, a deck.Action, r *rand.Rand) {
	world.Apply(a)
	world.ShuffleWith(r)
}

// settle answers any choices that are pending, by stopping wherever one may.
func settle(world *deck.State, r *rand.Rand) {
	for _, pending := world.Choice(); pending; _, pending = world.Choice() {
		legal := world.Legal(nil)
		play(world, legal[len(legal)-1], r)
	}
}

// forecast plays some actions and ends the turn, in every deal.
func (f *forecaster) forecast(plan ...deck.Action) forecast {
	var sum forecast
	attacks := make([]attack, len(f.worlds))
	for i, world := range f.worlds {
		r := rand.New(rand.NewPCG(uint64(i), 1))
		for _, a := range plan {
			if a.Form == deck.Move || a.Form == deck.Escape {
				sum.loss -= float64(captured(&world.Board, a.Move)) / deals
			}
			if !world.Rules.HasEffects() || slices.Contains(world.Legal(nil), a) { // effects can go another way in another deal
				play(&world, a, r)
			}
		}
		if settle(&world, r); !world.Ending.Over() && world.Board.Turn() == f.us {
			play(&world, deck.NewAction(deck.End), r)
		}
		// Short attacks come first, so that the nodes never run out before a plain capture is seen.
		for moves, limit := 1, f.nodes+replyNodes; moves <= replyMoves; moves++ {
			if found := f.worstReply(&world, moves, limit, r); found.harm > attacks[i].harm {
				attacks[i] = found
			}
		}
		sum.loss += attacks[i].harm / deals
	}
	sum.pickWorst(attacks)
	return sum
}

// pickWorst finds the sort of attack that does the most harm over all the deals.
func (sum *forecast) pickWorst(attacks []attack) {
	for _, one := range attacks {
		often := 0
		for _, other := range attacks {
			if other.wins == one.wins && other.victim == one.victim {
				often++
			}
		}
		if one.harm*float64(often) > sum.worst.harm*float64(sum.often) {
			sum.worst, sum.often = one, often
		}
	}
}

// worstReply searches the opponent's turn, to so many moves, until the count of nodes reaches limit.
func (f *forecaster) worstReply(world *deck.State, moves, limit int, r *rand.Rand) attack {
	var best attack
	if choice, pending := world.Choice(); pending && moves > 0 && choice.Step.Verb != rules.VerbMove {
		world = new(*world)
		settle(world, r)
	}
	if moves == 0 || world.Board.Turn() == f.us {
		return best
	}
	var buffer [128]deck.Action
	for _, a := range world.Legal(buffer[:0]) {
		if a.Form == deck.Alone && len(world.Rules.Faces[a.Card].Effects) > 0 && f.nodes < limit { // its moves come as choices
			f.nodes++
			after := *world
			play(&after, a, r)
			if found := f.worstReply(&after, moves, limit, r); found.harm > best.harm {
				best = found
			}
		}
		if a.Form != deck.Move && a.Form != deck.Escape || f.nodes >= limit {
			continue
		}
		f.nodes++
		after, to := *world, a.Move.Landing()
		play(&after, a, r)
		found := attack{harm: gameWorth, wins: true}
		if end := after.Ending; !end.Decisive || end.Winner == f.us {
			found = f.worstReply(&after, moves-1, limit, r)
			// The attacker may be taken in turn, though only if the right card comes.
			taken := float64(captured(&world.Board, a.Move))
			if after.Board.Attackers(to, f.us, after.Board.Occupied()) != 0 {
				taken -= float64(after.Board.TypeAt(to).Worth()) / 2
			}
			if taken > found.harm {
				found = attack{harm: taken, victim: pieceOn(&world.Board, world.Board.Victim(a.Move))}
			}
		}
		if found.harm > best.harm {
			found.path = append([]Threat{{a.Move.From().String(), to.String()}}, found.path...)
			best = found
		}
	}
	return best
}

func (sum *forecast) warning(stops bool) *Remark {
	moves := len(sum.worst.path)
	danger := message.New("coach.could-take", "Stops", stops, "Victim", sum.worst.victim, "Count", moves)
	odds := message.New("coach.sure-cards")
	if sum.worst.wins {
		danger = message.New("coach.could-win", "Stops", stops, "Count", moves)
	}
	if tenths := (10*sum.often + deals/2) / deals; tenths < 10 {
		odds = message.New("coach.likely-cards", "Number", max(1, tenths))
	}
	said := remark(message.New("coach.card-danger", "Danger", danger, "Odds", odds, "Stops", stops))
	said.Threats = sum.worst.path
	return &said
}
