//go:build !purego

package network

import "golang.org/x/sys/cpu"

func add(sums *Row, rows []Row, inputs []Input) bool {
	if cpu.X86.HasAVX {
		return addAVX(sums, rows, inputs)
	}
	return addInGo(sums, rows, inputs)
}

// addAVX is [addInGo], eight units at a time.
//
//go:noescape
func addAVX(sums *Row, rows []Row, inputs []Input) bool
