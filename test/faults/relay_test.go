//go:build unix

package faults

import (
	"net"
	"sync"
	"testing"

	"github.com/houserook/houserook/test/expect"
)

// relay passes connections on to an address. While it is locked nothing moves and nothing
// fails, as when a network is cut.
type relay struct {
	sync.RWMutex
	address string
}

func startRelay(t *testing.T, to string) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(t, err)
	t.Cleanup(func() { listener.Close() })
	r := &relay{address: listener.Addr().String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", to); err != nil {
				near.Close()
			} else {
				go r.pass(near, far)
				go r.pass(far, near)
			}
		}
	}()
	return r
}

func (r *relay) pass(from, to net.Conn) {
	defer to.Close()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		r.RLock()
		r.RUnlock() //nolint:staticcheck // it only waits
		if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
			return
		}
	}
}
