package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
)

// The kinds of document.
const (
	ClubKind       = "club"
	TournamentKind = "tournament"
)

// Document is a club or a tournament. What its JSON means is the caller's business.
type Document struct {
	ID, Kind string
	Parent   string // a tournament's club
	Code     string // what a club is joined by
	Version  int    // 0 until it is saved
	// Due is the uptime by which it is to be listed as unsettled.
	Due           sql.NullInt64
	Updated       time.Time
	Summary, Body []byte
}

// Revision is a document's next version, with all that is saved together with it.
type Revision struct {
	Document
	Places  []Place // new or replaced
	Vacated []int
	Cards   []Secret
	Games   []storage.Change
	Awaits  []Awaited
	Counted []string // games that it no longer awaits
}

// Revise saves a revision whole, or returns [storage.ErrConflict] if the version that was read is no longer the last.
func (s *Store) Revise(ctx context.Context, r *Revision) error {
	row := []any{r.ID, r.Kind, r.Parent, r.Code, r.Version, r.Due, time.Now().UnixMilli(), string(r.Summary), string(r.Body)}
	return s.writeSteps(ctx, "document "+r.ID, func(w *steps) {
		if r.Version == 0 {
			w.exec(`INSERT INTO documents (id, kind, parent, code, version, due, updated, summary, body) VALUES ($1, $2, $3, $4, $5 + 1, $6, $7, $8, $9)`, row...)
		} else {
			w.execOne(storage.ErrConflict, `UPDATE documents SET code = $4, version = $5 + 1, due = $6, updated = $7, summary = $8, body = $9
				WHERE id = $1 AND kind = $2 AND parent = $3 AND version = $5`, row...)
		}
		for _, number := range r.Vacated {
			w.exec(`DELETE FROM places WHERE document = $1 AND number = $2`, r.ID, number)
		}
		for _, p := range r.Places {
			w.exec(`INSERT INTO places (document, number, profile, token, seen) VALUES ($1, $2, $3, $4, 0)
				ON CONFLICT (document, number) DO UPDATE SET profile = excluded.profile, token = excluded.token`, r.ID, p.Number, p.Profile, p.Token)
		}
		for _, card := range r.Cards {
			w.addSecret(card)
		}
		for i := 0; i < len(r.Games) && w.err == nil; i++ {
			w.err = s.save(w.tx, &r.Games[i])
		}
		for _, a := range r.Awaits {
			w.exec(`INSERT INTO awaited (document, game, note) VALUES ($1, $2, $3)`, a.Document, a.Game, string(a.Note))
		}
		for _, game := range r.Counted {
			w.exec(`DELETE FROM awaited WHERE document = $1 AND game = $2`, r.ID, game)
		}
	})
}

// DeleteDocument removes a document. Its games stay with their players.
func (s *Store) DeleteDocument(ctx context.Context, id string) error {
	return s.writeSteps(ctx, "document "+id, func(w *steps) {
		w.exec(`DELETE FROM documents WHERE id = $1`, id)
		w.exec(`DELETE FROM places WHERE document = $1`, id)
		w.exec(`DELETE FROM awaited WHERE document = $1`, id)
	})
}

const documentColumns = `SELECT id, kind, parent, code, version, due, updated, summary, `

func scanDocument(rows *sql.Rows) (d Document, err error) {
	var updated int64
	err = rows.Scan(&d.ID, &d.Kind, &d.Parent, &d.Code, &d.Version, &d.Due, &updated, &d.Summary, &d.Body)
	d.Updated = time.UnixMilli(updated).UTC()
	return d, err
}

// Document reads one of a kind, without its body if it is still at the known version. It may return [storage.ErrNotFound].
func (s *Store) Document(ctx context.Context, kind, id string, known int) (Document, error) {
	return first(ctx, s.read, storage.ErrNotFound, scanDocument,
		documentColumns+`CASE WHEN version = $3 THEN '' ELSE body END FROM documents WHERE kind = $1 AND id = $2`, kind, id, known)
}

// DocumentWithCode returns the id of the club that a code joins, or "".
func (s *Store) DocumentWithCode(ctx context.Context, code string) (string, error) {
	return first(ctx, s.read, nil, scanOne[string], `SELECT id FROM documents WHERE code = $1 AND code <> ''`, code)
}

// Children lists a club's tournaments without their bodies, the last changed first.
func (s *Store) Children(ctx context.Context, parent string) ([]Document, error) {
	return collect(ctx, s.read, scanDocument, documentColumns+`'' FROM documents WHERE parent = $1 ORDER BY updated DESC, id`, parent)
}

// DocumentsOf is [Store.Children] for the documents in which a profile has a place.
func (s *Store) DocumentsOf(ctx context.Context, owner storage.Profile) ([]Document, error) {
	return collect(ctx, s.read, scanDocument, documentColumns+`'' FROM documents
		WHERE id IN (SELECT document FROM places WHERE profile = $1) ORDER BY updated DESC, id`, owner)
}

// Unsettled is [Store.Children] for the documents that are due by an uptime, or await a game that has ended.
func (s *Store) Unsettled(ctx context.Context, by int64) ([]Document, error) {
	return collect(ctx, s.read, scanDocument, documentColumns+`'' FROM documents
		WHERE id IN (SELECT id FROM documents WHERE due <= $1 UNION SELECT document FROM `+awaitedGames+` WHERE `+hasEnded+`)`, by)
}
