package rules

import "github.com/houserook/houserook/internal/text/message"

// This file is the one place where a house rule is declared. A new rule needs a
// field in Set, an entry here, and a number at the end of codeKeys. Its default
// must be how games were played without it, as stored games don't name it.

var pieceChoices = map[rune]Choice{
	'P': {"P", "Pawn"}, 'N': {"N", "Knight"}, 'B': {"B", "Bishop"},
	'R': {"R", "Rook"}, 'Q': {"Q", "Queen"}, 'K': {"K", "King"},
}

func pieces(letters string) []Choice {
	var choices []Choice
	for _, letter := range letters {
		choices = append(choices, pieceChoices[letter])
	}
	return choices
}

var setKeys = []Key{
	{
		Path: "name", Label: "Name", Kind: KindText, Default: "", Max: 60, Common: true,
		Help:  "What these rules are called, in lists and on the rulebook.",
		inSet: func(s *Set) any { return &s.Name }, tidy: tidyLine,
	},
	{
		Path: "notes", Label: "Table customs", Kind: KindText, Default: "", Max: 1000,
		Help:  "Anything else that you have agreed, in words: shown to both players, but not enforced.",
		inSet: func(s *Set) any { return &s.Notes }, tidy: tidyParagraphs,
	},
	{
		Path: "base", Label: "Game", Kind: KindChoice, Default: "chess", Common: true,
		Help: "The game that the house rules change.",
		Choices: []Choice{
			{"chess", "Chess"}, {"advanced", "Advanced Chess"},
			{"deck", "Deck Chess"}, {"advanced-deck", "Advanced Deck Chess"},
		},
		inSet: func(s *Set) any { return (*string)(&s.Base) },
	},
	{
		Path: "clock", Label: "Clock", Kind: KindText, Default: "", Max: 20, Common: true,
		Help:  "Minutes each plus seconds added a move (in Deck Chess, a turn), or days for each move.",
		inSet: func(s *Set) any { return &s.Clock }, tidy: tidyClock, form: clockForm,
	},
	{
		Path: "clock_black", Label: "Black's clock", Kind: KindText, Default: "", Max: 20,
		Help:  "Time odds: a clock for Black that differs from White's.",
		inSet: func(s *Set) any { return &s.ClockBlack }, tidy: tidyClock, form: clockForm,
	},

	{
		Path: "chess.start", Group: "board", Label: "Start position", Kind: KindText, Default: StartStandard, Max: 400, Common: true,
		Help:  "The usual setup, a shuffled back rank, or a position of your own, on a board of 4 to 8 files and rows.",
		inSet: func(s *Set) any { return &s.Chess.Start }, tidy: tidyStart,
		form: message.New("values.form-start"),
	},
	{
		Path: "chess.castling", Group: "castling", Label: "Castling", Kind: KindSwitch, Default: true, Common: true,
		Help:  "A king may castle with a rook when neither has moved.",
		inSet: func(s *Set) any { return &s.Chess.Castling },
	},
	{
		Path: "chess.en_passant", Group: "pawns", Label: "En passant", Kind: KindSwitch, Default: true,
		Help:  "A pawn that has just stepped two squares may be taken as if it had stepped one.",
		inSet: func(s *Set) any { return &s.Chess.EnPassant },
	},
	{
		Path: "chess.promote_to", Group: "pawns", Label: "Pawns promote to", Kind: KindLetters, Default: "QRBN", Min: 1, Choices: pieces("QRBNK"),
		Help:  "The pieces that a pawn may become on the far rank.",
		inSet: func(s *Set) any { return &s.Chess.PromoteTo },
	},
	{
		Path: "chess.stalemate", Group: "winning", Label: "Giving stalemate", Kind: KindChoice, Default: "draw", Common: true,
		Help:    "The result for the player who leaves the other with no legal move, and not in check.",
		Choices: []Choice{{"draw", "Draws"}, {"win", "Wins"}, {"loss", "Loses"}},
		inSet:   func(s *Set) any { return &s.Chess.Stalemate },
	},
	{
		Path: "chess.repetition", Group: "draws", Label: "Draw by repetition", Kind: KindNumber, Default: 3, Min: 2, Max: 20, Zero: "never",
		Help:  "How many times the same position must arise to draw the game; Deck Chess has no such draw.",
		inSet: func(s *Set) any { return &s.Chess.Repetition },
	},
	{
		Path: "chess.quiet_limit", Group: "draws", Label: "Draw after quiet moves", Kind: KindNumber, Default: 50, Min: 1, Max: 1000, Zero: "never",
		Help:  "How many moves each (in Deck Chess, turns) with no capture or pawn move draw the game.",
		inSet: func(s *Set) any { return &s.Chess.QuietLimit },
	},
	{
		Path: "chess.claim_draws", Group: "draws", Label: "Draws must be claimed", Kind: KindSwitch, Default: false,
		Help:  "Those two draws need a claim, and come by themselves only two repetitions or 25 moves later.",
		inSet: func(s *Set) any { return &s.Chess.ClaimDraws },
	},
	{
		Path: "chess.checks_to_win", Group: "winning", Label: "Checks to win", Kind: KindNumber, Default: 0, Min: 1, Max: 20, Zero: "off", Common: true,
		Help:  "Giving this many checks wins the game; 3 plays three-check.",
		inSet: func(s *Set) any { return &s.Chess.ChecksToWin },
	},
	{
		Path: "chess.hill", Group: "winning", Label: "King of the hill", Kind: KindSwitch, Default: false, Common: true,
		Help:  "A king that reaches the middle of the board (d4, d5, e4 or e5) wins the game.",
		inSet: func(s *Set) any { return &s.Chess.Hill },
	},
	{
		Path: "chess.goal", Group: "winning", Label: "You win by", Kind: KindChoice, Default: "checkmate", Common: true,
		Help: "The goal of the game; only checkmate and the race have check.",
		Choices: []Choice{
			{"checkmate", "Checkmate"}, {"race", "Racing your king"}, {"capture-king", "Capturing the king"},
			{"capture-all", "Capturing everything"}, {"lose-all", "Losing everything"},
			{"extinction", "Capturing all of one kind"}, {"promote", "Promoting a pawn"},
		},
		inSet: func(s *Set) any { return &s.Chess.Goal },
	},
	{
		Path: "chess.must_capture", Group: "captures", Label: "Captures are compulsory", Kind: KindSwitch, Default: false, Common: true,
		Help:  "Where any capture is legal, only captures are.",
		inSet: func(s *Set) any { return &s.Chess.MustCapture },
	},
	{
		Path: "chess.explosions", Group: "captures", Label: "Explosions", Kind: KindSwitch, Default: false, Common: true,
		Help:  "A capture also removes the capturer, and every piece but pawns on the squares around it.",
		inSet: func(s *Set) any { return &s.Chess.Explosions },
	},
	{
		Path: "chess.drops", Group: "captures", Label: "Drops", Kind: KindSwitch, Default: false, Common: true,
		Help:  "A captured piece goes to your pocket, and you may put it on an empty square instead of moving.",
		inSet: func(s *Set) any { return &s.Chess.Drops },
	},
	{
		Path: "chess.may_check", Group: "winning", Label: "Giving check is allowed", Kind: KindSwitch, Default: true,
		Help:  "If not, no move may attack the enemy king.",
		inSet: func(s *Set) any { return &s.Chess.MayCheck },
	},
	{
		Path: "chess.double_step", Group: "pawns", Label: "A pawn steps two squares", Kind: KindChoice, Default: "home",
		Help:    "From where a pawn may make its double step: its first two rows, any row, or none.",
		Choices: []Choice{{"home", "From home"}, {"anywhere", "From anywhere"}, {"never", "Never"}},
		inSet:   func(s *Set) any { return &s.Chess.DoubleStep },
	},
	{
		Path: "chess.promote_to_lost", Group: "pawns", Label: "Promote only to a lost piece", Kind: KindSwitch, Default: false,
		Help:  "A pawn becomes only a kind that you have fewer of than you started with; with none, it waits.",
		inSet: func(s *Set) any { return &s.Chess.PromoteToLost },
	},
	{
		Path: "chess.castle_after_check", Group: "castling", Label: "Castling after a check", Kind: KindSwitch, Default: true,
		Help:  "A king that has been in check may still castle later.",
		inSet: func(s *Set) any { return &s.Chess.CastleAfterCheck },
	},
	{
		Path: "chess.turns", Group: "turns", Label: "Moves in each turn", Kind: KindNumbers, Default: []int{1}, Min: 1, Max: 20,
		Help:  "How many moves each turn has, from the first on; the last number repeats. In Deck Chess each extra move is an action.",
		inSet: func(s *Set) any { return &s.Chess.Turns },
	},
	{
		Path: "chess.progressive", Group: "turns", Label: "Progressive", Kind: KindSwitch, Default: false,
		Help:  "Each turn is one move longer than the one before.",
		inSet: func(s *Set) any { return &s.Chess.Progressive },
	},
	{
		Path: "chess.fog", Group: "board", Label: "Fog", Kind: KindSwitch, Default: false,
		Help:  "You see only your own pieces and the squares that they can move to; it needs a goal without check.",
		inSet: func(s *Set) any { return &s.Chess.Fog },
	},
	{
		Path: "chess.duck", Group: "board", Label: "The duck", Kind: KindSwitch, Default: false,
		Help:  "Each turn ends by moving a duck, which blocks both sides; it needs a goal without check.",
		inSet: func(s *Set) any { return &s.Chess.Duck },
	},
	{
		Path: "chess.holes", Group: "board", Label: "Holes", Kind: KindSquares, Default: []string{}, Max: 32,
		Help:  "Squares that nothing enters or slides across.",
		inSet: func(s *Set) any { return &s.Chess.Holes },
	},

	{
		Path: "advanced.ranks", Label: "Ranks that can be earned", Kind: KindList, Common: true,
		Help:    "A rank that is left out is never earned, though a start position may hold it.",
		Default: []string{"veteran", "champion", "lancer", "archbishop", "bastion", "paladin", "emperor"},
		Choices: []Choice{
			{"veteran", "Veteran"}, {"champion", "Champion"}, {"lancer", "Lancer"}, {"archbishop", "Archbishop"},
			{"bastion", "Bastion"}, {"paladin", "Paladin"}, {"emperor", "Emperor"},
		},
		inSet: func(s *Set) any { return &s.Advanced.Ranks },
	},
	{
		Path: "advanced.opening_veterans", Label: "Opening Veterans", Kind: KindNumber, Default: 4, Max: 8, Common: true,
		Help:  "How many pawns each player may turn into Veterans before the first move.",
		inSet: func(s *Set) any { return &s.Advanced.OpeningVeterans },
	},
	{
		Path: "advanced.declare", Label: "Ask before each promotion", Kind: KindSwitch, Default: false, Common: true,
		Help:  "A player may decline the rank that a move would earn, instead of taking it automatically.",
		inSet: func(s *Set) any { return &s.Advanced.Declare },
	},
	{
		Path: "advanced.lancer_lines", Label: "The Lancer strikes", Kind: KindChoice, Default: "orthogonal",
		Help:    "The lines along which a Lancer captures by leaping two squares.",
		Choices: []Choice{{"orthogonal", "Straight"}, {"all", "Diagonally too"}},
		inSet:   func(s *Set) any { return &s.Advanced.LancerLines },
	},
	{
		Path: "advanced.paladin_escapes_check", Label: "The Paladin swaps out of check", Kind: KindSwitch, Default: true,
		Help:  "A Paladin may change places with its king while that king is in check.",
		inSet: func(s *Set) any { return &s.Advanced.PaladinEscapesCheck },
	},
	{
		Path: "advanced.emperor_crosses_check", Label: "The Emperor crosses check", Kind: KindSwitch, Default: true,
		Help:  "An Emperor's two-square move may pass over an attacked square.",
		inSet: func(s *Set) any { return &s.Advanced.EmperorCrossesCheck },
	},

	{
		Path: "deck.starting_deck", Label: "Starting deck", Kind: KindCounts, Min: 1, Max: 100, Common: true,
		Help:    "The cards that each player begins with; they don't come out of the piles.",
		Default: map[string]int{"copper": 3, "pawn": 2},
		inSet:   func(s *Set) any { return &s.Deck.StartingDeck },
	},
	{
		Path: "deck.hand_size", Label: "Hand size", Kind: KindNumber, Default: 5, Min: 1, Max: 20, Common: true,
		Help:  "How many cards you draw at the end of your turn.",
		inSet: func(s *Set) any { return &s.Deck.HandSize },
	},
	{
		Path: "deck.actions", Label: "Actions a turn", Kind: KindNumber, Default: 1, Min: 1, Max: 20, Common: true,
		Help:  "How many cards you may play in a turn, before any bonuses.",
		inSet: func(s *Set) any { return &s.Deck.Actions },
	},
	{
		Path: "deck.buys", Label: "Buys a turn", Kind: KindNumber, Default: 1, Min: 1, Max: 20,
		Help:  "How many cards you may buy in a turn, before any bonuses.",
		inSet: func(s *Set) any { return &s.Deck.Buys },
	},
	{
		Path: "deck.moves_per_turn", Label: "Most moves in a turn", Kind: KindNumber, Default: 0, Min: 1, Max: 20, Zero: "no cap", Common: true,
		Help:  "After this many moves, promotions and heals, the board is frozen until the turn ends.",
		inSet: func(s *Set) any { return &s.Deck.MovesPerTurn },
	},
	{
		Path: "deck.must_move", Label: "A card must be used", Kind: KindSwitch, Default: false,
		Help:  "A card may be played for its bonuses alone only when it can do nothing else.",
		inSet: func(s *Set) any { return &s.Deck.MustMove },
	},
	{
		Path: "deck.check_ends_moves", Label: "Check ends your moves", Kind: KindSwitch, Default: true,
		Help:  "Once you give check, the board is frozen for the rest of your turn.",
		inSet: func(s *Set) any { return &s.Deck.CheckEndsMoves },
	},
	{
		Path: "deck.played_cards_pay", Label: "Played cards pay too", Kind: KindSwitch, Default: true,
		Help:  "A card that you play as an action still gives its coins.",
		inSet: func(s *Set) any { return &s.Deck.PlayedCardsPay },
	},
	{
		Path: "deck.remodel", Label: "A trashed card's replacement costs", Kind: KindChoice, Default: "exactly",
		Help:    "Whether the card gained for a trashed one must cost the full amount more, or may cost less.",
		Choices: []Choice{{"exactly", "Exactly"}, {"up-to", "Up to"}},
		inSet:   func(s *Set) any { return &s.Deck.Remodel },
	},
	{
		Path: "deck.king_card", Label: "A card promotes a pawn to", Kind: KindChoice, Default: "captured",
		Help:    "Whether the king card makes only a rook, knight or bishop that you have lost, or any of them.",
		Choices: []Choice{{"captured", "A lost piece"}, {"any", "Any of the three"}},
		inSet:   func(s *Set) any { return &s.Deck.KingCard },
	},
	{
		Path: "deck.redraw_after_escape", Label: "New hand after an escape", Kind: KindSwitch, Default: true,
		Help:  "After a free move out of check you discard and draw as usual, instead of keeping your hand.",
		inSet: func(s *Set) any { return &s.Deck.RedrawAfterEscape },
	},
	{
		Path: "deck.turn_limit", Label: "Turn limit", Kind: KindNumber, Default: 200, Min: 1, Max: 2000,
		Help:  "The game is drawn once each player has had this many turns.",
		inSet: func(s *Set) any { return &s.Deck.TurnLimit },
	},
	{
		Path: "deck.suits", Label: "Suits", Kind: KindSwitch, Default: false, Common: true,
		Help:  "Adds a shared pack of 52 playing cards that attack, move again, defend, heal and shield.",
		inSet: func(s *Set) any { return &s.Deck.Suits },
	},
	{
		Path: "deck.stacking", Label: "Stacking", Kind: KindSwitch, Default: false, Common: true,
		Help:  "A piece may climb on a piece of its own side and carry it along.",
		inSet: func(s *Set) any { return &s.Deck.Stacking },
	},
	{
		Path: "deck.market", Label: "Random market", Kind: KindNumber, Default: 0, Min: 1, Max: MaxCards - 10, Zero: "off",
		Help:  "Only so many of the added cards are on sale, drawn at random for each game; one that another card gains by name always is.",
		inSet: func(s *Set) any { return &s.Deck.Market },
	},
}

// actionWords start an action that plays no card, so a card by that name would be ambiguous.
var actionWords = []string{"buy", "end", "escape", "shuffle", "start", "veterans"}
