package rules

// Version 1 of the share code. Links made with it must open for ever, so
// nothing in this file may change, except that its lists of keys and
// words may grow at their ends. A code holds only what differs from the
// values here, which are copies of the defaults so that those are free to move.
//
//	code    = "1" base32(header body checksum)     lower case, no padding
//	header  = a byte: the base's place in codeBases, plus 0x80 if body is deflated
//	body    = entries, each the byte of a key's place in codeKeys and then its value;
//	          or cardEntry, a card's name and its count of entries from codeCardKeys;
//	          or the same for pieceEntry or rankEntry, for one that is added or changed
//	checksum = CRC-32 (IEEE) of "1", header and body, high byte first
//
// A number or a switch is a uvarint. A text is a uvarint: below firstLength, a
// place in codeWords; else firstLength plus the length of the UTF-8 that
// follows. A list is a count and its items; counts are a count and pairs of a
// text and a number. Effects are a tag and then a number, a text, a switch, a count of
// such tagged values, or a count of pairs of a place in codeEffectKeys and a tagged value.
const (
	codeVersion = "1"
	deflated    = 0x80
	cardEntry   = 0xff
	pieceEntry  = 0xfe
	rankEntry   = 0xfd
	firstLength = 48
)

const (
	numberTag = iota
	textTag
	switchTag
	listTag
	effectTag
)

var codeBases = []Base{BaseChess, BaseAdvanced, BaseDeck, BaseAdvancedDeck}

// codeKey is a key with the value that a code means by leaving it out.
type codeKey struct {
	path   string
	absent any
}

var codeKeys = []codeKey{
	{"name", ""},
	{"notes", ""},
	{"clock", ""},
	{"chess.start", "standard"},
	{"chess.castling", true},
	{"chess.en_passant", true},
	{"chess.promote_to", "QRBN"},
	{"chess.stalemate", "draw"},
	{"chess.repetition", 3},
	{"chess.quiet_limit", 50},
	{"chess.claim_draws", false},
	{"chess.checks_to_win", 0},
	{"chess.hill", false},
	{"advanced.ranks", []string{"veteran", "champion", "lancer", "archbishop", "bastion", "paladin", "emperor"}},
	{"advanced.opening_veterans", 4},
	{"advanced.declare", false},
	{"advanced.lancer_lines", "orthogonal"},
	{"advanced.paladin_escapes_check", true},
	{"advanced.emperor_crosses_check", true},
	{"deck.starting_deck", map[string]int{"copper": 3, "pawn": 2}},
	{"deck.hand_size", 5},
	{"deck.actions", 1},
	{"deck.buys", 1},
	{"deck.moves_per_turn", 0},
	{"deck.must_move", false},
	{"deck.check_ends_moves", true},
	{"deck.played_cards_pay", true},
	{"deck.remodel", "exactly"},
	{"deck.king_card", "captured"},
	{"deck.redraw_after_escape", true},
	{"deck.turn_limit", 200},
	{"deck.suits", false},
	{"deck.stacking", false},
	{"clock_black", ""},
	{"chess.goal", "checkmate"},
	{"chess.must_capture", false},
	{"chess.explosions", false},
	{"chess.drops", false},
	{"chess.may_check", true},
	{"chess.double_step", "home"},
	{"chess.promote_to_lost", false},
	{"chess.castle_after_check", true},
	{"chess.turns", []int{1}},
	{"chess.progressive", false},
	{"chess.fog", false},
	{"chess.duck", false},
	{"chess.holes", []string{}},
	{"deck.market", 0},
}

var codeCardKeys = []codeKey{
	{"cost", 0}, {"pile", 10}, {"coins", 0}, {"moves", ""}, {"draw", 0},
	{"actions", 0}, {"buys", 0}, {"gain", 0}, {"promote", false}, {"upgrade", 0},
	{"title", ""}, {"flavour", ""}, {"picture", ""}, {"blocks", false},
	{"effects", []Effect(nil)}, {"on_gain", []Effect(nil)}, {"on_loss", []Effect(nil)},
}

var codeEffectKeys = []string{
	"draw", "actions", "buys", "coins", "discount", "move", "gain", "trash", "discard", "discard_to", "upgrade",
	"promote", "revive", "shield", "freeze", "swap", "sacrifice", "rank", "look", "again", "choose", "next_turn",
	"only", "piece", "as", "to", "exactly", "card", "who", "per", "if",
}

var codePieceKeys = []codeKey{{"letter", ""}, {"moves", ""}, {"title", ""}, {"picture", ""}}

var codeRankKeys = []codeKey{
	{"letter", ""}, {"from", ""}, {"adds", ""}, {"swap", false}, {"earned", "row"},
	{"row", 8}, {"prey", "any"}, {"title", ""}, {"picture", ""},
}

// A codeTable is how a collection is written: its entries differ from keys, or from standard where that names them.
type codeTable struct {
	mark     byte
	keys     []codeKey
	standard map[string]map[string]any
}

var codeTables = map[string]codeTable{
	"deck.cards": {cardEntry, codeCardKeys, codeCards},
	"pieces":     {pieceEntry, codePieceKeys, nil},
	"ranks":      {rankEntry, codeRankKeys, nil},
}

// codeCards are in every game with cards, and differ from codeCardKeys as given.
var codeCards = map[string]map[string]any{
	"copper":  {"pile": 54, "coins": 1},
	"silver":  {"cost": 3, "pile": 40, "coins": 2},
	"gold":    {"cost": 6, "pile": 30, "coins": 3},
	"pawn":    {"cost": 2, "coins": 1, "moves": "P", "actions": 1},
	"rook":    {"cost": 3, "moves": "R", "draw": 2},
	"knight":  {"cost": 3, "moves": "N", "draw": 1, "actions": 1},
	"bishop":  {"cost": 4, "moves": "B", "gain": 3},
	"remodel": {"cost": 4, "upgrade": 1},
	"king":    {"cost": 4, "moves": "K", "promote": true},
	"queen":   {"cost": 5, "coins": 1, "moves": "Q", "buys": 1},
}

var codeWords = []string{
	"chess960", "win", "loss", "all", "up-to", "any",
	"veteran", "champion", "lancer", "archbishop", "bastion", "paladin", "emperor",
	"copper", "silver", "gold", "pawn", "rook", "knight", "bishop", "remodel", "king", "queen",
	"capture", "castling", "check", "first-check", "officers",
}

// codeDictionary primes deflate with what names, notes and positions tend to hold.
const codeDictionary = " house rules the game move piece player queen king pawn odds and with Advanced Deck Chess " +
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
