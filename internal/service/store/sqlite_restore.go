package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// claimedFile is a SQLite [destination].
type claimedFile struct {
	path   string
	unlock func() error
	// owner is whose the files must be, so that root can restore for a service.
	owner fs.FileInfo
}

func claimSQLite(ctx context.Context, name string) (destination, error) {
	path, err := filePath(name)
	if err != nil {
		return nil, err
	}
	f := &claimedFile{path: path}
	if f.owner, err = os.Stat(path); err != nil {
		f.owner, _ = os.Stat(f.folder()) // a folder that has to be made is this user's
	}
	if f.unlock, err = reserve(ctx, path); errorCode(err) == sqlite3.SQLITE_BUSY {
		return nil, errors.New("a server is using it: stop that first")
	} else if err != nil {
		return nil, err
	}
	if err := giveTo(f.owner, path, path+".lock"); err != nil {
		f.release()
		return nil, err
	}
	return f, nil
}

func (f *claimedFile) folder() string { return filepath.Dir(f.path) }

func (f *claimedFile) install(ctx context.Context, d draft, occupied bool) (aside string, err error) {
	if err := errors.Join(ctx.Err(), d.Sync(), giveTo(f.owner, d.Name())); err != nil {
		return "", err
	}
	// A crash leaves a log beside the file. It must not be laid over the new one, and the old one must be whole without it.
	if db, err := connect(f.path, 1, durable...); err == nil {
		_, _ = db.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`) // a damaged file takes its log along instead
		db.Close()
	}
	if occupied {
		if aside, err = f.setAside(); err != nil {
			return "", err
		}
	}
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if occupied && suffix != "-shm" {
			err = os.Rename(f.path+suffix, aside+suffix)
		} else {
			err = os.Remove(f.path + suffix)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, d.keep(f.path)
}

// setAside gives the old file a second name, so that the first is never missing.
func (f *claimedFile) setAside() (string, error) {
	stem := f.path + ".before-" + time.Now().UTC().Format("20060102-150405")
	aside := stem
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			break
		}
		aside = fmt.Sprintf("%s-%d", stem, n)
	}
	if os.Link(f.path, aside) == nil {
		return aside, nil
	}
	return aside, os.Rename(f.path, aside) // some file systems have no links
}

// release also takes away the empty file that a failure would leave.
func (f *claimedFile) release() {
	if info, err := os.Stat(f.path); err == nil && info.Size() == 0 {
		os.Remove(f.path)
	}
	_ = f.unlock() // the lock goes with the process anyway
}
