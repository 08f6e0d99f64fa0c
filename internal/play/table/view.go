package table

import "github.com/houserook/houserook/game"

// Opponent says who sits across from the player who made the game.
type Opponent string

// The three kinds of table.
const (
	Friend   Opponent = "friend"
	Computer Opponent = "computer"
	Here     Opponent = "here" // two people at one device
)

// Status is how far a table has come.
type Status string

// A table waits until both seats are taken.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// The endings that a table adds to those of the rules.
const (
	Resignation game.Reason = "resignation"
	Agreement   game.Reason = "agreement"
	Timeout     game.Reason = "timeout" // a draw if the other side cannot win on material
	Aborted     game.Reason = "aborted" // the result stays "*"
)

// View is all that one seat, or a spectator, may know of a table.
type View struct {
	ID       string   `json:"id"`
	Seq      int      `json:"seq" doc:"Rises whenever the position changes, takebacks included. An action quotes it."`
	Version  int      `json:"version" doc:"Rises with everything that is saved, chat and offers too. Of two views, the higher is the newer."`
	Status   Status   `json:"status"`
	Opponent Opponent `json:"opponent"`

	game.View

	Players    Players   `json:"players"`
	Occasion   Occasion  `json:"occasion,omitzero" doc:"The club or tournament that the game is played for."`
	NoShowIn   Millis    `json:"no_show_in_ms,omitempty" doc:"How long the player to act has left for their first turn, in a tournament."`
	Spectators int       `json:"spectators"`
	Clocks     *Clocks   `json:"clocks,omitempty" doc:"Absent in a game without a clock."`
	Offers     Offers    `json:"offers"`
	Can        Can       `json:"can"`
	Chat       []Message `json:"chat" doc:"Empty for spectators."`
	Unread     int       `json:"unread,omitempty" doc:"How many of the last messages this seat has not said that it has read."`
	Rematch    string    `json:"rematch,omitempty" doc:"The next game's id. Each token holds the other colour there."`
	Record     []string  `json:"record,omitempty" doc:"Every action, shuffles included, once the game is over."`
	ReadOnly   bool      `json:"read_only,omitempty" doc:"The game no longer replays under today's rules: only its last board and result are shown."`
}

// Players are the two seats.
type Players struct {
	White Player `json:"white"`
	Black Player `json:"black"`
}

// Player is who sits in a seat.
type Player struct {
	Name   string `json:"name" doc:"A nickname, or empty."`
	Level  int    `json:"level,omitempty" doc:"Set if this is the computer."`
	Seated bool   `json:"seated" doc:"False until the invitation is accepted."`
	Online bool   `json:"online" doc:"Has a socket open. The computer always has."`
}

// Clocks are the two clocks at the moment the view was made.
type Clocks struct {
	White     int64     `json:"white_ms"`
	Black     int64     `json:"black_ms"`
	Running   game.Seat `json:"running" doc:"Whose clock is running, or none."`
	Delay     int64     `json:"delay_ms,omitempty" doc:"How long until the running clock starts: it waits while the computer's turn with cards is shown."`
	Covered   bool      `json:"covered,omitempty" doc:"At one device with cards or fog: no clock runs until the next player uncovers."`
	Initial   int64     `json:"initial_ms"`
	Increment int64     `json:"increment_ms"`
	PerTurn   bool      `json:"per_turn,omitempty" doc:"Days a move: every turn starts with initial_ms."`
	Odds      *Odds     `json:"odds,omitempty" doc:"Under time odds, Black's clock; initial_ms and increment_ms are then White's."`
}

// Odds is Black's time control, where it differs from White's.
type Odds struct {
	Initial   int64 `json:"initial_ms"`
	Increment int64 `json:"increment_ms"`
}

// Offers names the seat that made each offer that is open.
type Offers struct {
	Draw     game.Seat `json:"draw,omitempty"`
	Takeback game.Seat `json:"takeback,omitempty"`
	Rematch  game.Seat `json:"rematch,omitempty"`
	Declined *Declined `json:"declined,omitempty" doc:"The last offer turned down, until the position changes."`
}

// Offer is something that takes both players' consent.
type Offer string

// The offers.
const (
	Draw     Offer = "draw"
	Takeback Offer = "takeback"
	Rematch  Offer = "rematch"
)

// Declined is an offer that was turned down, and who turned it down.
type Declined struct {
	Offer Offer     `json:"offer"`
	By    game.Seat `json:"by"`
}

// Can lists what the viewer may ask of the table now.
type Can struct {
	Resign    bool     `json:"resign,omitempty"`
	Abort     bool     `json:"abort,omitempty"`
	Draw      bool     `json:"draw,omitempty" doc:"May offer a draw."`
	Claim     bool     `json:"claim,omitempty" doc:"May claim the draw named in claimable."`
	ClaimWith []string `json:"claim_with,omitempty" doc:"The legal actions with which a draw may be claimed, if none may be claimed yet."`
	Takeback  bool     `json:"takeback,omitempty" doc:"May ask the opponent for a takeback."`
	Undo      bool     `json:"undo,omitempty" doc:"May take back without asking, by the same request."`
	Rematch   bool     `json:"rematch,omitempty"`
	Chat      bool     `json:"chat,omitempty"`
	Hint      bool     `json:"hint,omitempty"`
}

// Message is a line of chat.
type Message struct {
	N    int       `json:"n" doc:"Counts the game's messages from 0."`
	By   game.Seat `json:"by"`
	Text string    `json:"text"`
}
