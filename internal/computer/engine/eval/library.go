package eval

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/houserook/houserook/internal/core/board"
)

//go:embed weights
var shippedFiles embed.FS

// The files that hold whole sets of weights, for games without ranks and with them.
const (
	ChessFile    = "chess"
	AdvancedFile = "advanced"
)

// A Library holds fitted weights, by the name of their file. That of a trait holds how the weights
// change where the trait holds. A game's are the sum of its files, so rules that were never fitted together still get both fits.
type Library map[string]func() *Weights

// Shipped is the library that the tuner has written to the folder weights.
var Shipped = func() Library {
	folder, _ := fs.Sub(shippedFiles, "weights")
	return ReadLibrary(folder)
}()

// ReadLibrary returns the library in a folder. A file is read when it is first needed, and must be sound.
func ReadLibrary(folder fs.FS) Library {
	l := Library{}
	for _, name := range append([]string{ChessFile, AdvancedFile}, traitNames[:]...) {
		l[name] = sync.OnceValue(func() *Weights {
			var w Weights
			text, err := fs.ReadFile(folder, name+".json")
			if err == nil {
				err = json.Unmarshal(text, &w)
			}
			if err != nil {
				panic(fmt.Errorf("the weights %s: %w", name, err))
			}
			return &w
		})
	}
	return l
}

// FilesOf returns the files whose sum is one side's weights.
func FilesOf(p *board.Position, endings board.Endings, c board.Colour) []string {
	base := ChessFile
	if p.Variant().Advanced {
		base = AdvancedFile
	}
	return slices.AppendSeq([]string{base}, TraitsOf(p, endings, c).Names())
}

// Sides returns the weights of White and Black under a position's rules. They are one and the same where the sides are alike.
func (l Library) Sides(p *board.Position, endings board.Endings) [2]*Weights {
	white, black := FilesOf(p, endings, board.White), FilesOf(p, endings, board.Black)
	if sum := l.sum(white); slices.Equal(white, black) {
		return [2]*Weights{sum, sum}
	}
	return [2]*Weights{l.sum(white), l.sum(black)}
}

func (l Library) sum(files []string) *Weights {
	sum := *l[files[0]]()
	for _, name := range files[1:] {
		sum.Add(l[name](), 1)
	}
	return &sum
}
