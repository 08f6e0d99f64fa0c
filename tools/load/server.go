package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// server is the process under load.
type server struct {
	*exec.Cmd
	url string
}

func (p plan) startServer() (*server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	// Every player has the same address here, so the limits for one client are lifted.
	const lifted = "1000000"
	cmd := exec.Command(self, "serve", "--listen", "127.0.0.1:0", "--db", p.db,
		"--max-rate", lifted, "--max-new-games", lifted, "--max-client-sockets", lifted)
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	url := regexp.MustCompile(`http://\S+`).FindString(line)
	if url == "" {
		return nil, fmt.Errorf("the server did not start: %w", cmd.Wait())
	}
	return &server{cmd, url}, nil
}

func (s *server) stop() error {
	if s.Process.Signal(os.Interrupt) != nil {
		return s.Process.Kill()
	}
	return s.Wait()
}

// figure adds up the numbers that a pattern picks from one of a process's files in /proc.
func figure(pid int, file, pattern string) (sum float64) {
	text, _ := os.ReadFile(filepath.Join("/proc", strconv.Itoa(pid), file))
	if match := regexp.MustCompile(pattern).FindSubmatch(text); match != nil {
		for field := range strings.FieldsSeq(string(match[1])) {
			number, _ := strconv.ParseFloat(field, 64)
			sum += number
		}
	}
	return sum
}

func peakMegabytes(pid int) float64 { return figure(pid, "status", `VmHWM:\s*(\d+)`) * 1024 / 1e6 }

// tick is the microseconds in /proc's unit of processor time.
const tick = 10_000

// cpuMicros is user and system time.
func cpuMicros(pid int) float64 { return figure(pid, "stat", `\) (?:\S+ ){11}(\d+ \d+)`) * tick }

// postgresMicros is the processor time of every PostgreSQL process on this machine, and of their children that have ended.
func postgresMicros() (sum float64) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			sum += figure(pid, "stat", `\(postgres\) (?:\S+ ){11}(\d+ \d+ \d+ \d+)`) * tick
		}
	}
	return sum
}
