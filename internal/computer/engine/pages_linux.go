package engine

import (
	"os"
	"syscall"
	"unsafe"
)

// preferHugePages asks for a large table to be kept in huge pages. Its probes
// fall anywhere, and with small pages nearly each one misses the TLB.
func preferHugePages(buckets []bucket) {
	const hugePage = 2 << 20
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	if len(memory) >= 8*hugePage && uintptr(unsafe.Pointer(&memory[0]))%uintptr(os.Getpagesize()) == 0 {
		_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // only advice
	}
}
