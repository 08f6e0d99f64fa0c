//go:build !amd64 || purego

package network

func add(sums *Row, rows []Row, inputs []Input) bool { return addInGo(sums, rows, inputs) }
