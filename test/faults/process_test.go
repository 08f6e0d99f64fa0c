//go:build unix

package faults

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/houserook/houserook/internal/cli"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

// The test binary is also houserook, when this is set.
const beHouserook = "FAULTS_BE_HOUSEROOK=1"

func TestMain(m *testing.M) {
	if os.Getenv("FAULTS_BE_HOUSEROOK") != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

// process is a running houserook.
type process struct {
	*exec.Cmd
	url    string
	stderr bytes.Buffer // to be read once it has ended
	client *http.Client
}

func houserook(t *testing.T, environment []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append([]string{beHouserook}, environment...)
	return cmd
}

// launch returns once the process has printed its address.
func launch(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{Cmd: cmd, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
	cmd.Stderr = &p.stderr
	out, err := cmd.StdoutPipe()
	expect.OK(t, err)
	expect.OK(t, cmd.Start())
	t.Cleanup(p.kill)
	line, _ := bufio.NewReader(out).ReadString('\n')
	if p.url = regexp.MustCompile(`http://\S+`).FindString(line); p.url == "" {
		t.Fatal("the server did not start:", cmd.Wait(), &p.stderr)
	}
	return p
}

func serve(t *testing.T, db string) *process {
	t.Helper()
	return launch(t, houserook(t, []string{"HOUSEROOK_MAX_RATE=100000"}, "serve", "--listen", "127.0.0.1:0", "--db", db))
}

func (p *process) kill() {
	_, _ = p.Process.Kill(), p.Wait() // it may have ended already
	p.client.CloseIdleConnections()
}

// call returns a *api.Problem if the server refused, and another error if it did not answer.
func (p *process) call(method, path, token string, body, result any) error {
	return p.request(method, "/games"+path, token, body, result)
}

// request is call for any route.
func (p *process) request(method, path, token string, body, result any) error {
	encoded, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequest(method, p.url+"/api/v1"+path, bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	reply, err := p.client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	content, err := io.ReadAll(reply.Body)
	if err != nil {
		return err
	}
	if reply.StatusCode == http.StatusOK {
		return json.Unmarshal(content, result)
	}
	var problem api.Problem
	if json.Unmarshal(content, &problem) != nil {
		return fmt.Errorf("status %d: %s", reply.StatusCode, content)
	}
	return &problem
}
