package cli

import (
	"net/netip"
	"testing"
)

func TestTheLANAddressIsTheOneThatAPhoneCouldReach(t *testing.T) {
	fromWorstToBest := []lanAddress{
		{"docker0", netip.MustParseAddr("172.17.0.1")},
		{"wlan0", netip.MustParseAddr("fd00::20")},
		{"eth1", netip.MustParseAddr("192.0.2.20")},
		{"wlan0", netip.MustParseAddr("192.168.1.20")},
	}
	for i, want := range fromWorstToBest {
		if got := likeliest(fromWorstToBest[:i+1]); got != want.address {
			t.Errorf("got %v, want %v", got, want.address)
		}
	}
	if got := lanURL(netip.MustParseAddrPort("[fd00::20]:80")); got != "http://[fd00::20]:80" {
		t.Errorf("got %s", got)
	}
}
