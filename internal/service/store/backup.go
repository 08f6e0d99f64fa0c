package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies a database of either kind, as of one moment, into a SQLite file that
// takes the place of any at path. Servers may go on using the database.
func Backup(ctx context.Context, name, path string) (contents Contents, err error) {
	d, err := newDraft(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer d.discard()
	if err = d.copyOf(ctx, name); err == nil {
		contents, err = d.check(ctx)
	}
	if err != nil {
		return nil, d.blame("database "+Redact(name), err)
	}
	return contents, d.keep(path)
}

// ErrNotEmpty refuses to replace a database that holds anything, unless that was asked for.
var ErrNotEmpty = errors.New("it is not empty")

// Restored is what a restore or an import did.
type Restored struct {
	Contents Contents
	// Aside is where a SQLite file that was replaced has been kept, if there was one.
	Aside string
}

// Restore makes a database of either kind hold what a backup does and nothing else, or
// leaves it as it was. It refuses one that is in use.
func Restore(ctx context.Context, name, backup string, replace bool) (Restored, error) {
	return rebuild(ctx, name, replace, backup, func(d draft) error {
		if err := checkBackup(backup); err != nil {
			return err
		}
		return d.copyOf(ctx, backup)
	})
}

// smallestPage divides the size of every SQLite file. SQLite itself takes a last page that is cut short as ending in zeros.
const smallestPage = 512

func checkBackup(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return errors.Unwrap(err)
	case startsWith(path, exportStart):
		return errors.New("it is an export, not a backup: use houserook import")
	case startsWith(path, gzipStart):
		return errors.New("it is packed with gzip: unpack a backup first, or give an export to houserook import")
	case info.Mode().IsRegular() && info.Size()%smallestPage != 0:
		return errDamaged
	default:
		return nil
	}
}

// destination is a database that no server can use until it is released.
type destination interface {
	// folder is where its draft belongs.
	folder() string
	// install puts a draft at today's schema in its place, whole or not at all.
	install(ctx context.Context, d draft, occupied bool) (aside string, err error)
	release()
}

// rebuild replaces a database with a draft that fill makes from the named source.
func rebuild(ctx context.Context, name string, replace bool, source string, fill func(draft) error) (r Restored, err error) {
	claim := claimSQLite
	if IsPostgres(name) {
		claim = claimPostgres
	}
	to, err := claim(ctx, name)
	if err != nil {
		return r, about(name, err)
	}
	defer to.release()
	occupied, err := isOccupied(ctx, name, replace)
	if err != nil {
		return r, about(name, err)
	}

	d, err := newDraft(to.folder())
	if err != nil {
		return r, err
	}
	defer d.discard()
	if err = fill(d); err == nil {
		r.Contents, err = d.check(ctx)
	}
	if err == nil {
		err = d.upgrade(ctx)
	}
	if err != nil {
		return Restored{}, d.blame(source, err)
	}
	r.Aside, err = to.install(ctx, d, occupied)
	return r, about(name, err)
}

// isOccupied reports whether a database holds anything, which is an error unless it may be
// replaced. A newer version's never may, nor another program's.
func isOccupied(ctx context.Context, name string, replace bool) (bool, error) {
	var contents Contents
	s, err := takeSnapshot(ctx, name)
	if err == nil {
		defer s.close()
		contents, err = s.contents(ctx)
	}
	switch {
	case errors.Is(err, errEmpty):
		return false, nil
	case errors.Is(err, errDamaged) && replace:
		return true, nil
	case errors.Is(err, errDamaged):
		return true, fmt.Errorf("%w, and %w", ErrNotEmpty, err)
	case err != nil:
		return true, err
	}
	delete(contents, "uptime")
	for _, rows := range contents {
		if rows > 0 && !replace {
			return true, fmt.Errorf("%w: it holds %s", ErrNotEmpty, contents)
		} else if rows > 0 {
			return true, nil
		}
	}
	return false, nil
}
