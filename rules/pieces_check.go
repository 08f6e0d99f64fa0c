package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/spelling"
)

// checkPieces reports what is wrong between the pieces and ranks of a set, each of which is sound by itself.
func (s Set) checkPieces(report func(key string, err error)) {
	pieces, ranks := s.PieceNames(), s.RankNames()
	added := len(pieces) - int(board.King) + max(len(ranks)-len(board.StandardRanks()), 0)
	if added > MaxAdded {
		report(pieceTable.path, message.New("rules.too-many-pieces", "Added", added, "Most", MaxAdded))
		return
	}

	// The standard ones that are left alone claim their letters first, so that the blame falls on a change.
	owners := map[string]string{}
	for _, changed := range []bool{false, true} {
		for i, name := range slices.Concat(pieces, ranks) {
			table := pieceTable
			if i >= len(pieces) {
				table = rankTable
			}
			if slices.Contains(table.names(&s), name) != changed {
				continue
			}
			path := table.path + "." + name + ".letter"
			value, _ := s.Get(path)
			switch letter := value.(string); {
			case letter == "":
				report(path, message.New("rules.no-letter", "Name", name, "Free", s.freeLetters()))
			case owners[letter] != "":
				report(path, message.New("rules.letter-taken", "Letter", letter, "Name", name, "Owner", owners[letter], "Free", s.freeLetters()))
			default:
				owners[letter] = name
			}
		}
	}
	for _, name := range ranks {
		s.checkRank(name, pieces, report)
	}
}

func (s Set) checkRank(name string, pieces []string, report func(key string, err error)) {
	rank, _ := s.Rank(name)
	path := rankTable.path + "." + name
	if slices.Contains(pieces, name) {
		if _, changed := s.Ranks[name]; !changed {
			path = pieceTable.path + "." + name
		}
		report(path, message.New("rules.name-taken", "Name", name))
		return
	}
	line := []string{name}
	for from := rank.From; !slices.Contains(pieces, from); {
		parent, known := s.Rank(from)
		switch {
		case !known && len(line) == 1:
			names := slices.Concat(pieces, s.RankNames())
			report(path+".from", message.New("rules.unknown-from", "Name", name, "From", quote(from), "Hint", spelling.Hint(from, names), "Names", message.Or(names...)))
		case from == name:
			report(path+".from", message.New("rules.circle", "Name", name, "Line", strings.Join(append(line, name), " ← ")))
		}
		if !known || slices.Contains(line, from) {
			return
		}
		line, from = append(line, from), parent.From
	}
	root, _ := s.Rank(line[len(line)-1])
	if rank.Swap && (root.From == "pawn" || root.From == "king") {
		report(path+".swap", message.New("rules.cannot-swap", "Name", name, "Kind", root.From))
	}
	if rank.Prey != board.AnyPrey && rank.Prey != board.Officers {
		if known := s.lettersOf(pieces); strings.Trim(rank.Prey, known) != "" {
			report(path+".prey", message.New("rules.prey-letters", "Value", quote(rank.Prey), "Letters", known))
		}
	}
}

// checkLetters reports the promotions and the cards that name no fit piece.
func (s Set) checkLetters(report func(key string, err error)) {
	check := func(path string, k Key, given string, pieces []string) {
		if known := s.lettersOf(pieces); strings.Trim(given, known) != "" {
			k.Choices = nil
			for _, letter := range known {
				k.Choices = append(k.Choices, Choice{Value: string(letter)})
			}
			report(path, k.refuse(given))
		}
	}
	names := s.PieceNames()
	promoteTo, _ := findKey(setKeys, "chess.promote_to")
	check(promoteTo.Path, promoteTo, s.Chess.PromoteTo, slices.Concat([]string{"queen", "rook", "bishop", "knight", "king"}, names[board.King:]))
	if s.Base.HasDeck() {
		moves, _ := cardTable.key("moves")
		for _, name := range sortedKeys(s.Deck.Cards) {
			check(cardTable.pathOf(name, moves), moves, s.Deck.Cards[name].Moves, names)
		}
	}
}

func (s Set) lettersOf(pieces []string) (letters string) {
	for _, name := range pieces {
		piece, _ := s.Piece(name)
		letters += piece.Letter
	}
	return letters
}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// letters gives the letter of each piece and rank, by name.
func (s Set) letters() map[string]string {
	letters := map[string]string{}
	for _, name := range s.PieceNames() {
		letters[name] = s.lettersOf([]string{name})
	}
	for _, name := range s.RankNames() {
		rank, _ := s.Rank(name)
		letters[name] = cmp.Or(letters[name], rank.Letter)
	}
	return letters
}

func (s Set) freeLetters() string {
	taken := slices.Collect(maps.Values(s.letters()))
	return strings.Join(slices.DeleteFunc(strings.Split(alphabet, ""), func(letter string) bool { return slices.Contains(taken, letter) }), " ")
}

// followLetters rewrites whatever names a piece by its letter, once the letters have
// changed from those of old to those of now. It leaves alone the keys that keep reports.
func (s *Set) followLetters(old, now Set, keep func(path string) bool) {
	if len(old.Pieces)+len(old.Ranks)+len(now.Pieces)+len(now.Ranks) == 0 {
		return
	}
	var pairs []string
	is := now.letters()
	for name, was := range old.letters() {
		if is[name] != was && is[name] != "" && was != "" {
			pairs = append(pairs, was, is[name], strings.ToLower(was), strings.ToLower(is[name]))
		}
	}
	if pairs == nil {
		return
	}
	renamed := strings.NewReplacer(pairs...)
	follow := func(path string, k Key, letters *string) {
		if !keep(path) {
			*letters = k.usual(renamed.Replace(*letters)).(string)
		}
	}
	promoteTo, _ := findKey(setKeys, "chess.promote_to")
	follow(promoteTo.Path, promoteTo, &s.Chess.PromoteTo)
	if squares, _, _ := strings.Cut(s.Chess.Start, " "); strings.Contains(squares, "/") && !keep("chess.start") {
		s.Chess.Start = renamed.Replace(squares) + s.Chess.Start[len(squares):]
	}
	moves, _ := cardTable.key("moves")
	for name, card := range s.Deck.Cards {
		follow(cardTable.pathOf(name, moves), moves, &card.Moves)
		for _, k := range cardKeys {
			if list, ok := k.inEntry(&card).(*[]Effect); ok && !keep(cardTable.pathOf(name, k)) {
				walk([][]Effect{*list}, func(e Effect) bool {
					if key, letters, ok := e.pieceLetters(); ok {
						e[key] = effectLetters.usual(renamed.Replace(letters))
					}
					return true
				})
			}
		}
		s.Deck.Cards[name] = card
	}
	prey, _ := rankTable.key("prey")
	for name, rank := range s.Ranks {
		if rank.Prey != board.AnyPrey && rank.Prey != board.Officers {
			follow(rankTable.pathOf(name, prey), prey, &rank.Prey)
			s.Ranks[name] = rank
		}
	}
}
