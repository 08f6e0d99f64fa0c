package terminal

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
)

const (
	// The rows of the two players, the board's files and the margins.
	frameRows = 5
	// The rows under the cards: the status, a message, the prompt and two of completions.
	footRows       = 5
	completionRows = 2
	// A hand, and the lines about it.
	handRows = cardHeight + 4

	bigSquare = 3
	bigWidth  = 100
)

// View lays the screen out so that the board never moves.
func (m *screen) View() tea.View {
	view := tea.View{AltScreen: true, WindowTitle: "Houserook"}
	if m.reading {
		view.Content = m.page.View() + "\n" + faint.Render("↑ ↓ and Space scroll. Enter goes back to the game.")
		return view
	}
	v := m.session.view()
	top, foot := strings.Split(m.drawTable(v), "\n"), m.drawFoot(v)
	if v.Cards != nil {
		room := max(0, m.height-len(top)-len(foot))
		notes := slices.Concat(turnLines(v), boardNotes(v))
		cards := slices.Concat(strings.Split(drawHand(v, m.width, room-min(2, len(notes))), "\n"), notes, make([]string, handRows))
		top = append(top, cards[:min(room, max(handRows, len(cards)-handRows))]...)
	}
	// On a screen that is too short the top of the table gives way to the prompt.
	lines := slices.Concat(top, foot)
	lines = lines[max(0, min(len(lines)-m.height, len(top))):]
	view.Content = clip(strings.Join(lines, "\n"), m.width)
	if !m.session.covered() {
		view.Cursor = m.input.Cursor()
		view.Cursor.Y = len(lines) - completionRows - 1
	}
	return view
}

func (m *screen) drawTable(v *table.View) string {
	flipped, square, cards := m.session.flipped, 1, 0
	if v.Cards != nil {
		cards = handRows
	}
	if m.height >= 8*bigSquare+frameRows+cards+footRows && m.width >= bigWidth {
		square = bigSquare
	}
	panels := []string{letterBoard(v, flipped), "   "}
	if m.colours {
		panels[0] = colourBoard(v, flipped, square)
	}
	far, near := game.Black, game.White
	if flipped {
		far, near = near, far
	}
	// The margins make room beside the board for the ten piles and their heading.
	panels[0] = "\n" + panels[0] + "\n"
	height := lipgloss.Height(panels[0])
	if v.Cards != nil {
		panels = append(panels, drawSupply(v, height))
	}
	moves := history(v, m.width-lipgloss.Width(lipgloss.JoinHorizontal(lipgloss.Top, panels...)))
	panels = append(panels, strings.Join(moves[max(0, len(moves)-height):], "\n"))
	return strings.Join([]string{drawPlayer(v, far), lipgloss.JoinHorizontal(lipgloss.Top, panels...), drawPlayer(v, near)}, "\n")
}

func drawPlayer(v *table.View, seat game.Seat) string {
	if v.ToAct == seat {
		return bold.Render("▸ " + playerLine(v, seat))
	}
	return "  " + playerLine(v, seat)
}

func (m *screen) drawFoot(v *table.View) []string {
	if m.session.covered() {
		return []string{bold.Render(coverText(m.session)), "", "", "", ""}
	}
	message := m.message
	switch {
	case message != "":
	case v.Status == table.Over:
		message = faint.Render("Type save FILE to keep the game, or quit.")
	default:
		message = faint.Render(m.session.book.Title + ". Tab completes; type help for more.")
	}
	asked := []string{status(v)}
	if v.Phase == game.PhaseChoice { // a card's question can be long, and must be read whole
		asked = strings.Split(lipgloss.Wrap(asked[0], max(1, m.width), ""), "\n")
		asked = asked[:min(len(asked), max(1, m.height-footRows+1))]
	}
	for i := range asked {
		asked[i] = bold.Render(asked[i])
	}
	return slices.Concat(asked, []string{message, m.input.View()}, m.drawCompletions(v))
}

// drawCompletions shows the last word of each, in the rows around the one that Tab has reached.
func (m *screen) drawCompletions(v *table.View) []string {
	choices, chosen := m.choices, m.choice
	if len(choices) < 2 {
		choices, chosen = completions(v, m.input.Value()), -1
	}
	rows, first := []string{""}, 0
	for i, choice := range choices {
		word, style := choice[strings.LastIndexByte(strings.TrimSuffix(choice, " "), ' ')+1:], faint
		if strings.HasSuffix(word, " ") {
			word = strings.TrimSuffix(word, " ") + "…"
		}
		if lipgloss.Width(rows[len(rows)-1]+word)+2 > m.width {
			rows = append(rows, "")
		}
		if i == chosen {
			style, first = lipgloss.NewStyle().Reverse(true), max(0, len(rows)-completionRows)
		}
		rows[len(rows)-1] += "  " + style.Render(word)
	}
	return append(rows[first:], make([]string, completionRows)...)[:completionRows]
}
