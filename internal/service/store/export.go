package store

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"math"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

// An export is JSON, a value to a line: a header, then each table's heading and its
// rows, which are arrays with bytes in base64, then a checksum.
//
//	{"houserook_export":1,"schema":5}
//	{"table":"short_links","columns":["id","code"]}
//	["o4zy…","1aeb…"]
//	{"sha256":"9f86…"}
//
// The same data gives the same export from either kind of database.
const (
	exportFormat = 1
	exportStart  = `{"houserook_export"`
)

// marker is any line of an export that is not a row.
type marker struct {
	Format  int      `json:"houserook_export,omitempty"`
	Schema  int64    `json:"schema,omitempty"`
	Table   string   `json:"table,omitempty"`
	Columns []string `json:"columns,omitempty"`
	SHA256  string   `json:"sha256,omitempty"`
}

// Export writes all that a database holds as of one moment. Servers may go on using it.
func Export(ctx context.Context, name string, w io.Writer) (Contents, error) {
	s, err := takeSnapshot(ctx, name)
	if err != nil {
		return nil, about(name, err)
	}
	defer s.close()
	buffer, sum, contents := bufio.NewWriterSize(w, 64<<10), newChecksum(), Contents{}
	out := json.NewEncoder(buffer)
	out.SetEscapeHTML(false)
	if err := out.Encode(marker{Format: exportFormat, Schema: s.version}); err != nil {
		return nil, err
	}
	for _, t := range s.tables {
		if err := out.Encode(marker{Table: t.name, Columns: t.columnNames()}); err != nil {
			return nil, err
		}
		sum.add(t.name)
		for row, err := range s.rows(ctx, t) {
			if err == nil {
				err = t.checkText(row)
			}
			if err != nil {
				return nil, about(name, err)
			}
			if err := out.Encode(row); err != nil {
				return nil, err
			}
			sum.add(row...)
			contents[t.name]++
		}
	}
	if err := out.Encode(marker{SHA256: sum.String()}); err != nil {
		return nil, err
	}
	return contents, buffer.Flush()
}

// ExportFile is [Export] to a file, which appears whole or not at all. It is packed if its name ends in .gz.
func ExportFile(ctx context.Context, name, path string) (Contents, error) {
	d, err := newDraft(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer d.discard()
	out, flush := io.Writer(d), func() error { return nil }
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		packer := gzip.NewWriter(d)
		out, flush = packer, packer.Close
	}
	contents, err := Export(ctx, name, out)
	if err = cmp.Or(err, flush()); err != nil {
		return nil, err
	}
	return contents, d.keep(path)
}

// checkText refuses what JSON would silently change.
func (t tableLayout) checkText(row []any) error {
	for i, value := range row {
		if text, ok := value.(string); ok && !utf8.ValidString(text) {
			return fmt.Errorf("%s.%s is not UTF-8 in the row that starts with %v", t.name, t.columns[i].name, row[0])
		}
	}
	return nil
}

// checksum is of an export's values and not of its bytes, so that it outlasts
// another system's line endings. It is part of the format.
type checksum struct {
	hash   hash.Hash
	buffer []byte
}

func newChecksum() *checksum { return &checksum{hash: sha256.New()} }

// add takes each value as a letter for its type, a number or a length in eight bytes, and any content.
func (c *checksum) add(values ...any) {
	b := c.buffer[:0]
	for _, value := range values {
		switch v := value.(type) {
		case int64:
			b = binary.BigEndian.AppendUint64(append(b, 'i'), uint64(v))
		case float64:
			b = binary.BigEndian.AppendUint64(append(b, 'r'), math.Float64bits(v))
		case string:
			b = append(binary.BigEndian.AppendUint64(append(b, 't'), uint64(len(v))), v...)
		case []byte:
			b = append(binary.BigEndian.AppendUint64(append(b, 'b'), uint64(len(v))), v...)
		default:
			b = append(b, 'n')
		}
	}
	c.hash.Write(b)
	c.buffer = b
}

func (c *checksum) String() string { return hex.EncodeToString(c.hash.Sum(nil)) }
