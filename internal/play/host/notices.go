package host

import "context"

// rekeyedTopic's messages are the ids of games whose keys have been changed in the store.
const rekeyedTopic = "keys"

func (h *Host) followPeers() (stop func()) {
	stopGames := h.Peers.FollowGames(h.gameGrew, h.missedNotices)
	stopKeys := h.Peers.Follow(rekeyedTopic, func(id string) { h.ifCached(id, (*liveTable).reload) }, func() {})
	return func() {
		stopGames()
		stopKeys()
	}
}

// Rekeyed is told of games that have been deleted, or whose keys have been changed, behind the host's back.
func (h *Host) Rekeyed(ctx context.Context, ids []string) error {
	for _, id := range ids {
		lt := h.lock(id)
		lt.reload()
		lt.unlock()
	}
	if h.Peers == nil || len(ids) == 0 {
		return nil
	}
	return h.Peers.Announce(context.WithoutCancel(ctx), rekeyedTopic, ids...)
}

// reload has the table read afresh, by its listeners or by whoever next needs it.
func (lt *liveTable) reload() {
	lt.unload()
	lt.wakeAll()
}

// gameGrew is the store's notice that a game has so many events.
func (h *Host) gameGrew(id string, events int) {
	h.ifCached(id, func(lt *liveTable) {
		if lt.table == nil || lt.table.Version() < events {
			// The reading is left to whoever next needs the game, so one that nobody follows costs nothing.
			lt.behind = true
			lt.wakeAll()
		}
	})
}

// missedNotices has every table read its log from the start. The database that has come
// back may be a standby that lacks the last events, so the log may even be shorter.
func (h *Host) missedNotices() {
	for _, lt := range h.allTables() {
		h.ifCached(lt.id, (*liveTable).reload)
	}
}

func (h *Host) wakeListeners(id string) { h.ifCached(id, (*liveTable).wakeAll) }

// ifCached runs fn on a table, locked, if it is in the cache. It does not wait for that.
func (h *Host) ifCached(id string, fn func(*liveTable)) {
	h.mu.Lock()
	lt := h.tables[id]
	h.mu.Unlock()
	if lt != nil {
		h.spawn(func() {
			lt.mu.Lock()
			defer lt.unlock()
			fn(lt)
		})
	}
}
