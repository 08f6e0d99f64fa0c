package match

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// A process is a running program that reads and writes lines.
type process struct {
	command *exec.Cmd
	in      io.WriteCloser
	lines   chan string // closed when its output ends
	ended   chan struct{}
}

func startProcess(args []string) (*process, error) {
	command := exec.Command(args[0], args[1:]...)
	in, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &process{command, in, make(chan string, 256), make(chan struct{})}
	go func() {
		defer close(p.lines)
		for lines := bufio.NewScanner(out); lines.Scan(); {
			select {
			case p.lines <- lines.Text():
			case <-p.ended: // nobody listens any more
			}
		}
	}()
	return p, nil
}

// send ignores a failure to write: it shows as the lack of an answer.
func (p *process) send(text string) { _, _ = io.WriteString(p.in, text+"\n") }

// ask sends text, and returns the words of the first line that starts with
// reply. It shows the lines before that to meanwhile, if that is not nil.
func (p *process) ask(ctx context.Context, text, reply string, timeout time.Duration, meanwhile func([]string)) ([]string, error) {
	p.send(text)
	expired := time.After(timeout)
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-expired:
			return nil, fmt.Errorf("it did not say %s within %v", reply, timeout)
		case line, open := <-p.lines:
			switch words := strings.Fields(line); {
			case !open:
				return nil, fmt.Errorf("it ended without saying %s", reply)
			case len(words) == 0:
			case words[0] == reply:
				return words, nil
			case meanwhile != nil:
				meanwhile(words)
			}
		}
	}
}

// end asks the program to quit, and kills it if it does not.
func (p *process) end() {
	kill := time.AfterFunc(time.Second, func() { _ = p.command.Process.Kill() })
	defer kill.Stop()
	p.send("quit")
	p.in.Close()
	close(p.ended)
	_ = p.command.Wait() // how it exits no longer matters
}
