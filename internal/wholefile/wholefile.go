// Package wholefile writes a file that appears whole or not at all, even through a power cut.
package wholefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// File is a temporary file, readable by its owner alone.
type File struct{ *os.File }

// In makes one in a folder, which for [File.Keep] must be on the disk where it will stay.
func In(folder string) (*File, error) {
	file, err := os.CreateTemp(folder, ".houserook-*.partial")
	if err != nil {
		return nil, fmt.Errorf("can't write in %s: %w", folder, errors.Unwrap(err))
	}
	return &File{file}, nil
}

// Keep puts the file in the place of any at path.
func (f *File) Keep(path string) error {
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows, and some other file systems, can't
		folder.Close()
	}
	return nil
}

// Discard removes the file, unless it has been kept.
func (f *File) Discard() {
	f.Close()
	os.Remove(f.Name())
}
