package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/pprof"

	"github.com/houserook/houserook/internal/cli"
)

const profileSetting = "LOAD_PROFILE"

// beServer is houserook serve, with profiles if they were asked for.
func beServer() int {
	folder := os.Getenv(profileSetting)
	if folder == "" {
		return cli.Main()
	}
	cpu, cpuErr := os.Create(filepath.Join(folder, "cpu.prof"))
	heap, heapErr := os.Create(filepath.Join(folder, "heap.prof"))
	if err := errors.Join(cpuErr, heapErr, pprof.StartCPUProfile(cpu)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer pprof.StopCPUProfile()
	defer pprof.WriteHeapProfile(heap) //nolint:errcheck // pprof will say if the file is bad
	return cli.Main()
}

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
	cmd.Env, cmd.Stderr = append(os.Environ(), profileSetting+"="+p.profile), os.Stderr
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
