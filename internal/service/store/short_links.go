package store

import (
	"context"
	"database/sql"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
)

var errNoShortLink = fmt.Errorf("this short link was %w: it is cut off, long unused, or another server made it", storage.ErrNotFound)

// useGrain is how old a short link's time of use may grow before following it costs a write.
const useGrain = time.Hour

// Shorten keeps a share code, and returns its short id. The id comes
// from the code, so the same rules always get the same link and one row.
func (s *Store) Shorten(ctx context.Context, code string) (string, error) {
	hash := storage.HashOf(code)
	id := strings.ToLower(base32.StdEncoding.EncodeToString(hash[:10]))
	if _, err := s.Lengthen(ctx, id); !errors.Is(err, storage.ErrNotFound) {
		return id, err
	}
	return id, s.changeOne(ctx, nil, `INSERT INTO short_links (id, code, used) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, code, time.Now().UnixMilli())
}

// Lengthen returns the share code that a short id stands for, and counts that as a use.
func (s *Store) Lengthen(ctx context.Context, id string) (string, error) {
	var used int64
	code, err := first(ctx, s.read, errNoShortLink, func(rows *sql.Rows) (code string, err error) {
		err = rows.Scan(&code, &used)
		return code, err
	}, `SELECT code, used FROM short_links WHERE id = $1`, id)
	if err == nil && time.Since(time.UnixMilli(used)) > useGrain {
		_ = s.changeOne(ctx, nil, `UPDATE short_links SET used = $2 WHERE id = $1`, id, time.Now().UnixMilli()) // a full disk breaks no link
	}
	return code, err
}

// DeleteUnusedLinks deletes the short links that nobody has made or followed since a time.
func (s *Store) DeleteUnusedLinks(ctx context.Context, since time.Time) error {
	return s.changeOne(ctx, nil, `DELETE FROM short_links WHERE used < $1`, since.Add(-useGrain).UnixMilli())
}
