//go:build !purego

package board

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

func sweep(s *sketch) (count int, attacked, pinned Bitboard) {
	if hasAVX2 {
		return sweepAVX2(s)
	}
	return sweepInGo(s)
}

// sweepAVX2 is [sweepInGo] without a loop or a table. Out of check, the two agree.
//
//go:noescape
func sweepAVX2(s *sketch) (count int, attacked, pinned Bitboard)
