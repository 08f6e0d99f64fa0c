package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/rules"
)

// maxRequestLine is room for the longest game that the rules allow, many times over.
const maxRequestLine = 16 << 20

var errLongLine = fmt.Errorf("the line is longer than %d MB", maxRequestLine>>20)

// filter answers each line of in with one line of JSON, written at once. A bad
// line gets {"error": …}, and a blank one nothing.
func filter(in io.Reader, out io.Writer, answer func(line []byte) (any, error)) error {
	lines := bufio.NewReader(plain.Reader(in))
	replies := json.NewEncoder(out)
	replies.SetEscapeHTML(false)
	for {
		line, err := readLine(lines)
		var reply any
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, errLongLine):
			return err
		case err == nil && len(bytes.TrimSpace(line)) == 0:
			continue
		case err == nil:
			reply, err = answer(line)
		}
		if err != nil {
			reply = map[string]string{"error": err.Error()}
		}
		if err := replies.Encode(reply); err != nil {
			return err
		}
	}
}

// readLine skips over the rest of a line that is too long, without keeping it.
func readLine(r *bufio.Reader) ([]byte, error) {
	var line []byte
	for more := true; more; {
		part, isPrefix, err := r.ReadLine()
		if err != nil && len(line) == 0 {
			return nil, err
		}
		if more = isPrefix; len(line) <= maxRequestLine {
			line = append(line, part...)
		}
	}
	if len(line) > maxRequestLine {
		return nil, errLongLine
	}
	return line, nil
}

// gameRequest is the part of a request that names a game.
type gameRequest struct {
	Rules   json.RawMessage `json:"rules"`
	Actions []string        `json:"actions"`

	// These are likely slips. Ignored, as other fields are, they would get an answer for another game.
	FEN, Moves, Rule, Action json.RawMessage
}

func (r gameRequest) slip() error {
	switch {
	case r.FEN != nil:
		return errors.New(`a request has no field "fen": give the position as "rules": {"chess": {"start": FEN}}`)
	case r.Moves != nil:
		return errors.New(`a request has no field "moves": call it "actions"`)
	case r.Action != nil:
		return errors.New(`a request has no field "action": give a list, as "actions"`)
	case r.Rule != nil:
		return errors.New(`a request has no field "rule": call it "rules"`)
	default:
		return nil
	}
}

func decodeRequest(line []byte, request any) error {
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return errors.New(`a request is a JSON object on one line, such as {"rules": {"base": "chess"}, "actions": ["e2e4"]}`)
	}
	err := json.Unmarshal(line, request)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the request has the wrong kind of value, %s, at byte %d: actions is a list of texts, and level and seed are whole numbers", wrong.Value, wrong.Offset)
	}
	if err != nil {
		return fmt.Errorf("the request is not JSON: %w", err)
	}
	return nil
}

func (r gameRequest) replay() (*game.Game, error) {
	if err := r.slip(); err != nil {
		return nil, err
	}
	set := rules.Default(rules.BaseChess)
	var name string
	var err error
	switch {
	case len(r.Rules) == 0 || string(r.Rules) == "null":
	case string(r.Rules) == `"-"`:
		err = errors.New("standard input holds the requests, so it can't hold a rule file too")
	case json.Unmarshal(r.Rules, &name) == nil:
		set, err = loadRules(name)
	default:
		set, err = rules.ParseJSON(r.Rules)
	}
	if err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	return game.Replay(set, r.Actions)
}
