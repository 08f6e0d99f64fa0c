package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/text/prose"
)

// progressBar redraws one line on a terminal. Anywhere else it writes a line now and then.
type progressBar struct {
	w            io.Writer
	width        int // of the terminal; 0 for none
	start, shown time.Time
}

func newProgressBar(w io.Writer) *progressBar {
	b := &progressBar{w: w, start: time.Now(), shown: time.Now()}
	if file, ok := w.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		b.width, _, _ = term.GetSize(file.Fd())
	}
	b.draw(0, "starting")
	return b
}

func (b *progressBar) show(study *study.Study) {
	every := 10 * time.Second
	if b.width > 0 {
		every = 100 * time.Millisecond
	}
	if time.Since(b.shown) < every {
		return
	}
	b.shown = time.Now()
	done := study.Progress()
	left := time.Duration(float64(time.Since(b.start)) * (1 - done) / max(done, 1e-6)).Round(time.Second)
	words := fmt.Sprintf("%.0f%%, %s, about %v to go", 100*done, prose.Count(study.Played(), "game"), left)
	if b.draw(done, words); b.width == 0 {
		fmt.Fprintln(b.w, words)
	}
}

func (b *progressBar) draw(done float64, words string) {
	const cells = 30
	if b.width > 0 {
		full := int(done * cells)
		line := strings.Repeat("█", full) + strings.Repeat("░", cells-full) + " " + words
		fmt.Fprint(b.w, "\r", ansi.Truncate(line, b.width-1, ""), ansi.EraseLineRight)
	}
}

func (b *progressBar) finish(study *study.Study) {
	if b.width > 0 {
		fmt.Fprint(b.w, "\r", ansi.EraseLineRight)
	}
	seconds := max(time.Since(b.start).Seconds(), 1e-3)
	fmt.Fprintf(b.w, "Played %s in %.1f s, %.1f a second.\n", prose.Count(study.Played(), "game"), seconds, float64(study.Played())/seconds)
}
