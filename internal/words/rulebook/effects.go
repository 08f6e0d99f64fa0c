package rulebook

import (
	"cmp"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// Card is a card in words. All its text is plain.
type Card struct {
	Name    string `json:"name"`
	Title   string `json:"title" doc:"Its own, or one made from its name."`
	Flavour string `json:"flavour,omitempty"`
	// Lines is its rules text, a sentence or two each.
	Lines []string `json:"lines"`
	Steps []Step   `json:"steps" doc:"Its effects, by the step of a choice."`
}

// Step is what to say of one effect of a card, when it waits for a choice.
type Step struct {
	Prompt  string   `json:"prompt,omitempty" doc:"Said to the player who has to choose."`
	Gaining string   `json:"gaining,omitempty" doc:"Said in its place once an upgrade has trashed its card."`
	Options []string `json:"options,omitempty" doc:"Of a choose: the words of option 1, 2 and so on."`
}

// Asks returns what to say while one of the card's steps waits for a choice.
func (c *Card) Asks(step int, gaining bool) string {
	return cmp.Or(when(gaining, c.Steps[step].Gaining), c.Steps[step].Prompt)
}

// Cards words the cards of a valid set, in order of cost. A game without cards has none.
func Cards(set rules.Set, languages ...string) []Card {
	cards := []Card{}
	if !set.Base.HasDeck() {
		return cards
	}
	w := newWriter(set, languages)
	for _, name := range w.byCost() {
		card := Card{Name: name, Title: w.cardTitle(name), Flavour: message.Title(w.Deck.Cards[name].Flavour).In(languages...), Lines: w.lines(name), Steps: []Step{}}
		for _, s := range w.face(name).All {
			card.Steps = append(card.Steps, w.prompt(s))
		}
		cards = append(cards, card)
	}
	return cards
}

func (w writer) face(name string) *deck.Face {
	return &w.compiled.Deck.Faces[w.compiled.Deck.CardNamed(name)]
}

func (w writer) cardTitle(name string) string {
	words := strings.Split(name, "-")
	for i := range words {
		words[i] = prose.Capital(words[i])
	}
	return cmp.Or(w.Deck.Cards[name].Title, message.Title(strings.Join(words, " ")).In(w.Speaker...))
}

// titleOf is that of a card that an effect names, or "".
func (w writer) titleOf(card deck.Card) string {
	if card == deck.NoCard {
		return ""
	}
	return w.cardTitle(w.compiled.Deck.Name(card))
}

func (w writer) sentence(clause string) string {
	return w.Say("cards.sentence", "Clause", prose.Capital(clause))
}

// lines writes a card's rules text.
func (w writer) lines(name string) (lines []string) {
	f := w.face(name)
	if !f.HasEffects() {
		return []string{w.effect(f.Card)}
	}
	short := rules.Card{Moves: f.Moves, Draw: f.Draw, Actions: f.Actions, Buys: f.Buys, Gain: f.Gain, Promote: f.Promote, Upgrade: f.Upgrade}
	if short.IsAction() {
		lines = append(lines, w.effect(short))
	}
	for _, clause := range w.clauses(f.Steps[len(f.Steps)-len(f.Effects):]) {
		lines = append(lines, w.sentence(clause))
	}
	return append(lines, present(
		when(f.Coins > 0, w.Say("cards.worth", "Count", f.Coins)),
		when(f.Blocks, w.Say("cards.blocks")),
		when(len(f.OnGain) > 0, w.Say("cards.on-gain", "Effects", w.inOrder(f.WhenGained))),
		when(len(f.OnLoss) > 0, w.Say("cards.on-loss", "Effects", w.inOrder(f.WhenLosing))),
	)...)
}

// clauses words each step of a list, with its conditions.
func (w writer) clauses(steps []deck.Step) (clauses []string) {
	before := &deck.Step{}
	for i := range steps {
		s := &steps[i]
		if s.Piece == deck.SamePiece && s.If == deck.IfPrevious && before.Verb == rules.VerbMove && before.Kinds&^s.Kinds == 0 {
			s = new(*s)
			s.Kinds = ^board.Roles(0) // the move before has said which
		}
		text := w.clause(s, s.Opponent)
		if s.Per {
			text = w.Say("cards.per", "Pieces", before.OnBoard(), "Effect", text)
		}
		switch s.If {
		case deck.IfPrevious:
			text = w.Say("cards.if-previous", "They", before.Opponent, "Effect", text)
		case deck.IfCaptured:
			text = w.Say("cards.if-captured", "Effect", text)
		case deck.IfChecked:
			text = w.Say("cards.if-checked", "Effect", text)
		case deck.IfBehind:
			text = w.Say("cards.if-behind", "Effect", text)
		}
		clauses, before = append(clauses, text), s
	}
	return clauses
}

// inOrder words a list that is inside a sentence. A list inside that is set in brackets, to show where it ends.
func (w writer) inOrder(steps []deck.Step) (text string) {
	for i, clause := range w.clauses(steps) {
		if len(steps[i].Lists) > 0 {
			clause = "(" + clause + ")"
		}
		if i > 0 {
			clause = w.Say("cards.then", "First", text, "Second", clause)
		}
		text = clause
	}
	return cmp.Or(text, w.Say("cards.nothing"))
}

// prompt speaks to whoever does the step.
func (w writer) prompt(s *deck.Step) (words Step) {
	switch {
	case !s.Asks():
	case s.Verb == rules.VerbAgain:
		words.Prompt = w.Say("cards.ask-again", "Count", s.Count)
	case s.Verb == rules.VerbChoose:
		words.Prompt = w.Say("cards.ask-choose")
		for _, list := range s.Lists {
			words.Options = append(words.Options, w.sentence(w.inOrder(asOwn(list, s.Opponent))))
		}
	default:
		words.Prompt = w.sentence(w.clause(s, false))
		words.Gaining = when(s.Verb == rules.VerbUpgrade, w.Say("cards.ask-gain"))
	}
	return words
}

// asOwn turns steps that are the opponent's into those of the reader.
func asOwn(steps []deck.Step, theirs bool) []deck.Step {
	steps = slices.Clone(steps)
	for i := 0; theirs && i < len(steps); i++ {
		s := &steps[i]
		s.Opponent, s.Lists = false, slices.Clone(s.Lists)
		for n := range s.Lists {
			s.Lists[n] = asOwn(s.Lists[n], true)
		}
	}
	return steps
}

// hasStep reports whether some card of the game has a step of a sort.
func (w writer) hasStep(of func(*deck.Step) bool) bool {
	return w.Base.HasDeck() && slices.ContainsFunc(w.byCost(), func(name string) bool { return w.inGame(name) && slices.ContainsFunc(w.face(name).All, of) })
}

func (w writer) hasVerb(verb rules.Verb) bool {
	return w.hasStep(func(s *deck.Step) bool { return s.Verb == verb })
}

// effectEntries explains the sorts of effect that the game has.
func (w writer) effectEntries() (entries []Entry) {
	add := func(has bool, term, text *message.Message) {
		if has {
			entries = append(entries, Entry{Term: term.In(w.Speaker...), Text: text.In(w.Speaker...), House: true})
		}
	}
	add(w.Deck.Market > 0, message.New("cards.term-market"), w.market())
	add(w.hasCard(rules.Card.HasEffects), message.New("cards.term-effects"), message.New("cards.about-effects", "MustMove", w.Deck.MustMove, "Cards", rules.MaxTurnCards))
	add(w.hasStep(func(s *deck.Step) bool { return s.Opponent }), message.New("cards.term-attacks"), message.New("cards.about-attacks"))
	add(w.hasVerb(rules.VerbFreeze), message.New("cards.term-freeze"), message.New("cards.about-freeze"))
	add(w.hasVerb(rules.VerbShield), message.New("cards.term-shield"), message.New("cards.about-shield"))
	add(w.hasVerb(rules.VerbNextTurn), message.New("cards.term-next-turn"), message.New("cards.about-next-turn"))
	return entries
}

func (w writer) market() *message.Message {
	return message.New("cards.market", "Number", w.Deck.Market)
}

// checkEffects warns of effects that can never be done.
func (c *checker) checkEffects(name string) {
	f := c.face(name)
	lists := [][]deck.Step{f.WhenGained, f.WhenLosing}
	if len(f.Forms) == 0 {
		lists = append(lists, f.Steps[len(f.Steps)-len(f.Effects):])
	}
	for _, s := range f.All {
		switch {
		case s.Verb == rules.VerbNextTurn:
			lists = append(lists, s.Lists[0])
		case s.Verb == rules.VerbRank && !c.Base.HasRanks():
			c.warn(cardsPrefix+name, c.Say("cards.no-ranks", "Name", c.card(name)))
		case s.Verb == rules.VerbGain && s.Card != deck.NoCard && c.compiled.Deck.Faces[s.Card].Pile == 0:
			c.warn(cardsPrefix+name, c.Say("cards.none-to-gain", "Name", c.card(name), "Other", c.card(c.compiled.Deck.Name(s.Card))))
		}
	}
	if slices.ContainsFunc(lists, func(list []deck.Step) bool { return len(list) > 0 && (list[0].Per || list[0].If == deck.IfPrevious) }) {
		c.warn(cardsPrefix+name, c.Say("cards.nothing-before", "Name", c.card(name)))
	}
}
