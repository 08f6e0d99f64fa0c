package rules

import (
	"maps"
	"slices"
)

// Base is the game that a rule set changes.
type Base string

// The four games.
const (
	BaseChess        Base = "chess"
	BaseAdvanced     Base = "advanced"
	BaseDeck         Base = "deck"
	BaseAdvancedDeck Base = "advanced-deck"
)

// Title returns the game's name, such as "Deck Chess".
func (b Base) Title() string {
	k, _ := findKey(setKeys, "base")
	if i := slices.Index(k.values(), string(b)); i >= 0 {
		return k.Choices[i].Label
	}
	return string(b)
}

// HasRanks reports whether pieces earn ranks, so that [Set.Advanced] and [Set.Ranks] apply.
func (b Base) HasRanks() bool { return b == BaseAdvanced || b == BaseAdvancedDeck }

// HasDeck reports whether cards move the pieces, so that [Set.Deck] applies.
func (b Base) HasDeck() bool { return b == BaseDeck || b == BaseAdvancedDeck }

// Set is a whole rule set, with a value for every key. Start from [Default]:
// the zero Set is not valid. A table that the base doesn't use is ignored.
// Each field, here and in its tables, is the key that its JSON name spells: [Keys]
// gives its meaning and its range.
type Set struct {
	Name  string `json:"name"`
	Notes string `json:"notes"`
	Base  Base   `json:"base"`
	Clock string `json:"clock"`
	// ClockBlack is Black's clock, where it differs. See [Set.Clocks].
	ClockBlack string `json:"clock_black"`
	Chess      Chess  `json:"chess"`
	// Pieces and Ranks hold, whole, only those that are added or changed. See [Set.Piece] and [Set.Rank].
	Pieces   map[string]Piece `json:"pieces,omitempty"`
	Advanced Advanced         `json:"advanced,omitzero"`
	Ranks    map[string]Rank  `json:"ranks,omitempty"`
	Deck     Deck             `json:"deck,omitzero"`
}

// The values of [Chess.Start] that are not a FEN.
const (
	StartStandard = "standard"
	StartChess960 = "chess960"
)

// Chess holds the rules of the board, which apply to every base.
type Chess struct {
	Start       string `json:"start"`
	Castling    bool   `json:"castling"`
	EnPassant   bool   `json:"en_passant"`
	PromoteTo   string `json:"promote_to"`
	Stalemate   string `json:"stalemate"`
	Repetition  int    `json:"repetition"`
	QuietLimit  int    `json:"quiet_limit"`
	ClaimDraws  bool   `json:"claim_draws"`
	ChecksToWin int    `json:"checks_to_win"`
	Hill        bool   `json:"hill"`

	Goal             string   `json:"goal"`
	MustCapture      bool     `json:"must_capture"`
	Explosions       bool     `json:"explosions"`
	Drops            bool     `json:"drops"`
	MayCheck         bool     `json:"may_check"`
	DoubleStep       string   `json:"double_step"`
	PromoteToLost    bool     `json:"promote_to_lost"`
	CastleAfterCheck bool     `json:"castle_after_check"`
	Turns            []int    `json:"turns"`
	Progressive      bool     `json:"progressive"`
	Fog              bool     `json:"fog"`
	Duck             bool     `json:"duck"`
	Holes            []string `json:"holes"`
}

// Advanced holds the rules of Advanced Chess.
type Advanced struct {
	Ranks               []string `json:"ranks"`
	OpeningVeterans     int      `json:"opening_veterans"`
	Declare             bool     `json:"declare"`
	LancerLines         string   `json:"lancer_lines"`
	PaladinEscapesCheck bool     `json:"paladin_escapes_check"`
	EmperorCrossesCheck bool     `json:"emperor_crosses_check"`
}

// Deck holds the rules of Deck Chess.
type Deck struct {
	StartingDeck      map[string]int  `json:"starting_deck"`
	HandSize          int             `json:"hand_size"`
	Actions           int             `json:"actions"`
	Buys              int             `json:"buys"`
	MovesPerTurn      int             `json:"moves_per_turn"`
	MustMove          bool            `json:"must_move"`
	CheckEndsMoves    bool            `json:"check_ends_moves"`
	PlayedCardsPay    bool            `json:"played_cards_pay"`
	Remodel           string          `json:"remodel"`
	KingCard          string          `json:"king_card"`
	RedrawAfterEscape bool            `json:"redraw_after_escape"`
	TurnLimit         int             `json:"turn_limit"`
	Suits             bool            `json:"suits"`
	Stacking          bool            `json:"stacking"`
	Market            int             `json:"market"`
	Cards             map[string]Card `json:"cards"`
}

// HasSecrets reports whether a player in a game knows something that others must not: a hand, or what the fog hides.
func (s Set) HasSecrets() bool { return s.Base.HasDeck() || s.Chess.Fog }

// Clone returns a copy that shares no map or slice with s.
func (s Set) Clone() Set {
	s.Pieces, s.Ranks = maps.Clone(s.Pieces), maps.Clone(s.Ranks)
	s.Chess.Turns, s.Chess.Holes = slices.Clone(s.Chess.Turns), slices.Clone(s.Chess.Holes)
	s.Advanced.Ranks = slices.Clone(s.Advanced.Ranks)
	s.Deck.StartingDeck = maps.Clone(s.Deck.StartingDeck)
	s.Deck.Cards = maps.Clone(s.Deck.Cards)
	for name, card := range s.Deck.Cards {
		if card.HasEffects() {
			s.Deck.Cards[name] = card.clone()
		}
	}
	return s
}
