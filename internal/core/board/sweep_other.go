//go:build !amd64 || purego

package board

func sweep(s *sketch) (count int, attacked, pinned Bitboard) { return sweepInGo(s) }
