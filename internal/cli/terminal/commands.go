package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/cli/outfile"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

// A reply is what a typed line asks of the screen, besides showing the game as it now stands.
type reply struct {
	note   string // a line
	page   string // a longer text
	hint   search
	redraw bool
	quit   bool
}

type command struct {
	name, argument, help string
	run                  func(s *Session, argument string) (reply, error)
}

func commands() []command {
	return []command{
		{"moves", "", "list what you can do now", (*Session).listMoves},
		{"undo", "", "take back your last move; with cards, an action that drew none", (*Session).undo},
		{"hint", "", "ask the computer, when you are playing it", (*Session).hint},
		{"draw", "[MOVE]", "offer or claim a draw; name the move that will bring one about", (*Session).draw},
		{"resign", "[SIDE]", "give up the game; at one keyboard, for white or black", (*Session).resign},
		{"flip", "", "turn the board round", func(s *Session, _ string) (reply, error) {
			s.flipped = !s.flipped
			return reply{redraw: true}, nil
		}},
		{"board", "", "show the position again", func(*Session, string) (reply, error) { return reply{redraw: true}, nil }},
		{"cards", "", "say what each card does, and what each player owns", (*Session).listCards},
		{"rules", "", "read this game's rulebook", func(s *Session, _ string) (reply, error) { return reply{page: s.book.Text()}, nil }},
		{"pgn", "", "show the game so far", func(s *Session, _ string) (reply, error) {
			var text strings.Builder
			err := s.writePGN(&text)
			return reply{page: text.String()}, err
		}},
		{"save", "FILE", "add the game to a PGN file", (*Session).save},
		{"help", "", "show this page", (*Session).help},
		{"quit", "", "leave", func(*Session, string) (reply, error) { return reply{quit: true}, nil }},
	}
}

var synonyms = map[string]string{"?": "help", "exit": "quit", "q": "quit", "takeback": "undo"}

// enter carries out a typed line. A house rule may name a card like a command:
// the card then comes first, and /draw is always the command.
func (s *Session) enter(line string) (reply, error) {
	line = strings.TrimSpace(line)
	if line == "" {
		return reply{}, nil
	}
	v := s.view()
	action, refusal := s.resolve(v, line)
	if refusal == nil {
		return reply{}, s.act(action)
	}
	name, argument, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	name = strings.ToLower(name)
	for _, c := range commands() {
		if (c.name == name || c.name == synonyms[name]) && (c.argument != "" || argument == "") {
			return c.run(s, strings.TrimSpace(argument))
		}
	}
	return reply{}, refusal
}

func (s *Session) help(string) (reply, error) {
	var page strings.Builder
	page.WriteString("Type a move as e4, Nf3, exd5, O-O or e8=Q, or by its squares, as g1f3.\n")
	page.WriteString(legend(s.setup.Rules))
	if s.setup.Rules.Base.HasDeck() {
		page.WriteString("A move plays its card; name the card to choose, as knight Nf3. Other actions:\nrook (for its bonuses alone), bishop gain silver, king promote e4n,\nremodel trash pawn gain knight, buy silver, end.\n")
	}
	if s.setup.Rules.Chess.Drops {
		page.WriteString("Drop a piece from your pocket as N@f3 or P@e4.\n")
	}
	if chess := s.setup.Rules.Chess; chess.Duck || chess.Fog || len(chess.Holes) > 0 {
		fmt.Fprintf(&page, "In letters, %s is the duck, %s a hole, and %s a square that you can't see.\n", duckMark, holeMark, fogMark)
	}
	page.WriteString("\n")
	for _, c := range commands() {
		fmt.Fprintf(&page, "  %-13s %s\n", strings.TrimSpace(c.name+" "+c.argument), c.help)
	}
	return reply{page: page.String()}, nil
}

// legend gives the letters that chess lacks.
func legend(set rules.Set) string {
	var letters []string
	hints := ""
	for _, p := range rulebook.Pieces(set) {
		if usual, _ := rules.Default(rules.BaseChess).Piece(p.Name); p.InPlay && p.Letter != usual.Letter {
			letters = append(letters, p.Letter+" "+p.Title)
		}
		if p.InPlay && p.Swaps {
			hints = "To swap a piece with its king, move it onto the king.\n"
		}
	}
	if set.Base.HasRanks() {
		hints = "A rank answers to its plain piece's letter too.\n" + hints
	}
	var lines strings.Builder
	for some := range slices.Chunk(letters, 5) {
		lines.WriteString("  " + strings.Join(some, ", ") + "\n")
	}
	return lines.String() + hints
}

func (s *Session) listMoves(string) (reply, error) {
	v := s.view()
	if len(v.Options) == 0 {
		return reply{}, whyNoActions(v)
	}
	return reply{page: wrapList("", spellings(v), pageWidth) + "\n"}, nil
}

func (s *Session) undo(string) (reply, error) {
	return reply{note: "Taken back."}, s.table.Takeback(s.now(), s.seat(), table.Propose)
}

func (s *Session) hint(string) (reply, error) {
	switch v := s.view(); {
	case v.Opponent != table.Computer:
		return reply{}, errors.New("hints are only for games against the computer")
	case !v.Can.Hint:
		return reply{}, whyNoActions(v)
	default:
		return reply{hint: s.think(hintLevel)}, nil
	}
}

func (s *Session) sayHint(action string) string {
	v := s.view()
	return "Hint: " + spell(v.Options[slices.Index(v.Legal, action)])
}

func (s *Session) draw(move string) (reply, error) {
	v := s.view()
	switch {
	case move != "":
		action, err := s.resolve(v, move)
		if err != nil {
			return reply{}, err
		}
		return reply{}, s.table.ClaimDrawWith(s.now(), s.seat(), action, s.dice)
	case !s.table.ComputerMustWeighDraw(v.Seat):
		return reply{}, s.table.Draw(s.now(), s.seat(), table.Propose)
	}
	// The search is a short one, so the screen can wait for it.
	accepted := bot.AcceptsDraw(context.Background(), s.table.View(s.now(), v.Seat.Opponent(), table.Nothing).View)
	if err := s.table.OfferDrawToComputer(s.now(), v.Seat, accepted); err != nil || s.over() {
		return reply{}, err
	}
	return reply{note: "The computer declines the draw."}, nil
}

func (s *Session) resign(side string) (reply, error) {
	return reply{}, s.table.ResignFor(s.now(), s.seat(), cmp.Or(game.Seat(strings.ToLower(side)), s.seat()))
}

func (s *Session) listCards(string) (reply, error) {
	v := s.view()
	if v.Cards == nil {
		return reply{}, errors.New("this game has no cards")
	}
	return reply{page: cardsPage(s.book, v)}, nil
}

func (s *Session) writePGN(w io.Writer) error {
	g, err := s.table.PGN()
	if err != nil {
		return err
	}
	return pgn.NewWriter(w).Write(g)
}

// save appends, so that it never costs a file its other games.
func (s *Session) save(name string) (reply, error) {
	name = strings.Trim(name, `"'`)
	if name == "" {
		return reply{}, errors.New("name a file, as in: save games.pgn")
	}
	if inHome, ok := strings.CutPrefix(name, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			name = filepath.Join(home, inHome)
		}
	}
	file, err := outfile.AppendPGN(name)
	if err != nil {
		return reply{}, err
	}
	if err := errors.Join(s.writePGN(file), file.Close()); err != nil {
		return reply{}, err
	}
	if s.setup.Rules.Chess.Fog && !s.over() {
		return reply{note: "Saved in " + name + " without the moves, which the fog hides until the game ends."}, nil
	}
	if s.setup.Rules.Base.HasDeck() && !s.over() {
		return reply{note: "Saved in " + name + " without the hidden cards, so it can be read but not resumed."}, nil
	}
	return reply{note: "Saved in " + name + "."}, nil
}
