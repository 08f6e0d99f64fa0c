package rules

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"github.com/houserook/houserook/internal/text/message"
)

// maxCodeBody is twice the body of the largest valid rule set.
const maxCodeBody = 128 << 10

var codeRun = regexp.MustCompile(`[a-z0-9]+`)

// ParseLink reads a share link, from any server, or its code alone. Spaces,
// line breaks, brackets and punctuation that it picked up on the way don't
// matter, nor does letter case; a damaged or cut-off code is refused. The set
// that it returns is valid, and the error is of type [Problems].
func ParseLink(link string) (Set, error) {
	if len(link) > MaxFileSize {
		return Set{}, tooLarge()
	}
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	link = strings.ToLower(link)
	// A space may end the code, or may be where a mail program wrapped it.
	if s, err := parseCodeIn(link); err == nil {
		return s, nil
	}
	return parseCodeIn(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' {
			return -1
		}
		return r
	}, link))
}

func parseCodeIn(link string) (Set, error) {
	switch at := strings.LastIndex(link, "/r/"); {
	case at >= 0:
		link = link[at+len("/r/"):]
	case strings.Contains(link, "/s/"):
		return Set{}, problemAt(0, message.New("rules.short-link"))
	case strings.Contains(link, "://"):
		return Set{}, problemAt(0, message.New("rules.not-a-link"))
	}
	code := codeRun.FindString(link)
	if code != "" && code[0] >= '2' && code[0] <= '9' {
		return Set{}, tooNew()
	}
	text, ok := strings.CutPrefix(code, codeVersion)
	data, err := codeAlphabet.DecodeString(text)
	const checksumSize = 4
	if !ok || err != nil || len(data) <= checksumSize {
		return Set{}, damaged()
	}
	// Sealing again checks the checksum, and also the spare bits of the last character.
	if data = data[:len(data)-checksumSize]; seal(data) != code {
		return Set{}, damaged()
	}
	doc, err := readCode(data[0], data[1:])
	if err != nil {
		return Set{}, err
	}
	return doc.resolve()
}

func damaged() error {
	return problemAt(0, message.New("rules.link-damaged"))
}

func tooNew() error {
	return problemAt(0, message.New("rules.link-newer"))
}

// readCode returns a document with every key of the code's version.
func readCode(header byte, body []byte) (document, error) {
	if header&deflated != 0 {
		var err error
		packed := flate.NewReaderDict(bytes.NewReader(body), []byte(codeDictionary))
		if body, err = io.ReadAll(io.LimitReader(packed, maxCodeBody+1)); err != nil {
			return document{}, damaged()
		}
	}
	if len(body) > maxCodeBody {
		return document{}, problemAt(0, message.New("rules.link-large", "Most", maxCodeBody>>10))
	}
	if int(header&^deflated) >= len(codeBases) {
		return document{}, tooNew()
	}
	base := codeBases[header&^deflated]

	r := codeReader{rest: body}
	given, named := map[string]any{}, map[byte]map[string]any{cardEntry: {}, pieceEntry: {}, rankEntry: {}}
	tables := map[byte]codeTable{}
	for _, table := range codeTables {
		tables[table.mark] = table
		for name := range table.standard {
			named[table.mark][name] = r.named(table, name, 0)
		}
	}
	for len(r.rest) > 0 {
		table, ok := tables[r.rest[0]]
		if !ok {
			r.entry(codeKeys, given)
			continue
		}
		r.rest = r.rest[1:]
		name := r.text()
		named[table.mark][name] = r.named(table, name, r.count())
	}
	if r.err != nil {
		return document{}, r.err
	}

	root := map[string]any{"base": string(base), "chess": map[string]any{}, "pieces": named[pieceEntry]}
	if base.HasRanks() {
		root["advanced"], root["ranks"] = map[string]any{}, named[rankEntry]
	}
	if base.HasDeck() {
		root["deck"] = map[string]any{"cards": named[cardEntry]}
	}
	for _, k := range codeKeys {
		if table, name, nested := strings.Cut(k.path, "."); !nested {
			root[k.path] = k.absentIn(given)
		} else if values, used := root[table].(map[string]any); used {
			values[name] = k.absentIn(given)
		}
	}
	return document{root: root, stored: true}, nil
}

// codeReader takes a body apart. After an error, it has nothing more to give.
type codeReader struct {
	rest []byte
	err  error
}

func (r *codeReader) fail(err error) {
	if r.rest = nil; r.err == nil {
		r.err = err
	}
}

func (r *codeReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > 1<<30 {
		r.fail(damaged())
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// count reads how many items follow, which is never more than the bytes left.
func (r *codeReader) count() int {
	n := r.number()
	if n > len(r.rest) {
		r.fail(damaged())
		return 0
	}
	return n
}

func (r *codeReader) text() string {
	switch n := r.number(); {
	case n < len(codeWords):
		return codeWords[n]
	case n < firstLength:
		r.fail(tooNew())
	case n-firstLength > len(r.rest):
		r.fail(damaged())
	default:
		text := string(r.rest[:n-firstLength])
		r.rest = r.rest[len(text):]
		return text
	}
	return ""
}

// named reads a card, a piece or a rank, of so many entries.
func (r *codeReader) named(table codeTable, name string, entries int) map[string]any {
	values := map[string]any{}
	for _, k := range table.keys {
		values[k.path] = k.absentIn(table.standard[name])
	}
	for range entries {
		r.entry(table.keys, values)
	}
	return values
}

func (r *codeReader) entry(keys []codeKey, into map[string]any) {
	if len(r.rest) == 0 {
		r.fail(damaged())
		return
	}
	number := int(r.rest[0])
	if r.rest = r.rest[1:]; number >= len(keys) {
		r.fail(tooNew())
		return
	}
	k := keys[number]
	switch k.absent.(type) {
	case bool:
		into[k.path] = r.number() != 0
	case int:
		into[k.path] = r.number()
	case string:
		into[k.path] = r.text()
	case []string:
		list := []string{}
		for range r.count() {
			list = append(list, r.text())
		}
		into[k.path] = list
	case []int:
		list := []int{}
		for range r.count() {
			list = append(list, r.number())
		}
		into[k.path] = list
	case []Effect:
		into[k.path] = r.effects(0)
	case map[string]int:
		counts := map[string]int{}
		for range r.count() {
			name := r.text()
			counts[name] = r.number()
		}
		into[k.path] = counts
	}
}
