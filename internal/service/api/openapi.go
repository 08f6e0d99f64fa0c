package api

import (
	"encoding/json"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/opening"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/pgn"

	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
)

// DeviceCookie holds a browser's key.
const DeviceCookie = "houserook_device"

// huma takes these two settings only as globals.
func init() {
	huma.DefaultArrayNullable = false
	huma.NewError = humaProblem
}

// schemaNames are for types whose Go names would be vague, or clash, without their packages.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[table.View]():       "GameView",
	reflect.TypeFor[rules.Set]():        "RuleSet",
	reflect.TypeFor[Frame]():            "ServerFrame",
	reflect.TypeFor[pgn.Move]():         "PGNMove",
	reflect.TypeFor[pgn.Tag]():          "PGNTag",
	reflect.TypeFor[rules.Problem]():    "RuleProblem",
	reflect.TypeFor[rules.Key]():        "RuleKey",
	reflect.TypeFor[rules.Choice]():     "RuleChoice",
	reflect.TypeFor[rulebook.Change]():  "RuleChange",
	reflect.TypeFor[rulebook.Warning](): "RuleWarning",
	reflect.TypeFor[rulebook.Section](): "BookSection",
	reflect.TypeFor[rulebook.Entry]():   "BookEntry",
	reflect.TypeFor[rulebook.Piece]():   "PieceGuide",
	reflect.TypeFor[rulebook.Look]():    "PieceLook",
	reflect.TypeFor[rulebook.Token]():   "BookToken",
	reflect.TypeFor[rulebook.Diagram](): "BookDiagram",
	reflect.TypeFor[rulebook.Card]():    "CardFace",
	reflect.TypeFor[rulebook.Step]():    "CardStep",
	reflect.TypeFor[game.Choice]():      "CardChoice",
	reflect.TypeFor[game.Source]():      "CardSource",
	reflect.TypeFor[game.Note]():        "CardNote",

	reflect.TypeFor[companion.View]():    "CompanionView",
	reflect.TypeFor[companion.Side]():    "CompanionSide",
	reflect.TypeFor[companion.Choice]():  "CompanionChoice",
	reflect.TypeFor[companion.Entry]():   "CompanionEntry",
	reflect.TypeFor[companion.Clocks]():  "CompanionClocks",
	reflect.TypeFor[companion.Pending](): "CompanionPending",
}

// enums lists the values of the string types that have only a few.
var enums = map[reflect.Type][]any{
	reflect.TypeFor[game.Seat](): {game.White, game.Black, game.Chance, game.Nobody},
	reflect.TypeFor[game.Phase](): {
		game.PhaseChance, opening.Word, game.PhaseMove, game.PhaseDuck, game.PhaseAnswer, game.PhaseActions, game.PhaseBuys, game.PhaseChoice, game.PhaseOver,
	},
	reflect.TypeFor[game.Kind](): {
		game.KindStart, game.KindShuffle, opening.Word, game.KindMove, game.KindDuck, game.KindEscape, game.KindPlay, game.KindGain,
		game.KindPromote, game.KindTrash, game.KindHeal, game.KindShield, game.KindBuy, game.KindEnd,
		game.KindMarket, game.KindPick, game.KindOption, game.KindAt, game.KindDone,
	},
	reflect.TypeFor[game.Reason](): {
		game.Reason(""), game.Checkmate, game.Checks, game.Hill, game.InsufficientMaterial, game.Stalemate, game.QuietLimit,
		game.Repetition, game.TurnLimit, game.NoPieces, game.Race, game.KingCaptured, game.Extinction, game.Promoted, game.Explosion,
		table.Resignation, table.Agreement, table.Timeout, table.Aborted, table.NoShow, table.Adjudicated,
	},
	reflect.TypeFor[rules.Kind](): {
		rules.KindSwitch, rules.KindNumber, rules.KindChoice, rules.KindText, rules.KindLetters, rules.KindList, rules.KindCounts,
		rules.KindNumbers, rules.KindSquares, rules.KindEffects,
	},
	reflect.TypeFor[rules.Base]():     {rules.BaseChess, rules.BaseAdvanced, rules.BaseDeck, rules.BaseAdvancedDeck},
	reflect.TypeFor[table.Opponent](): {table.Friend, table.Computer, table.Here},
	reflect.TypeFor[table.Status]():   {table.Waiting, table.Playing, table.Over},
	reflect.TypeFor[table.Offer]():    {table.Draw, table.Takeback, table.Rematch},
	reflect.TypeFor[table.Answer]():   {table.Propose, table.Accept, table.Decline, table.Claim},
}

func apiConfig() huma.Config {
	config := huma.DefaultConfig("Houserook", "1")
	config.Info.Description = "Chess, Advanced Chess and Deck Chess, under any house rules. " +
		"Routes and fields are added, and never removed or changed."
	config.OpenAPIPath = Root + "/openapi"
	// No page of docs, which would load scripts from elsewhere, and no $schema in replies.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	format := huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: func(data []byte, value any) error {
		return json.Unmarshal(plain.Bytes(data), value)
	}}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"seat":   {Type: "http", Scheme: "bearer", Description: "A seat's token."},
		"place":  {Type: "http", Scheme: "bearer", Description: "The token of a tournament's organiser, or of a player."},
		"device": {Type: "apiKey", In: "cookie", Name: DeviceCookie, Description: "The server sets it where it is missing."},
	}
	config.Components.Schemas = &registry{huma.NewMapRegistry("#/components/schemas/", schemaName)}
	return config
}

func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if name, ok := schemaNames[t]; ok {
		return name
	}
	if strings.Contains(t.PkgPath(), "/internal/lab") {
		return "Lab" + t.Name()
	}
	return huma.DefaultSchemaNamer(t, hint)
}

// registry adds the enums, so that the packages of their types need not know of huma.
type registry struct{ huma.Registry }

func (r *registry) Schema(t reflect.Type, allowRef bool, hint string) *huma.Schema {
	known := len(r.Map())
	schema := r.Registry.Schema(t, allowRef, hint)
	if len(r.Map()) > known {
		for name, object := range r.Map() {
			addEnums(object, r.TypeFromRef("#/components/schemas/"+name))
		}
	}
	return schema
}

func addEnums(object *huma.Schema, t reflect.Type) {
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		property, fieldType := object.Properties[name], field.Type
		if property != nil && property.Items != nil {
			property, fieldType = property.Items, fieldType.Elem()
		}
		if property == nil || property.Enum != nil || enums[fieldType] == nil {
			continue
		}
		for _, value := range enums[fieldType] {
			property.Enum = append(property.Enum, reflect.ValueOf(value).String())
		}
		property.PrecomputeMessages()
	}
}

func (r *registry) MarshalJSON() ([]byte, error) { return json.Marshal(r.Map()) }

// RuleSource is a rule set in a request: an object, a preset's name or a share link.
type RuleSource struct{ json.RawMessage }

// Schema leaves the checking to the rules package, which says more of what is wrong.
func (RuleSource) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Description: "A rule set: an object with a base and what differs from it, or a preset's name, or a share link.",
		// As an extension, it is in the document but not enforced.
		Extensions: map[string]any{"oneOf": []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeObject, AdditionalProperties: true}}},
	}
}

// Set returns the rule set, which is standard chess if none was given.
func (r RuleSource) Set() (rules.Set, error) {
	if len(r.RawMessage) == 0 || string(r.RawMessage) == "null" {
		return rules.Default(rules.BaseChess), nil
	}
	return rules.ParseJSON(r.RawMessage)
}
