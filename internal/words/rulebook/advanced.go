package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/text/prose"
)

// rank is how a rank is earned and what it adds, with a position that shows it off on e4.
type rank struct {
	name, earned, adds, fen string
	key                     string // the house rule that changes it, if any
}

func (w writer) allRanks() []rank {
	return []rank{
		{
			name: "veteran", earned: "A pawn whose move ends in the enemy half.",
			adds: "It also captures one square straight ahead.", fen: "k7/8/8/3pp3/4V3/8/8/K7 w",
		},
		{
			name: "champion", earned: "A Veteran that captures anything but a pawn, Veteran or Champion.",
			adds: "It also steps one square straight back, without capturing, and captures one square diagonally back. It never steps two squares.",
			fen:  "k7/8/8/4p3/4C3/3p1p2/8/K7 w",
		},
		{
			name: "lancer", earned: "A knight whose move ends on the far rank.", key: "advanced.lancer_lines",
			adds: "It also captures by leaping exactly two squares along a " +
				either(w.Advanced.LancerLines == "all", "rank, file or diagonal.", "rank or file."),
			fen: "k7/8/4p1p1/8/2p1L3/8/8/K7 w",
		},
		{
			name: "archbishop", earned: "A bishop whose move ends on one of the far two ranks.",
			adds: "It also moves or captures one square in any direction.", fen: "1k6/8/8/4p3/4A3/8/8/K7 w",
		},
		{
			name: "bastion", earned: "A rook that gives check, even by discovery" + when(w.castles(), ", castling") + " or promotion.",
			adds: "It also moves or captures one square diagonally.", fen: "k7/8/8/5p2/4T3/8/8/K7 w",
		},
		{
			name: "paladin", earned: "A queen whose own king is in check for the first time; with no queen then, the chance is gone.",
			adds: "As a move, it may change places with its king, at any distance, if that leaves the king safe, " +
				either(w.Advanced.PaladinEscapesCheck, "even to get out of check.", "but never while in check.") + when(w.castles(), " That ends castling."),
			fen: "1k6/8/8/8/4D3/2K5/8/8 w", key: "advanced.paladin_escapes_check",
		},
		{
			name: "emperor", earned: "A king that castles.", key: "advanced.emperor_crosses_check",
			adds: "It also moves two squares in any straight line, without capturing, over an empty square " +
				either(w.Advanced.EmperorCrossesCheck, "that may be under attack.", "that is not under attack."),
			fen: "k7/8/8/8/4E3/8/8/8 w",
		},
	}
}

func (w writer) ranks() Section {
	entries := []Entry{w.entry("Earning a rank", sentences(
		"A piece earns a rank by a deed, one step in a move at most, and keeps every move that it had. Put a token under it"+either(w.hasRank("champion"), ": two for a Champion.", "."),
		either(w.Advanced.Declare && !w.idle("advanced.declare"), "You may decline the ranks that your move would earn, and earn them again later; a Paladin is never declined.",
			"Ranks are taken automatically."),
		w.ranksChange(),
	), "advanced.declare", "advanced.ranks")}

	for _, r := range w.allRanks() {
		earned := r.earned
		if !slices.Contains(w.earnable(), r.name) {
			if !w.startHas(w.compiled.Variant.Pieces.RoleNamed(r.name)) {
				continue
			}
			earned = "Only those in the start position."
		}
		entries = append(entries, w.entry(prose.Capital(r.name), earned+" "+r.adds, r.key).with(w.moves(r.fen, "e4", middle...)))
	}
	entries = append(entries, w.entry("New powers count at once", sentences(
		"Every added capture is an attack: it gives check"+either(w.castles(), ", guards squares and bars castling", " and guards squares")+", from the move that earned it.",
		"A pawn of any rank promotes to a plain piece.",
		when(w.Base.HasDeck(), "A ranked piece answers to the card of its plain kind, and a piece that a card brings back is plain."))))
	return Section{"ranks", "Ranks", entries}
}
