package terminal

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func preset(name string) rules.Set {
	set, _ := rules.Preset(name)
	return set
}

func open(t *testing.T, set rules.Set, person game.Seat, record ...string) *Session {
	t.Helper()
	s, err := New(Setup{Rules: set, Record: record, Person: person, Level: 1, Random: rand.New(rand.NewPCG(1, 2)), Now: time.Now})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// script pipes in lines, and returns the output, the messages and the failure as one text.
func script(t *testing.T, s *Session, lines ...string) string {
	t.Helper()
	var out strings.Builder
	plain := Plain{In: strings.NewReader(strings.Join(lines, "\r\n")), Out: &out, Messages: &out}
	if err := plain.Play(t.Context(), s); err != nil {
		out.WriteString("failure: " + err.Error())
	}
	return out.String()
}

func wantAll(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestAPipedGameIsPlainText(t *testing.T) {
	out := script(t, open(t, preset("chess"), game.Nobody), "f3", "", "e7e5", "Ke3", "hello", "g4", "qh4", "a3")
	wantAll(t, out, "2... Qh4#\n\n8 r n b . k b n r\n7 p p p p . p p p\n", "  a b c d e f g h\nBlack wins by checkmate. 0-1\n",
		"Ke3: no king of White's has that move.", `"hello" is no move and no command`, "The game is over.", "failure: refused 3 lines")
	if strings.Contains(out, "\x1b") {
		t.Error("the output has escape codes")
	}
}

func TestTheComputerAnswersAndTheCommandsWork(t *testing.T) {
	file := filepath.Join(t.TempDir(), "my games.pgn")
	out := script(t, open(t, preset("advanced"), game.Black), "e5", "f, e", "e5", "undo", "hint", "moves", "draw", "rules", "save "+file, "resign", "SAVE "+file, "quit", "never read")
	wantAll(t, out, "White: veterans", "First name the files of up to 4 Veterans", "Black: veterans ef", "1... Ve5\n2. ", "  h g f e d c b a", "Taken back.",
		"Hint: ", "Na6, Nc6", "The computer declines", "Patrick Buckendorf", "White wins by resignation. 1-0", "failure: refused 1 line")

	saved, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var results []string
	for g, err := range pgn.NewReader(strings.NewReader(string(saved))).All() {
		if results = append(results, g.Result); err != nil || len(g.Moves) != 3 {
			t.Errorf("%v in\n%s", err, saved)
		}
	}
	if !slices.Equal(results, []string{"*", "1-0"}) {
		t.Errorf("the file holds\n%s", saved)
	}
}

func TestRefusalsWithCardsNameTheirCause(t *testing.T) {
	wantAll(t, script(t, open(t, preset("deck"), game.White), "Nf3", "buy gold", "e5", "e4", "pawn d4", "c4", "cards"),
		"Hand: 3 copper, 2 pawn", "You hold no knight card.", "Gold costs 6, and you have 5.", "e5: no pawn of White's has that move.",
		"1. pawn d4", "Left: 1 action, 1 buy, 5 coins. Played: 2 pawn.", "You hold no pawn card.", "knight: Move a knight.", "Black owns: 3 copper, 2 pawn")
}

func TestAClockRunsOut(t *testing.T) {
	set, _ := preset("chess").With("clock", "1+0")
	s, now := open(t, set, game.Nobody, "e2e4", "a7a6", "a2a3"), time.Now()
	s.setup.Now = func() time.Time { return now.Add(61 * time.Second) }
	wantAll(t, script(t, s, "e5"), "Black   0:00", "White wins on time. 1-0")
}

func TestEveryActionCanBeTypedAsItIsShown(t *testing.T) {
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 1))
		s := open(t, rulestest.Random(r), game.Nobody)
		m := newScreen(t.Context(), s)
		for step := 0; step < 60 && !s.over(); step++ {
			s.uncover()
			v := s.view()
			o := v.Options[r.IntN(len(v.Options))]
			if _, err := s.enter(spell(o)); err != nil || s.view().Log[len(v.Log)].Action != o.Action {
				t.Fatalf("seed %d: %q does not play %s: %v", seed, spell(o), o.Action, err)
			}
			size := tea.WindowSizeMsg{Width: 20 + r.IntN(120), Height: 5 + r.IntN(50)}
			m.Update(size)
			if width, height := lipgloss.Size(m.View().Content); width > size.Width || height > size.Height {
				t.Fatalf("seed %d: the screen is %d by %d in a window of %v", seed, width, height, size)
			}
		}
	}
}

// press types keys, with \t for Tab and \n for Enter, and returns the screen's text.
func press(m *screen, keys string) string {
	for _, key := range keys {
		switch key {
		case '\t':
			m.Update(tea.KeyPressMsg{Code: tea.KeyTab})
		case '\n':
			m.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
		default:
			m.Update(tea.KeyPressMsg{Code: key, Text: string(key)})
		}
	}
	return ansi.Strip(m.View().Content)
}

func TestTabCompletes(t *testing.T) {
	for keys, want := range map[string]string{"Nf\t": "Nf3", "N\t\t": "Nc3", "nh\t": "Nh3", "res\t": "resign", "z\t": "z"} {
		m := newScreen(t.Context(), open(t, preset("chess"), game.Nobody))
		if press(m, keys); m.input.Value() != want {
			t.Errorf("%q gives %q, want %q", keys, m.input.Value(), want)
		}
	}
	wantAll(t, press(newScreen(t.Context(), open(t, preset("deck"), game.White)), "bu\tq\t\n"), "1. buy queen")
}

func TestACoverHidesEachHandFromTheOtherPerson(t *testing.T) {
	set := preset("deck")
	set.Deck.StartingDeck, set.Deck.HandSize = map[string]int{"rook": 1, "gold": 1}, 1
	m := newScreen(t.Context(), open(t, set, game.Nobody, "shuffle rook gold", "shuffle gold rook"))
	for _, step := range [][2]string{{"", ""}, {"pgn", ""}, {"\n", "rook"}, {"end\n", ""}, {"\n", "gold"}} {
		text := press(m, step[0])
		if _, card, _ := strings.Cut(text, "╭"); !strings.HasPrefix(card, step[1]) || (step[1] == "") != (card == "") {
			t.Errorf("after %q the hand should be %q:\n%s", step[0], step[1], text)
		}
		if covered := strings.Contains(text, "look away"); covered != (step[1] == "") || covered && strings.Contains(text, "buy") {
			t.Errorf("after %q:\n%s", step[0], text)
		}
	}
}

func TestAnAnswerToATakenBackMoveIsDropped(t *testing.T) {
	m := newScreen(t.Context(), open(t, preset("chess"), game.White))
	press(m, "e4\n")
	late := found{seq: m.searching, action: "e7e5"}
	press(m, "undo\nd4\n")
	if m.Update(late); len(m.session.view().Log) != 1 {
		t.Fatal("the late answer was played")
	}
	m.Update(found{seq: m.searching, action: "d7d5"})
	wantAll(t, press(m, ""), "1. d4      d5", "White to move.")
}

func TestADrawIsClaimedWithAMoveAndEitherSideResigns(t *testing.T) {
	set, _ := preset("chess").With("chess.claim_draws", "true")
	shuttle := strings.Fields("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1")
	wantAll(t, script(t, open(t, set, game.Nobody, shuttle...), "draw e5", "draw Ng8"), "so it was not played", "4... Ng8", "1/2-1/2")
	wantAll(t, script(t, open(t, set, game.Nobody), "resign Black"), "White wins by resignation")
	wantAll(t, script(t, open(t, set, game.White), "resign black"), "only for yourself")
}

func TestVariantsAreDrawnAndTyped(t *testing.T) {
	wantAll(t, script(t, open(t, preset("gardner"), game.Nobody), "a3", "board"), "5 r n b q k\n", "3 P . . . .\n", "  a b c d e\n")
	wantAll(t, script(t, open(t, preset("duck"), game.Nobody), "e4", "e5", "board"), "moves the duck", "5 . . . . * . . .")
	wantAll(t, script(t, open(t, preset("crazyhouse"), game.Nobody), "e4", "d5", "exd5", "a6", "board", "N@e4", "@e4"), "pocket P", "no knight in the pocket", "P@e4")
	wantAll(t, script(t, open(t, preset("marseillais"), game.Nobody), "e4", "e5", "board"), "Move 2 of 2")
	fog := script(t, open(t, preset("fog-of-war"), game.White), "a3", "board")
	wantAll(t, fog, "8 ? ? ? ? ? ? ? ?", "1... ?")
}
