package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/houserook/houserook/internal/text/message"
)

// MarshalJSON writes the whole rule set: every key of the tables that its base
// uses, so that it means the same whatever the defaults are when it is read.
func (s Set) MarshalJSON() ([]byte, error) {
	type fields Set
	s.Chess.Start = s.spelledOutStart(false)
	s.Chess.Holes = append([]string{}, s.Chess.Holes...)
	if !s.Base.HasRanks() {
		s.Advanced, s.Ranks = Advanced{}, nil
	} else if s.Advanced.Ranks == nil {
		s.Advanced.Ranks = []string{}
	}
	if !s.Base.HasDeck() {
		s.Deck = Deck{}
	}
	return json.Marshal(fields(s))
}

// UnmarshalJSON is [ParseJSON] for a rule set that was stored. It differs in one
// thing: a start that leaves out the castling rights has none.
func (s *Set) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	set, err := parseJSON(data, true)
	if err == nil {
		*s = set
	}
	return err
}

// ParseJSON reads a rule set out of a request: an object that names a base and any
// keys that differ from it, or a string with a preset's name or a share link.
// The set that it returns is valid, and the error is of type [Problems].
func ParseJSON(data []byte) (Set, error) { return parseJSON(data, false) }

func parseJSON(data []byte, stored bool) (Set, error) {
	if len(data) > MaxFileSize {
		return Set{}, tooLarge()
	}
	if !utf8.Valid(data) {
		return Set{}, problemAt(0, message.New("rules.not-text"))
	}
	var name string
	if json.Unmarshal(data, &name) == nil {
		return presetOrLink(name)
	}
	doc, err := readJSON(data)
	if err != nil {
		return Set{}, err
	}
	doc.lines = nil // they would count from the middle of some larger text
	doc.stored = stored
	return doc.resolve()
}

// jsonReader builds a document from tokens, as encoding/json alone gives no
// lines and lets the second of two equal keys win.
type jsonReader struct {
	*json.Decoder
	data  []byte
	lines map[string]int
}

// maxDepth leaves room for effects that nest too deep, which get a message of their own.
const maxDepth = 24

func readJSON(data []byte) (document, error) {
	r := jsonReader{json.NewDecoder(bytes.NewReader(data)), data, map[string]int{}}
	value, err := r.value("", 0)
	if err == nil {
		if _, more := r.Token(); !errors.Is(more, io.EOF) {
			err = message.New("rules.json-more")
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = message.New("rules.json-short")
	}
	if rest := bytes.TrimLeft(data[r.InputOffset():], ", \t\r\n"); err != nil && len(rest) > 0 && strings.IndexByte("}]/#", rest[0]) >= 0 {
		err = message.New("rules.json-comment", "Cause", err, "Advice", message.New("rules.strict-json"))
	}
	if err != nil {
		return document{}, problemAt(r.line(), message.New("rules.not-json", "Cause", err))
	}
	root, ok := value.(map[string]any)
	if !ok {
		return document{}, problemAt(0, message.New("rules.not-an-object", "Value", show(value)))
	}
	return document{root: root, lines: r.lines}, nil
}

func (r jsonReader) line() int { return lineAt(r.data, int(r.InputOffset())) }

func (r jsonReader) value(path string, depth int) (any, error) {
	token, err := r.Token()
	open, nests := token.(json.Delim)
	if err != nil || !nests {
		return token, err
	}
	if depth == maxDepth {
		return nil, message.New("rules.json-deep", "Most", maxDepth)
	}
	table, list := map[string]any{}, []any{}
	for r.More() {
		name := ""
		if open == '{' {
			if token, err = r.Token(); err != nil {
				return nil, err
			}
			name, _ = token.(string)
			if _, twice := table[name]; twice {
				return nil, message.New("values.twice", "Name", quote(name))
			}
			r.lines[join(path, name)] = r.line()
		}
		item, err := r.value(join(path, name), depth+1)
		if err != nil {
			return nil, err
		}
		table[name], list = item, append(list, item)
	}
	if _, err := r.Token(); err != nil {
		return nil, err
	}
	if open == '[' {
		return list, nil
	}
	return table, nil
}
