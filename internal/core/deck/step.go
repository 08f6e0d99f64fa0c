package deck

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Step is an effect, made ready for play. [rules.EffectKeys] gives the meaning of its verb and modifiers.
type Step struct {
	// ID numbers the steps of a card from 0: its place in [Face.All].
	ID    int
	Verb  rules.Verb
	Count int
	// Card is the card that it gains, or the only one that it may pick; else [NoCard].
	Card  Card
	Kinds board.Roles
	Lists [][]Step

	Only, Piece, If string
	Gait            *board.Gait
	As              string
	To              Place

	Self, Exactly, Per bool
	// Opponent is set if the other player does it, as they do all the steps inside a choice of theirs.
	Opponent bool
	// Optional is set if a player may stop short of it.
	Optional bool
	// Bonus marks one that a short field gives. It goes unremarked, and is never "the effect before".
	Bonus bool

	attack  bool // a card that blocks stops it
	ownHalf bool // the move must end there
}

// Place is where a card lies.
type Place uint8

// The places.
const (
	InDiscards Place = iota
	InHand
	OnTop // of the draw pile
	inPlay
	kept      // in play until its owner's next turn
	elsewhere // trashed, or lost sight of
)

var places = map[string]Place{"hand": InHand, "top": OnTop}

// The values of [Step.Only], [Step.Piece] and [Step.If].
const (
	OnlyCapture = "capture"
	OnlyQuiet   = "quiet"
	SamePiece   = "same"
	IfPrevious  = "previous"
	IfCaptured  = "captured"
	IfChecked   = "checked"
	IfBehind    = "behind"
	// ifTook holds if the move that was just made captured.
	ifTook = "took"
)

// OnBoard reports whether the step's choice is made on the board.
func (s *Step) OnBoard() bool {
	_, on := boardForms[s.Verb]
	return on
}

var boardForms = map[rules.Verb]Form{
	rules.VerbMove: Move, rules.VerbPromote: Promote, rules.VerbRevive: Heal, rules.VerbShield: Shield,
	rules.VerbFreeze: Freeze, rules.VerbSwap: Swap, rules.VerbSacrifice: Sacrifice, rules.VerbRank: Rank,
}

// A compiler turns the effects of one card into steps.
type compiler struct {
	*Rules
	opponent bool
}

func (c compiler) list(effects []rules.Effect) (steps []Step) {
	for _, e := range effects {
		steps = append(steps, c.step(e))
	}
	return steps
}

func (c compiler) step(e rules.Effect) Step {
	text := func(key string) string {
		value, _ := e[key].(string)
		return value
	}
	s := Step{
		Verb: e.Verb(), Card: c.CardNamed(text("card")), To: places[text("to")],
		Only: text("only"), Piece: text("piece"), If: text("if"), As: text("as"),
		Exactly: e["exactly"] == true, Per: e["per"] != nil, attack: e["who"] != nil && !c.opponent,
	}
	c.opponent = c.opponent || s.attack
	s.Opponent = c.opponent
	s.Count, _ = e[string(s.Verb)].(int)
	value := text(string(s.Verb))
	if s.Kinds = c.Pieces.RolesOf(value); value == "any" {
		s.Kinds = ^board.Roles(0)
	}
	if s.As != "" {
		s.Gait = c.Pieces.NewGait(s.As)
	}
	for _, list := range e.Lists() {
		s.Lists = append(s.Lists, c.list(list))
	}
	switch s.Verb {
	case rules.VerbGain:
		s.Card = c.CardNamed(value)
	case rules.VerbTrash, rules.VerbDiscard:
		s.Self, s.Optional = value != "", !s.Exactly
	case rules.VerbAgain:
		s.Optional = true
	case rules.VerbMove, rules.VerbPromote, rules.VerbUpgrade:
		s.Optional = !c.MustMove && !s.Opponent
	}
	if !s.OnBoard() {
		s.Kinds = 0
	}
	return s
}

// compileFace puts a card's short fields and its effects into one list: a form, the bonuses, then the effects.
func (r *Rules) compileFace(f *Face) {
	c := compiler{Rules: r}
	short := func(verb rules.Verb, value any, has bool, to *[]Step) {
		if has {
			s := c.step(rules.Effect{string(verb): value})
			s.Optional, s.Bonus = false, to != &f.Forms
			*to = append(*to, s)
		}
	}
	short(rules.VerbMove, f.Moves, f.Moves != "", &f.Forms)
	short(rules.VerbGain, f.Gain, f.Gain > 0, &f.Forms)
	short(rules.VerbPromote, true, f.Promote, &f.Forms)
	short(rules.VerbUpgrade, f.Upgrade, f.Upgrade > 0, &f.Forms)
	if len(f.Forms) > 0 {
		first := f.Forms[0]
		if len(f.Forms) > 1 {
			first = Step{Verb: rules.VerbChoose, Card: NoCard}
			for i := range f.Forms {
				first.Lists = append(first.Lists, f.Forms[i:i+1])
			}
		}
		first.Optional = !r.MustMove
		f.Steps = append(f.Steps, first)
	}
	short(rules.VerbActions, f.Actions, f.Actions > 0, &f.Steps)
	short(rules.VerbBuys, f.Buys, f.Buys > 0, &f.Steps)
	short(rules.VerbCoins, f.Coins, f.Coins > 0 && f.Playable && r.PlayedCardsPay, &f.Steps)
	short(rules.VerbDraw, f.Draw, f.Draw > 0, &f.Steps)
	f.Steps = append(f.Steps, c.list(f.Effects)...)
	f.WhenGained, f.WhenLosing = c.list(f.OnGain), c.list(f.OnLoss)
	f.number([][]Step{f.Steps, f.WhenGained, f.WhenLosing})
}

func (f *Face) number(lists [][]Step) {
	for _, list := range lists {
		for i := range list {
			list[i].ID, f.All = len(f.All), append(f.All, &list[i])
			f.number(list[i].Lists)
		}
	}
}

// suitForms holds the ways to play each suit card.
var suitForms = func() (forms [53][]Step) {
	for _, card := range AllSuitCards.Cards() {
		s := Step{Verb: rules.VerbMove, Card: NoCard}
		for kind := board.Pawn; kind < board.RoleLimit; kind++ {
			if card.Reaches(kind) {
				s.Kinds = s.Kinds.With(kind)
			}
		}
		switch card.Suit() {
		case Spades:
			s.Only = OnlyCapture
		case Clubs:
			s.Only, s.Piece = OnlyQuiet, SamePiece
		case Diamonds:
			s.Kinds, s.ownHalf = s.Kinds.With(board.King), true
		case Hearts:
			s.Verb = rules.VerbRevive
			forms[card] = append(forms[card], s)
			s.Verb = rules.VerbShield
		}
		forms[card] = append(forms[card], s)
	}
	return forms
}()
