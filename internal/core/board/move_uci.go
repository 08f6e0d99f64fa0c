package board

import "strings"

// UCI writes a move as one word for another program: its [Position.Coordinates], or for the duck "@e5".
func (p *Position) UCI(m Move) string { return strings.Replace(p.Coordinates(m), DuckWord, "@", 1) }

// FindUCI undoes [Position.UCI], in any letter case.
func (p *Position) FindUCI(word string) (Move, bool) {
	word = strings.ToLower(word)
	if letter, square, drop := strings.Cut(word, "@"); drop && letter == "" {
		word = DuckWord + square
	} else if drop {
		word = strings.ToUpper(letter) + "@" + square
	}
	return p.FindMove(word)
}
