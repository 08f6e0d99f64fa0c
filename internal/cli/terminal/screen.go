package terminal

import (
	"context"
	"io"
	"strings"
	"time"

	"charm.land/bubbles/v2/textinput"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

const (
	// pace is the least time that each of the computer's actions takes, so that the eye can follow a turn of several.
	pace      = 450 * time.Millisecond
	clockTick = 200 * time.Millisecond
)

// FullScreen plays on the terminal until the player leaves, and then prints the
// game to out, so that leaving by mistake loses no moves.
func FullScreen(ctx context.Context, s *Session, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newScreen(ctx, s)
	if _, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithOutput(out)).Run(); err != nil {
		return err
	}
	if m.failure != nil || s.table.Seq() == 0 {
		return m.failure
	}
	return s.writePGN(out)
}

// screen is the full screen's state, as bubbletea drives it.
type screen struct {
	ctx     context.Context
	session *Session
	failure error

	width, height int
	colours       bool

	input   textinput.Model
	choices []string // what Tab is going round
	choice  int
	message string

	reading bool
	page    viewport.Model

	// searching is the position that the computer is at work on, and cancelSearch stops it.
	searching    int
	cancelSearch context.CancelFunc
}

type (
	tick struct{}
	// found is the end of a search in position seq.
	found struct {
		seq    int
		hint   bool
		action string
		err    error
	}
)

func newScreen(ctx context.Context, s *Session) *screen {
	m := &screen{ctx: ctx, session: s, width: 80, height: 24, colours: true, searching: -1, cancelSearch: func() {}}
	m.input, m.page = textinput.New(), viewport.New()
	m.input.CharLimit = maxLine
	m.input.SetVirtualCursor(false)
	m.input.Focus()
	m.page.SoftWrap = true
	return m
}

func (m *screen) Init() tea.Cmd { return tea.Batch(m.promptComputer(), m.nextTick()) }

func (m *screen) nextTick() tea.Cmd {
	if m.session.setup.Rules.Clock == "" || m.session.over() {
		return nil
	}
	return tea.Tick(clockTick, func(time.Time) tea.Msg { return tick{} })
}

func (m *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = max(msg.Width, 20), max(msg.Height, 5)
		m.input.SetWidth(m.width - 3)
		m.page.SetWidth(m.width)
		m.page.SetHeight(m.height - 1)
	case tea.ColorProfileMsg:
		m.colours = msg.Profile >= colorprofile.ANSI256
	case tick:
		cmd = m.nextTick()
	case found:
		cmd = m.use(msg)
	case tea.KeyPressMsg:
		cmd = m.press(msg)
	case tea.PasteMsg:
		if !m.reading && !m.session.covered() {
			m.input, cmd = m.input.Update(msg)
		}
	}
	return m, tea.Batch(cmd, m.promptComputer())
}

func (m *screen) press(key tea.KeyPressMsg) (cmd tea.Cmd) {
	switch name := key.String(); {
	case name == "ctrl+c", name == "ctrl+d" && m.input.Value() == "":
		return tea.Quit
	case name == "ctrl+z":
		return tea.Suspend
	case m.reading && (name == "enter" || name == "esc" || name == "q"):
		m.reading = false
	case m.reading:
		m.page, cmd = m.page.Update(key)
	case m.session.covered():
		if name == "enter" {
			m.session.uncover()
		}
	case name == "tab":
		m.complete(1)
	case name == "shift+tab":
		m.complete(-1)
	case name == "enter":
		return m.submit()
	case name == "esc":
		m.setInput("")
		m.choices, m.message = nil, ""
	default:
		m.input, cmd = m.input.Update(key)
		m.choices = nil
	}
	return cmd
}

func (m *screen) setInput(text string) {
	m.input.SetValue(text)
	m.input.CursorEnd()
}

// complete takes the only completion, or goes round them when there are several.
func (m *screen) complete(step int) {
	if len(m.choices) < 2 {
		m.choices, m.choice = completions(m.session.view(), m.input.Value()), min(0, -step)
	}
	if n := len(m.choices); n > 0 {
		m.choice = (m.choice + step + n) % n
		m.setInput(m.choices[m.choice])
	}
}

func (m *screen) submit() tea.Cmd {
	line := m.input.Value()
	if len(m.choices) > 1 && strings.HasSuffix(line, " ") { // a first word is chosen, and more must follow
		m.choices = nil
		return nil
	}
	answer, err := m.session.enter(line)
	m.setInput("")
	m.choices, m.message = nil, answer.note
	switch {
	case err != nil:
		m.message = mistake.Render(sentence(err))
	case answer.quit:
		return tea.Quit
	case answer.page != "":
		m.reading = true
		m.page.SetContent(answer.page)
		m.page.GotoTop()
	case answer.hint != nil:
		m.message = "Thinking…"
		return m.search(answer.hint, true)
	}
	return nil
}

// promptComputer sets the computer to work if it is to act, and stops a search that the game has overtaken.
func (m *screen) promptComputer() tea.Cmd {
	t := m.session.table
	if m.searching == t.Seq() && !m.session.over() {
		return nil
	}
	m.cancelSearch()
	if level := t.ComputerToAct(); level > 0 {
		return m.search(m.session.think(level), false)
	}
	return nil
}

func (m *screen) search(think search, hint bool) tea.Cmd {
	m.cancelSearch()
	ctx, cancel := context.WithCancel(m.ctx)
	seq, pause := m.session.table.Seq(), pace
	if hint || m.session.setup.Rules.Clock != "" { // its own time is too dear
		pause = 0
	}
	m.searching, m.cancelSearch = seq, cancel
	return func() tea.Msg {
		earliest := time.After(pause)
		action, err := think(ctx)
		<-earliest
		if ctx.Err() != nil {
			return nil
		}
		return found{seq, hint, action, err}
	}
}

func (m *screen) use(f found) tea.Cmd {
	s := m.session
	switch {
	case f.seq != s.table.Seq() || s.over():
	case f.err != nil:
		m.failure = f.err
	case f.hint:
		m.message = s.sayHint(f.action)
	default:
		m.failure = s.playComputers(f.action)
	}
	if m.failure != nil {
		return tea.Quit
	}
	return nil
}
