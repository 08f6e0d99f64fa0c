//go:build !unix

package store

import "io/fs"

// giveTo has nothing to do where a file takes its rights from its folder.
func giveTo(fs.FileInfo, ...string) error { return nil }
