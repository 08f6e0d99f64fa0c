package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// RuleSheet is a valid rule set in each of its forms.
type RuleSheet struct {
	Rules    rules.Set          `json:"rules"`
	Code     string             `json:"code" doc:"The share code. Its link is /r/CODE, on any server."`
	TOML     string             `json:"toml"`
	Title    string             `json:"title" doc:"Its name, or else one made from its base."`
	Game     string             `json:"game" doc:"The name of its base."`
	Summary  string             `json:"summary" doc:"Its base, in a sentence."`
	Board    string             `json:"board" doc:"The start position, as a FEN's first field; for Chess960, an example."`
	Pieces   []rulebook.Piece   `json:"pieces" doc:"Its pieces, each followed by the ranks that grow from it."`
	Faces    []rulebook.Card    `json:"faces" doc:"Its cards in words, in order of cost."`
	Changes  []rulebook.Change  `json:"changes"`
	Warnings []rulebook.Warning `json:"warnings"`
}

func sheetOf(set rules.Set, language string) RuleSheet {
	return RuleSheet{
		Rules:    set,
		Code:     set.Code(),
		TOML:     set.TOML(),
		Title:    rulebook.Title(set, language),
		Game:     message.Title(set.Base.Title()).In(language),
		Summary:  rulebook.Summary(set.Base, language),
		Board:    rulebook.StartBoard(set),
		Pieces:   rulebook.Pieces(set, language),
		Faces:    rulebook.Cards(set, language),
		Changes:  rulebook.Changes(set, language),
		Warnings: rulebook.Warnings(set, language),
	}
}

// RuleBook is a rule set with the whole game in words.
type RuleBook struct {
	RuleSheet
	Book rulebook.Book `json:"book"`
}

// Preset is a ready-made rule set.
type Preset struct {
	Name string `json:"name"`
	RuleSheet
}

// PresetList holds every preset, the four bases first.
type PresetList struct {
	Presets []Preset `json:"presets"`
}

var presetList = oncePerLanguage(func(language string) (list PresetList) {
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		list.Presets = append(list.Presets, Preset{name, sheetOf(set, language)})
	}
	return list
})

// oncePerLanguage keeps a reply that depends on nothing but the request's language.
func oncePerLanguage[T any](word func(language string) T) func(context.Context) T {
	var kept sync.Map
	return func(ctx context.Context) T {
		language := LanguageOf(ctx)
		once, _ := kept.LoadOrStore(language, sync.OnceValue(func() T { return word(language) }))
		return once.(func() T)()
	}
}

// Declarations is what a form for house rules is built from.
type Declarations struct {
	Keys     []rules.Key `json:"keys"`
	MaxCards int         `json:"max_cards"`
	MaxAdded int         `json:"max_added" doc:"How many pieces and ranks may be added, between them."`

	Pieces map[string]rules.Piece `json:"pieces" doc:"The six pieces, as they are where a rule set leaves them alone."`
	Ranks  map[string]rules.Rank  `json:"ranks" doc:"The seven ranks, likewise."`

	Effects EffectDeclarations `json:"effects"`
}

func declarations(language string) Declarations {
	d := Declarations{rulebook.Keys(language), rules.MaxCards, rules.MaxAdded, map[string]rules.Piece{}, map[string]rules.Rank{}, effectDeclarations(language)}
	usual := rules.Default(rules.BaseAdvanced)
	for _, name := range usual.PieceNames() {
		d.Pieces[name], _ = usual.Piece(name)
	}
	for _, name := range usual.RankNames() {
		d.Ranks[name], _ = usual.Rank(name)
	}
	return d
}

// RulesToCheck is a rule set in any form. Give one of the fields.
type RulesToCheck struct {
	Rules RuleSource `json:"rules,omitzero" doc:"An object; or a string with TOML, JSON, a preset's name or a link."`
	File  []byte     `json:"file,omitempty" doc:"A rule file's bytes, in any encoding that the command line reads."`
}

// Verdict holds a rule set's sheet, or else its problems.
type Verdict struct {
	Sheet    *RuleSheet      `json:"sheet,omitempty"`
	Problems []rules.Problem `json:"problems"`
}

// ruleRoutes answer from the rule set alone, and save nothing.
func (a *API) ruleRoutes() {
	const get, post = http.MethodGet, http.MethodPost
	Route(a, Operation(get, "/rules/keys", "listRuleKeys", "List the house rules, with their ranges and help"),
		func(ctx context.Context, _ *struct{}) (*Reply[Declarations], error) {
			return ReplyWith(declarations(LanguageOf(ctx)), nil)
		})
	Route(a, Operation(get, "/rules/presets", "listPresets", "List the ready-made rule sets"),
		func(ctx context.Context, _ *struct{}) (*Reply[PresetList], error) {
			return ReplyWith(presetList(ctx), nil)
		})
	Route(a, Operation(post, "/rules/check", "checkRules", "Check a rule set, and convert it to every form"), a.checkRules)
	Route(a, Operation(post, "/rules/moves", "convertMoves", "Turn Betza's notation into rays, or rays into the notation"), convertMoves)
	Route(a, Operation(get, "/rules/books/{code}", "getRulebook", "Read the rulebook for a share code or a preset"), getRulebook)
	a.cardRoutes()
}

// Moves is how a piece moves, in two forms. A request gives one of them.
type Moves struct {
	Text string      `json:"text" required:"false" maxLength:"1000" doc:"In Betza's notation."`
	Rays []betza.Ray `json:"rays" required:"false" maxItems:"500"`
}

func convertMoves(_ context.Context, in *struct{ Body Moves }) (*Reply[Moves], error) {
	moves, err := in.Body, error(nil)
	if moves.Text == "" {
		moves.Text, err = betza.Format(moves.Rays)
	}
	if err == nil {
		moves.Rays, err = betza.Parse(moves.Text)
	}
	if err != nil {
		return nil, Refuse(http.StatusUnprocessableEntity, err)
	}
	return ReplyWith(Moves{moves.Text, append([]betza.Ray{}, moves.Rays...)}, nil)
}

type inBook struct {
	Code string `path:"code"`
}

func getRulebook(ctx context.Context, in *inBook) (*Reply[RuleBook], error) {
	language := LanguageOf(ctx)
	set, ok := rules.Preset(in.Code)
	if !ok {
		var err error
		if set, err = rules.ParseLink(in.Code); err != nil {
			return nil, err
		}
	}
	return ReplyWith(RuleBook{sheetOf(set, language), rulebook.Write(set, language)}, nil)
}

// checkRules answers 200 for a bad rule set too, since finding its faults is what was asked.
func (a *API) checkRules(ctx context.Context, in *struct{ Body RulesToCheck }) (*Reply[Verdict], error) {
	set, err := a.readRules(ctx, in.Body)
	return verdictOn(set, err, LanguageOf(ctx))
}

func verdictOn(set rules.Set, err error, language string) (*Reply[Verdict], error) {
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		return ReplyWith(Verdict{Problems: problemsIn(language, problems)}, nil)
	}
	if err != nil {
		return nil, err
	}
	return ReplyWith(Verdict{new(sheetOf(set, language)), []rules.Problem{}}, nil)
}

func (a *API) readRules(ctx context.Context, asked RulesToCheck) (rules.Set, error) {
	var text string
	switch given := asked.Rules.RawMessage; {
	case len(given) == 0:
		return rules.Parse(asked.File)
	case asked.File != nil:
		return rules.Set{}, NewProblem(http.StatusUnprocessableEntity, "give rules or a file, not both")
	case json.Unmarshal(given, &text) != nil:
		return asked.Rules.Set()
	}
	// A short link that isn't this server's is left to Parse, which says so.
	if m := pastedShortLink.FindStringSubmatch(text); m != nil {
		if code, err := CallerOf(ctx).Lengthen(ctx, m[1]); err == nil {
			text = code
		}
	}
	return rules.Parse([]byte(text))
}
