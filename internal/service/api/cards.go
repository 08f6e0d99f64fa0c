package api

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// describedCards is [describedPieces] for cards.
var describedCards, _ = lru.New[string, []rulebook.Card](128)

// facesOf words a game's cards. It returns nil if none has effects, and for an old game whose rules are no longer valid.
// The list is shared, and must not be changed.
func facesOf(set rules.Set, language string) []rulebook.Card {
	for _, card := range set.Deck.Cards {
		if !card.HasEffects() {
			continue
		}
		key, _ := json.Marshal(set)
		faces, known := describedCards.Get(language + string(key))
		if !known && set.Validate() == nil {
			faces = rulebook.Cards(set, language)
			describedCards.Add(language+string(key), faces)
		}
		return faces
	}
	return nil
}

// EffectDeclarations is what an editor of cards is built from.
type EffectDeclarations struct {
	Verbs     []rules.EffectKey `json:"verbs"`
	Modifiers []rules.EffectKey `json:"modifiers"`

	MaxNesting     int `json:"max_nesting" doc:"How deep lists go, a card's own being the first."`
	MaxOptions     int `json:"max_options"`
	MaxCardEffects int `json:"max_card_effects"`
	MaxEffects     int `json:"max_effects" doc:"In a whole rule set."`
}

func effectDeclarations(language string) EffectDeclarations {
	verbs, modifiers := rulebook.EffectKeys(language)
	return EffectDeclarations{verbs, modifiers, rules.MaxNesting, rules.MaxOptions, rules.MaxCardEffects, rules.MaxEffects}
}

// Gallery is the cards of the presets.
type Gallery struct {
	Cards map[string]rules.Card `json:"cards"`
	Faces []rulebook.Card       `json:"faces" doc:"Their words, in order of cost."`
}

var gallery = oncePerLanguage(func(language string) Gallery {
	set := rules.Gallery()
	g := Gallery{Cards: map[string]rules.Card{}}
	for _, face := range rulebook.Cards(set, language) {
		if slices.Contains(set.Deck.AddedCards(), face.Name) {
			g.Cards[face.Name], g.Faces = set.Deck.Cards[face.Name], append(g.Faces, face)
		}
	}
	return g
})

// CardsToAdd asks for a rule set with cards from another.
type CardsToAdd struct {
	Rules RuleSource `json:"rules"`
	From  RuleSource `json:"from,omitzero" doc:"In any form that checkRules takes. The default is the gallery."`
	Cards []string   `json:"cards,omitempty" maxItems:"100" doc:"The default is all that it adds to the standard ten. A card brings along those that it names."`
}

// CardToTry asks for the start of a game in which a card can be played at once.
type CardToTry struct {
	Rules RuleSource `json:"rules"`
	Card  string     `json:"card" maxLength:"100"`
	Seed  uint64     `json:"seed,omitempty"`
}

// Trial is the start of such a game. Open it with createGame, or step through it with getPosition.
type Trial struct {
	Rules   rules.Set `json:"rules" doc:"Each player starts with one of the card."`
	Actions []string  `json:"actions" doc:"The setup and the deal, after which both hands hold the card."`
	Seat    game.Seat `json:"seat" doc:"Who is then to act."`
}

func (a *API) cardRoutes() {
	Route(a, Operation(http.MethodGet, "/rules/cards", "listCards", "List the ready-made cards"),
		func(ctx context.Context, _ *struct{}) (*Reply[Gallery], error) { return ReplyWith(gallery(ctx), nil) })
	Route(a, Operation(http.MethodPost, "/rules/cards/add", "addCards", "Add cards from the gallery, or from another rule set"), a.addCards)
	Route(a, Operation(http.MethodPost, "/rules/cards/try", "tryCard", "Deal a hand that holds a card"),
		func(_ context.Context, in *struct{ Body CardToTry }) (*Reply[Trial], error) {
			return ReplyWith(trialOf(in.Body))
		})
}

func (a *API) addCards(ctx context.Context, in *struct{ Body CardsToAdd }) (*Reply[Verdict], error) {
	set, err := in.Body.Rules.Set()
	from := rules.Gallery()
	if err == nil && len(in.Body.From.RawMessage) > 0 {
		from, err = a.readRules(ctx, RulesToCheck{Rules: in.Body.From})
	}
	if err == nil {
		set, err = set.WithCards(from, in.Body.Cards...)
	}
	return verdictOn(set, err, LanguageOf(ctx))
}

func trialOf(asked CardToTry) (Trial, error) {
	set, err := asked.Rules.Set()
	if err != nil {
		return Trial{}, err
	}
	if _, known := set.Deck.Cards[asked.Card]; !known {
		return Trial{}, Refuse(http.StatusUnprocessableEntity, message.New("effects.nothing-to-add", "Name", strconv.Quote(asked.Card)))
	}
	set.Deck.StartingDeck[asked.Card] = max(1, set.Deck.StartingDeck[asked.Card])
	g, err := game.New(set)
	for dice := rand.New(rand.NewPCG(asked.Seed, 0)); err == nil && (g.ToAct() == game.Chance || g.ViewFrom(game.Nobody, g.Len()).Phase.ChoosesRanks()); {
		action := g.Roll(dice)
		if words := strings.Fields(action); action == "" {
			action = g.Legal()[0] // no opening ranks
		} else if i := slices.Index(words[1:], asked.Card); i >= 0 && words[0] == string(game.KindShuffle) {
			words[1], words[i+1] = words[i+1], words[1]
			action = strings.Join(words, " ")
		}
		err = g.Apply(action)
	}
	if err != nil {
		return Trial{}, err
	}
	return Trial{set, g.Record(), g.ToAct()}, nil
}
