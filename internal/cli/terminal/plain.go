package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/internal/text/prose"
)

// maxLine is far more than any action or file name.
const maxLine = 4096

// Plain plays line by line, with no colour and no movement of the cursor.
type Plain struct {
	In            io.Reader
	Out, Messages io.Writer
	// Typed says that a person types In. They get a prompt and a cover between two
	// hands, and their slips are no failure, as a script's are.
	Typed bool

	session *Session
	told    int // how much of the log has been printed
	drawn   int // the version of the table that was last drawn
}

// Play goes on until the input ends or says quit.
func (p *Plain) Play(ctx context.Context, s *Session) error {
	p.session, p.drawn = s, -1
	fmt.Fprintf(p.Out, "%s. Type a move, or help.\n", s.book.Title)
	if !p.Typed { // looking for a byte order mark would hold back a first line of one letter
		p.In = plain.Reader(p.In)
	}
	lines, refused := bufio.NewScanner(p.In), 0
	lines.Buffer(nil, maxLine)
	for quit := false; !quit; {
		if err := p.catchUp(ctx); err != nil {
			return err
		}
		if !lines.Scan() {
			break
		}
		if s.covered() {
			s.uncover()
			continue
		}
		answer, err := s.enter(lines.Text())
		if err == nil {
			err = p.show(ctx, answer)
		}
		if quit = answer.quit; err != nil {
			fmt.Fprintln(p.Messages, sentence(err))
			refused++
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("a line has over %d bytes: give one action a line", maxLine)
	case err == nil && refused > 0 && !p.Typed:
		return fmt.Errorf("refused %s", prose.Count(refused, "line"))
	default:
		return err
	}
}

// catchUp lets the computer play, and prints all that a person needs before typing.
func (p *Plain) catchUp(ctx context.Context) error {
	s := p.session
	for p.tell(); s.table.ComputerToAct() > 0; p.tell() {
		action, err := s.think(s.table.ComputerToAct())(ctx)
		if err == nil {
			err = s.playComputers(action)
		}
		if err != nil {
			return err
		}
	}
	if s.covered() && p.Typed {
		const offTheScreen = 100
		_, err := fmt.Fprintf(p.Out, "%s%s\n", strings.Repeat("\n", offTheScreen), coverText(s))
		p.told = max(0, lastTurnStart(s.view()))
		return err
	}
	s.uncover()
	if v := s.view(); v.Version != p.drawn {
		p.drawn = v.Version
		if _, err := fmt.Fprintf(p.Out, "\n%s\n", plainPosition(v, s.flipped)); err != nil {
			return err
		}
	}
	if p.Typed {
		fmt.Fprint(p.Out, "> ")
	}
	return nil
}

// lastTurnStart returns where the last finished turn begins in the log.
func lastTurnStart(v *table.View) int {
	start, previous := 0, 0
	for i, e := range v.Log {
		if e.EndsTurn {
			start, previous = previous, i+1
		}
	}
	return start
}

func (p *Plain) tell() {
	log := p.session.view().Log
	for _, e := range log[min(p.told, len(log)):] {
		if text := told(e); text != "" {
			fmt.Fprintln(p.Out, heading(e), text)
		}
	}
	p.told = len(log)
}

func (p *Plain) show(ctx context.Context, answer reply) error {
	if answer.hint != nil {
		action, err := answer.hint(ctx)
		if err != nil {
			return err
		}
		answer.note = p.session.sayHint(action)
	}
	if answer.redraw {
		p.drawn = -1
	}
	if answer.note != "" {
		answer.page = answer.note + "\n"
	}
	_, err := fmt.Fprint(p.Out, answer.page)
	return err
}

func plainPosition(v *table.View, flipped bool) string {
	lines := append([]string{letterBoard(v, flipped)}, boardNotes(v)...)
	if v.Clocks != nil || v.Checks != nil || v.Rules.Chess.Drops || v.Cards != nil {
		lines = append(lines, playerLine(v, game.White), playerLine(v, game.Black))
	}
	if mine := private(v); mine != nil && v.Status != table.Over {
		var piles []string
		for _, pile := range onSale(v) {
			piles = append(piles, fmt.Sprintf("%s %d (%d)", pile.Card, costOf(v, pile.Card), pile.Count))
		}
		lines = append(lines, wrapList("Supply, with cost and (cards left):", piles, pageWidth), wrapList("Hand:", listed(tally(mine.Hand)), pageWidth))
		lines = append(lines, turnLines(v)...)
	}
	return strings.Join(append(lines, status(v)), "\n")
}

func coverText(s *Session) string {
	next := s.table.ToAct()
	if s.view().Cards.TurnOf != next {
		return message.New("terminal.cover-choice", "Player", name(next), "Other", name(next.Opponent())).In()
	}
	return fmt.Sprintf("%s's turn. %s, look away; %s, press Enter to see your cards.", name(next), name(next.Opponent()), name(next))
}

// sentence leaves the case of a quoted move alone: b and B differ.
func sentence(err error) string {
	text := err.Error()
	if first, _, _ := strings.Cut(text, " "); !strings.HasSuffix(first, ":") {
		text = prose.Capital(text)
	}
	return text + "."
}
