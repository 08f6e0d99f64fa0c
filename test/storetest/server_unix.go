//go:build unix

package storetest

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// nobody is the user that runs PostgreSQL for root, which it refuses.
const nobody = 65534

// Server is a PostgreSQL server on loopback that one test may stop and start.
type Server struct {
	t           testing.TB
	bin, folder string
	password    string
	// Address is its host and port.
	Address string
}

// StartServer makes a server with the programs of the one that [Setting] names, or skips the test.
func StartServer(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, password: rand.Text()}
	Exec(t, serverURL(t), `SELECT setting FROM pg_config WHERE name = 'BINDIR'`, &s.bin)
	if _, err := os.Stat(filepath.Join(s.bin, "initdb")); err != nil {
		t.Skip("this test starts a PostgreSQL server of its own, and cannot:", err)
	}
	var err error
	s.folder, err = os.MkdirTemp("", "postgres") // another user could not reach t.TempDir
	s.check(err)
	t.Cleanup(func() {
		_ = s.command("pg_ctl", "stop", "-m", "immediate").Run() // it may be stopped already
		s.check(os.RemoveAll(s.folder))
	})
	if os.Getuid() == 0 {
		s.check(os.Chown(s.folder, nobody, nobody))
	}
	s.check(os.WriteFile(filepath.Join(s.folder, "password"), []byte(s.password), 0o644)) //nolint:gosec // the folder keeps others out
	s.run("initdb", "-U", "houserook", "-A", "scram-sha-256", "--pwfile", "password", "-E", "UTF8", "--locale", "C", "--no-sync")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	s.Address = free.Addr().String()
	s.check(free.Close())
	s.Start()
	return s
}

// URL returns the URL of its one database, as reached at an address: its own, or a relay's.
func (s *Server) URL(address string) string {
	return fmt.Sprintf("postgres://houserook:%s@%s/postgres?sslmode=disable", s.password, address)
}

// Start returns once the server takes connections.
func (s *Server) Start() {
	_, port, _ := net.SplitHostPort(s.Address)
	s.run("pg_ctl", "start", "-l", "log", "-o", "-h 127.0.0.1 -k '' -p "+port)
}

// Stop returns once the server has gone. The mode is pg_ctl's: "fast", or "immediate" for a crash.
func (s *Server) Stop(mode string) { s.run("pg_ctl", "stop", "-m", mode) }

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, program), append([]string{"-D", "data"}, args...)...)
	cmd.Dir = s.folder
	if os.Getuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd
}

func (s *Server) run(program string, args ...string) {
	s.t.Helper()
	if said, err := s.command(program, args...).CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(s.folder, "log"))
		s.t.Fatalf("%s: %v\n%s%s", program, err, said, log)
	}
}

func (s *Server) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
