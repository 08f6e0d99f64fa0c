//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// giveTo hands files that root has made to the owner of another, if there is one.
func giveTo(other fs.FileInfo, paths ...string) (err error) {
	if other == nil || os.Geteuid() != 0 {
		return nil
	}
	owner := other.Sys().(*syscall.Stat_t)
	for _, path := range paths {
		err = errors.Join(err, os.Lchown(path, int(owner.Uid), int(owner.Gid)))
	}
	return err
}
