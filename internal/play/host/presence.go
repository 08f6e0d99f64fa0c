package host

import "github.com/houserook/houserook/game"

// presence is who is listening to a game.
type presence struct {
	white, black bool
	spectators   int
}

func (lt *liveTable) presentHere() (p presence) {
	for _, l := range lt.listeners {
		switch l.holder {
		case game.White:
			p.white = true
		case game.Black:
			p.black = true
		default:
			p.spectators++
		}
	}
	return p
}

// presence counts those on other servers too.
func (lt *liveTable) presence() presence {
	if lt.host.Peers == nil {
		return lt.presentHere()
	}
	return lt.presentHere().with(lt.host.remote.elsewhere(lt.id))
}

// presenceChanged tells this server's listeners and the other servers.
func (lt *liveTable) presenceChanged() {
	lt.wakeAll()
	if lt.host.Peers != nil {
		lt.host.remote.set(lt.id, lt.presentHere())
	}
}

func (p presence) with(q presence) presence {
	return presence{p.white || q.white, p.black || q.black, p.spectators + q.spectators}
}
