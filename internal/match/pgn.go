package match

import (
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/elo"
)

var (
	resultWords = map[elo.Result]string{elo.Win: "1-0", elo.Draw: "1/2-1/2", elo.Loss: "0-1"}
	tagEscapes  = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ")
)

// PGN writes the game, given the entrants' names.
func (g *Game) PGN(names [2]string) string {
	tags := [][2]string{
		{"Event", "houserook match"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", fmt.Sprint(g.Number)},
		{"White", names[g.entrant(board.White)]}, {"Black", names[g.entrant(board.Black)]},
		{"Result", resultWords[g.Result]}, {"SetUp", "1"}, {"FEN", g.Start.FEN()},
	}
	if v := g.Start.Variant(); v.Advanced {
		tags = append(tags, [2]string{"Variant", "Advanced Chess"})
	} else if v.Chess960 {
		tags = append(tags, [2]string{"Variant", "Chess960"})
	}

	var text strings.Builder
	for _, tag := range tags {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", tag[0], tagEscapes.Replace(tag[1]))
	}
	const width = 79
	column := width
	for _, word := range append(g.moveWords(), "{"+g.Reason+"}", resultWords[g.Result]) {
		gap := " "
		if column += 1 + len(word); column > width {
			gap, column = "\n", len(word)
		}
		text.WriteString(gap + word)
	}
	return text.String() + "\n\n"
}

func (g *Game) moveWords() []string {
	var words []string
	p := g.Start
	for i, m := range g.Moves {
		if p.Turn() == board.White {
			words = append(words, fmt.Sprint(p.MoveNumber(), "."))
		} else if i == 0 {
			words = append(words, fmt.Sprint(p.MoveNumber(), "..."))
		}
		words = append(words, p.SAN(m))
		p.Play(m)
	}
	return words
}
