package game

import "github.com/houserook/houserook/rules"

// Phase is the part of the game or the turn that the player to act is in.
type Phase string

// The phases. None depends on hidden cards.
const (
	PhaseChance  Phase = "chance"  // a shuffle or a Chess960 start is due
	PhaseMove    Phase = "move"    // a turn of a game without cards
	PhaseDuck    Phase = "duck"    // the duck must move, which ends the turn
	PhaseAnswer  Phase = "answer"  // a turn with cards that starts in check
	PhaseActions Phase = "actions" // playing cards, before the first buy
	PhaseBuys    Phase = "buys"    // after the first buy
	PhaseChoice  Phase = "choice"  // a card waits for a choice, which may be the other player's
	PhaseOver    Phase = "over"
)

// View is all that one seat may know. It is built by listing those things,
// never by removing secrets from the game, so it is safe to hand to that seat.
type View struct {
	// Seat is whose view this is: White, Black, or Nobody for a spectator.
	Seat  Seat      `json:"seat"`
	Rules rules.Set `json:"rules"`

	ToAct  Seat   `json:"to_act"`
	Phase  Phase  `json:"phase"`
	Turn   int    `json:"turn"`
	Result string `json:"result"`
	Reason Reason `json:"reason"`
	// Claimable is the draw that may be claimed now, under claim_draws.
	Claimable Reason `json:"claimable,omitempty"`

	// Legal lists the actions in byte order, and Options takes the same ones
	// apart. They would betray a hand, so both are empty unless Seat is to act.
	Legal   []string `json:"legal"`
	Options []Option `json:"options"`

	// Board is the FEN's first field. A game with cards has no whole FEN.
	Board string `json:"board"`
	FEN   string `json:"fen,omitempty"`
	// InFog is set while fog lasts. Board, FEN and Log then hold only what the seat has seen, and Fog lists the squares that it can't see.
	InFog bool     `json:"in_fog,omitempty"`
	Fog   []string `json:"fog,omitempty"`
	// Hill lists the squares that a king wins by reaching, under hill.
	Hill []string `json:"hill,omitempty"`
	// Move numbers the move that is due, from 1, among the Moves of its turn. Both are 0 unless turns may have several.
	Move  int `json:"move,omitempty"`
	Moves int `json:"moves,omitempty"`
	// Check is the square of the king that is in check.
	Check string `json:"check,omitempty"`
	// Checks counts the checks that each player has given, under checks_to_win.
	Checks map[Seat]int `json:"checks,omitempty"`
	// Unchecked lists the players whose kings have yet to be checked, which earns some ranks.
	Unchecked []Seat `json:"unchecked,omitempty"`

	// Cards is nil in a game without cards.
	Cards *Cards `json:"cards,omitempty"`

	// Start is the board before the first action. Log holds one Event for each
	// action from number LogFrom on, counting from 0.
	Start   string  `json:"start"`
	LogFrom int     `json:"log_from"`
	Log     []Event `json:"log"`
}

// Cards is what a seat may know of the cards.
type Cards struct {
	White Holding `json:"white"`
	Black Holding `json:"black"`
	// Supply lists the piles in order of cost, the empty ones too, but not those that a random market left out.
	Supply []Pile   `json:"supply"`
	Trash  []string `json:"trash"`

	// TurnOf is whose turn it is. The other player is to act while a Choice is theirs.
	TurnOf Seat    `json:"turn_of"`
	Choice *Choice `json:"choice,omitempty"`

	// Actions, Buys and Coins are what is left of the turn. Coins counts
	// the cards played or laid down, not those still in the hand.
	Actions int `json:"actions"`
	Buys    int `json:"buys"`
	Coins   int `json:"coins"`
	// Changes counts this turn's changes to the board, and Frozen says that
	// there may be no more, after a check or at moves_per_turn.
	Changes int  `json:"changes"`
	Frozen  bool `json:"frozen"`

	// Discount is how much less every card costs this turn, down to 0.
	Discount int `json:"discount,omitempty"`
	// Shields and Frost list the squares of the pieces that are shielded, and frozen.
	Shields []string `json:"shields,omitempty"`
	Frost   []string `json:"frost,omitempty"`

	// The rest is set only under suits.
	SuitPlayed   bool     `json:"suit_played,omitempty"`
	SuitDrawSize int      `json:"suit_draw_size,omitempty"`
	SuitsUsed    []string `json:"suits_used,omitempty"`
}

// Choice is what a card waits for. It is the same for every viewer; the answers are in [View.Options].
type Choice struct {
	Source
	// Left is how many more cards may, or must, be trashed or discarded.
	Left int `json:"left,omitempty"`
	// Gaining is set when a card is to be picked from the piles, and not from the hand.
	Gaining bool `json:"gaining,omitempty"`
	// First is the square that was named in the first half of a swap, a promotion or a rank.
	First string `json:"first,omitempty"`
}

// Pile is a pile of the supply.
type Pile struct {
	Card  string `json:"card"`
	Count int    `json:"count"`
}

// Holding is what a seat may know of one player's cards. Lists of names are sorted.
type Holding struct {
	// Owned counts the whole deck, which follows from what was bought, gained and trashed.
	Owned  map[string]int `json:"owned"`
	Played []string       `json:"played"`
	// Kept lists the cards that stay in play for the player's next turn.
	Kept        []string `json:"kept,omitempty"`
	HandSize    int      `json:"hand_size"`
	DrawSize    int      `json:"draw_size"`
	DiscardSize int      `json:"discard_size"`
	SuitsSize   int      `json:"suits_size"`
	// Private is nil except in the player's own view.
	Private *Private `json:"private,omitempty"`
}

// Private is what only their owner knows of a player's cards.
type Private struct {
	Hand    []string `json:"hand"`
	Draw    []string `json:"draw"` // sorted by name, never in the order of the pile
	Discard []string `json:"discard"`
	Suits   []string `json:"suits"` // oldest first
	// Seen is the cards of the other player's hand that a look has shown, and that are still there.
	Seen []string `json:"seen,omitempty"`
	// Purse is what the player can spend: [Cards.Coins] and the coins in the hand.
	Purse int `json:"purse"`
}
