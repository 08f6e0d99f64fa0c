package cli

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// lanAddress is an address of one of this computer's network interfaces.
type lanAddress struct {
	device  string
	address netip.Addr
}

// lanURL returns where others on the network find a server bound to that address, or "".
func lanURL(bound netip.AddrPort) string {
	address := bound.Addr()
	if address.IsUnspecified() {
		address = likeliest(lanAddresses())
	}
	if !address.IsValid() {
		return ""
	}
	return urlOf(address, bound.Port())
}

func lanAddresses() (found []lanAddress) {
	devices, _ := net.Interfaces() // with no list, there is no address to give
	for _, device := range devices {
		if device.Flags&net.FlagRunning == 0 || device.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		networks, _ := device.Addrs()
		for _, network := range networks {
			if prefix, err := netip.ParsePrefix(network.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
				found = append(found, lanAddress{device.Name, prefix.Addr()})
			}
		}
	}
	return found
}

// virtualDevices start the names of networks that exist only inside this computer.
var virtualDevices = []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "podman", "cni"}

// likeliest picks the address that a phone on the same Wi-Fi could reach.
func likeliest(addresses []lanAddress) netip.Addr {
	if len(addresses) == 0 {
		return netip.Addr{}
	}
	doubt := func(a lanAddress) (points int) {
		if slices.ContainsFunc(virtualDevices, func(start string) bool { return strings.HasPrefix(strings.ToLower(a.device), start) }) {
			points += 4
		}
		if !a.address.Is4() {
			points += 2
		}
		if !a.address.IsPrivate() {
			points++
		}
		return points
	}
	return slices.MinFunc(addresses, func(a, b lanAddress) int { return doubt(a) - doubt(b) }).address
}
