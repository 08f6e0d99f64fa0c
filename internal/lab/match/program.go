package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/core/board"
)

const (
	greetingTimeout = 20 * time.Second
	// lateTimeout is how long past its time a program may answer and count as late, not hung.
	lateTimeout = 5 * time.Second
	// untimedTimeout is for a move that is limited only by nodes or depth.
	untimedTimeout = 10 * time.Minute

	mateScore = 30_000
)

// A program is another engine, spoken to by UCI. After a crash it is started again for the next game.
type program struct {
	entrant *Entrant
	match   *Match
	process *process
}

func (p *program) newGame(ctx context.Context, _ uint64) error {
	if p.process != nil && p.reset(ctx) == nil {
		return nil
	}
	p.close()
	if err := p.launch(ctx); err != nil {
		return err
	}
	return p.reset(ctx)
}

func (p *program) reset(ctx context.Context) error {
	_, err := p.process.ask(ctx, "ucinewgame\nisready", "readyok", greetingTimeout, nil)
	return err
}

func (p *program) launch(ctx context.Context) error {
	needed, err := p.match.variantOptions()
	if slices.ContainsFunc(p.entrant.options, func(option [2]string) bool { return strings.EqualFold(option[0], "UCI_Variant") }) {
		needed = nil // whoever named it knows the program's name for the rules
	} else if err != nil {
		return err
	}
	if p.process, err = startProcess(p.entrant.command); err != nil {
		return err
	}
	offered := map[string]string{}
	_, err = p.process.ask(ctx, "uci", "uciok", greetingTimeout, func(words []string) {
		if end := slices.Index(words, "type"); end > 2 && words[0] == "option" {
			offered[strings.ToLower(strings.Join(words[2:end], " "))] = strings.Join(words[end:], " ") + " "
		}
	})
	if err != nil {
		return err
	}

	// Unless told otherwise, a program gets one thread and no book of its own.
	fair := slices.DeleteFunc([][2]string{{"Threads", "1"}, {"OwnBook", "false"}, {"Ponder", "false"}},
		func(option [2]string) bool { return offered[strings.ToLower(option[0])] == "" })
	for _, option := range slices.Concat(fair, needed, p.entrant.options) {
		name, value := option[0], option[1]
		declaration := strings.ToLower(offered[strings.ToLower(name)])
		if declaration == "" {
			return fmt.Errorf("it has no option %q", name)
		}
		if strings.HasPrefix(declaration, "type combo") && !strings.Contains(declaration, "var "+strings.ToLower(value)+" ") {
			return fmt.Errorf("its option %q can't be %q", name, value)
		}
		p.process.send(fmt.Sprintf("setoption name %s value %s", name, value))
	}
	return nil
}

// variantOptions returns the options that tell a program the rules.
func (m *Match) variantOptions() ([][2]string, error) {
	v, e := m.Variant, m.Endings
	if m.UCIVariant != "" && m.UCIVariant != "chess" && !v.Chess960 {
		return [][2]string{{"UCI_Variant", m.UCIVariant}}, nil
	}
	var options [][2]string
	known, knownEndings := board.Chess(), board.StandardEndings
	if v.Advanced {
		known, knownEndings.Material = board.AdvancedChess(), board.AnyPiece
		options = append(options, [2]string{"UCI_Variant", "advanced"})
	}
	if v.Chess960 {
		known.Chess960 = true
		options = append(options, [2]string{"UCI_Chess960", "true"})
	}
	known.NoCastling, knownEndings.ClaimDraws = v.NoCastling, e.ClaimDraws // neither needs telling
	if v != known || e != knownEndings {
		return nil, errors.New("UCI can't tell a program these house rules; if it knows them by a name, give it ,UCI_Variant=NAME")
	}
	return options, nil
}

func (p *program) move(ctx context.Context, t *turn) (a answer, err error) {
	command, timeout := goCommand(p.match.Limits, t)
	words, err := p.process.ask(ctx, positionCommand(t.game)+"\n"+command, "bestmove", timeout, a.readInfo)
	if err != nil {
		p.close()
		return a, errGone
	}
	var legal bool
	if len(words) > 1 {
		a.move, legal = t.Position.FindUCI(words[1])
	}
	if !legal {
		return a, errIllegal
	}
	return a, nil
}

func positionCommand(g *Game) string {
	p := g.Start
	words := []string{"position fen", p.EngineFEN()}
	if len(g.Moves) > 0 {
		words = append(words, "moves")
	}
	for _, m := range g.Moves {
		words = append(words, p.UCI(m))
		p.Play(m)
	}
	return strings.Join(words, " ")
}

func goCommand(limits Limits, t *turn) (command string, timeout time.Duration) {
	command, timeout = "go", untimedTimeout
	if limits.Depth > 0 {
		command += fmt.Sprint(" depth ", limits.Depth)
	}
	if limits.Nodes > 0 {
		command += fmt.Sprint(" nodes ", limits.Nodes)
	}
	if limits.MoveTime > 0 {
		command += fmt.Sprint(" movetime ", max(limits.MoveTime.Milliseconds(), 1))
		timeout = limits.MoveTime + lateTimeout
	}
	if limits.Time > 0 {
		command += fmt.Sprintf(" wtime %d btime %d winc %[3]d binc %[3]d",
			max(t.clocks[board.White].Milliseconds(), 1), max(t.clocks[board.Black].Milliseconds(), 1), limits.Increment.Milliseconds())
		timeout = t.clocks[t.Position.Turn()] + lateTimeout
	}
	return command, timeout
}

// readInfo takes the score, depth and nodes from an info line about the best move.
func (a *answer) readInfo(words []string) {
	after := func(word string) (int, bool) {
		i := slices.Index(words, word)
		if i < 0 || i+1 == len(words) {
			return 0, false
		}
		n, err := strconv.Atoi(words[i+1])
		return n, err == nil
	}
	if line, _ := after("multipv"); words[0] != "info" || line > 1 || slices.Contains(words, "string") {
		return
	}
	if depth, ok := after("depth"); ok {
		a.depth = depth
	}
	if nodes, ok := after("nodes"); ok {
		a.nodes = int64(nodes)
	}
	if score, ok := after("cp"); ok {
		a.score, a.scored = score, true
	} else if moves, ok := after("mate"); ok {
		a.score, a.scored = mateScore, true
		if moves <= 0 {
			a.score = -mateScore
		}
	}
}

func (p *program) close() {
	if p.process != nil {
		p.process.end()
		p.process = nil
	}
}
