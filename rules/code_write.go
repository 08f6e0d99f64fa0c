package rules

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"
)

// Base 32 is a fifth longer than base 64, but survives a change of letter case,
// and has no - or _ for a chat program to cut off or take for emphasis.
var codeAlphabet = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Link returns the address of a valid set's rulebook on a server such as
// "https://example.org". It opens on any other server too.
func (s Set) Link(server string) string { return strings.TrimRight(server, "/") + "/r/" + s.Code() }

// Code returns a valid set as a short run of letters and digits, which
// [ParseLink] reads in this and every later release.
func (s Set) Code() string {
	body, _ := appendEntries(nil, codeKeys, nil, func(path string) (any, bool) {
		value, ok := s.Get(path)
		k, _ := findKey(setKeys, path)
		return k.usual(value), ok
	})
	for _, c := range collectionsOf(s.Base) {
		for _, name := range c.names(&s) {
			body = c.appendEntry(body, &s, name)
		}
	}
	header := byte(max(slices.Index(codeBases, s.Base), 0))
	if packed := deflate(body); len(packed) < len(body) {
		header, body = header|deflated, packed
	}
	return seal(append([]byte{header}, body...))
}

func seal(data []byte) string {
	return codeVersion + codeAlphabet.EncodeToString(binary.BigEndian.AppendUint32(data, checksum(data)))
}

func checksum(data []byte) uint32 { return crc32.ChecksumIEEE(append([]byte(codeVersion), data...)) }

func (c *collection) appendEntry(body []byte, s *Set, name string) []byte {
	table := codeTables[c.path]
	entry, _ := c.entry(s, name)
	entries, count := appendEntries(nil, table.keys, table.standard[name], func(field string) (any, bool) {
		k, _ := c.key(field)
		return k.usual(load(k.inEntry(entry))), true
	})
	if count == 0 && table.standard[name] != nil {
		return body
	}
	body = appendValue(append(body, table.mark), name)
	return append(appendValue(body, count), entries...)
}

// appendEntries writes the keys whose values can't be left out, and counts them.
func appendEntries(body []byte, keys []codeKey, absent map[string]any, get func(path string) (any, bool)) ([]byte, int) {
	count := 0
	for number, k := range keys {
		if value, ok := get(k.path); ok && !reflect.DeepEqual(value, k.absentIn(absent)) {
			body = appendValue(append(body, byte(number)), value)
			count++
		}
	}
	return body, count
}

func (k codeKey) absentIn(overrides map[string]any) any {
	if value, ok := overrides[k.path]; ok {
		return value
	}
	return k.absent
}

func appendValue(body []byte, value any) []byte {
	switch v := value.(type) {
	case bool:
		if v {
			return append(body, 1)
		}
		return append(body, 0)
	case int:
		return binary.AppendUvarint(body, uint64(v))
	case string:
		if word := slices.Index(codeWords, v); word >= 0 {
			return appendValue(body, word)
		}
		return append(appendValue(body, firstLength+len(v)), v...)
	case []string:
		body = appendValue(body, len(v))
		for _, item := range v {
			body = appendValue(body, item)
		}
	case []int:
		body = appendValue(body, len(v))
		for _, item := range v {
			body = appendValue(body, item)
		}
	case []Effect:
		return appendEffects(body, v)
	case map[string]int:
		body = appendValue(body, len(v))
		for _, name := range sortedKeys(v) {
			body = appendValue(appendValue(body, name), v[name])
		}
	}
	return body
}

func deflate(body []byte) []byte {
	const worthTrying = 40 // a compressor costs far more to set up than a short code does to write
	if len(body) < worthTrying {
		return body
	}
	var packed bytes.Buffer
	// The level is valid and a buffer takes every write, so none of these can fail.
	w, _ := flate.NewWriterDict(&packed, flate.BestCompression, []byte(codeDictionary))
	_, _ = w.Write(body)
	_ = w.Close()
	return packed.Bytes()
}
