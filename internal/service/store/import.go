package store

import (
	"bufio"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/plain"
)

const (
	gzipStart   = "\x1f\x8b"
	sqliteStart = "SQLite format 3\x00"
	// longestRow is far more than any that Houserook writes; longestHeader finds a foreign file out quickly.
	longestRow, longestHeader = 64 << 20, 4 << 10
)

var (
	errNotExport = errors.New(`it is not a Houserook export, whose first line is like {"houserook_export":1,"schema":5}`)
	errCutShort  = errors.New("it is cut short")
)

// Import is [Restore] from an export, which may be packed with gzip. Source names it in errors.
func Import(ctx context.Context, name, source string, r io.Reader, replace bool) (Restored, error) {
	return rebuild(ctx, name, replace, source, func(d draft) error {
		e, err := openExport(r)
		if err != nil {
			return err
		}
		if err := d.fill(ctx, e.schema, e.rows); err != nil {
			return err
		}
		return e.finish()
	})
}

// exportReader reads an export a line ahead.
type exportReader struct {
	schema  int64
	input   *io.LimitedReader
	decoder *json.Decoder
	sum     *checksum

	// The line in hand is a row, or else a marker.
	line   int
	row    []any
	marker marker
}

func openExport(r io.Reader) (*exportReader, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	switch start, err := buffered.Peek(len(sqliteStart)); {
	case string(start) == sqliteStart:
		return nil, errors.New("it is a backup, not an export: use houserook restore")
	case strings.HasPrefix(string(start), gzipStart):
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, fmt.Errorf("it can't be unpacked: %w", err)
		}
	case len(start) == 0 && errors.Is(err, io.EOF):
		return nil, errors.New("it is empty")
	case len(start) == 0:
		return nil, err
	}
	// Windows PowerShell saves a command's output in UTF-16.
	e := &exportReader{input: &io.LimitedReader{R: plain.Reader(r)}, sum: newChecksum()}
	e.decoder = json.NewDecoder(e.input)
	e.decoder.UseNumber()
	switch err := e.advance(longestHeader); {
	case errors.Is(err, errCutShort):
		return nil, fmt.Errorf("%w; or %w", errNotExport, errCutShort)
	case err != nil || e.marker.Format < 1:
		return nil, errNotExport
	case e.marker.Format > exportFormat:
		return nil, fmt.Errorf("a newer Houserook wrote it (format %d; this one knows up to %d): upgrade to open it", e.marker.Format, exportFormat)
	case e.marker.Schema < 1:
		return nil, e.fault("the header has no schema")
	}
	e.schema = e.marker.Schema
	if err := checkKnown(e.schema); err != nil {
		return nil, err
	}
	return e, e.advance(longestRow)
}

// advance reads the next line.
func (e *exportReader) advance(limit int64) error {
	e.line++
	e.row, e.marker, e.input.N = nil, marker{}, limit
	var value any
	switch err := e.decoder.Decode(&value); {
	case err != nil && e.input.N == 0:
		return e.fault("it has more than %d bytes", limit)
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%w at line %d", errCutShort, e.line)
	case err != nil:
		return e.fault("%w", err)
	}
	if row, ok := value.([]any); ok {
		e.row = row
		return nil
	}
	text, err := json.Marshal(value)
	if err != nil || json.Unmarshal(text, &e.marker) != nil {
		return e.fault("it is neither a row nor a heading")
	}
	return nil
}

func (e *exportReader) fault(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", e.line, fmt.Errorf(format, args...))
}

// rows reads a table, which must be the next.
func (e *exportReader) rows(t tableLayout) iter.Seq2[[]any, error] {
	return func(yield func([]any, error) bool) {
		if e.marker.Table != t.name || !slices.Equal(e.marker.Columns, t.columnNames()) {
			yield(nil, e.fault("the table %s should start here, with the columns %s", t.name, strings.Join(t.columnNames(), ", ")))
			return
		}
		e.sum.add(t.name)
		for {
			err := e.advance(longestRow)
			if err == nil && e.row == nil {
				return
			} else if err == nil {
				err = e.typeRow(t)
			}
			if !yield(e.row, err) || err != nil {
				return
			}
		}
	}
}

// typeRow turns the row in hand from JSON's values into the table's.
func (e *exportReader) typeRow(t tableLayout) error {
	if len(e.row) != len(t.columns) {
		return e.fault("a row of %s has %d values, not %d", t.name, len(e.row), len(t.columns))
	}
	for i, c := range t.columns {
		var ok bool
		if e.row[i], ok = typed(e.row[i], c.kind); !ok {
			return e.fault("%s.%s is not a valid %s", t.name, c.name, strings.ToLower(c.kind))
		}
	}
	e.sum.add(e.row...)
	return nil
}

func typed(value any, kind string) (_ any, ok bool) {
	number, isNumber := value.(json.Number)
	text, isText := value.(string)
	var err error
	switch {
	case value == nil, kind == "TEXT" && isText:
	case kind == "INTEGER" && isNumber:
		value, err = number.Int64()
	case kind == "REAL" && isNumber:
		value, err = number.Float64()
	case kind == "BLOB" && isText:
		value, err = base64.StdEncoding.DecodeString(text)
	default:
		return nil, false
	}
	return value, err == nil
}

// finish checks the checksum, and that nothing follows it.
func (e *exportReader) finish() error {
	switch {
	case e.marker.SHA256 == "":
		return e.fault("the checksum should be here, after the last table")
	case e.marker.SHA256 != e.sum.String():
		return errors.New("its checksum does not match: rows have been changed, added or lost since it was written")
	}
	switch _, err := e.decoder.Token(); {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errCutShort
	case errors.Is(err, gzip.ErrChecksum):
		return err
	default:
		return e.fault("more follows the checksum, which ends an export")
	}
}
