package host

// gameGrew is the store's notice that a game has so many events.
func (h *Host) gameGrew(id string, events int) {
	h.lookIn(id, func(r *room) {
		if r.table == nil || r.table.Version() < events {
			// The reading is left to whoever next needs the game, so one that nobody follows costs nothing.
			r.behind = true
			r.wakeAll()
		}
	})
}

// missedNotices has every room read its log from the start. The database that has come
// back may be a standby that lacks the last events, so the log may even be shorter.
func (h *Host) missedNotices() {
	for _, r := range h.allRooms() {
		h.lookIn(r.id, func(r *room) {
			r.unload()
			r.wakeAll()
		})
	}
}

func (h *Host) wakeListeners(id string) { h.lookIn(id, (*room).wakeAll) }

// lookIn runs fn on a game's room, locked, if it has one here. It does not wait for that.
func (h *Host) lookIn(id string, fn func(*room)) {
	h.mu.Lock()
	r := h.rooms[id]
	h.mu.Unlock()
	if r != nil {
		h.spawn(func() {
			r.mu.Lock()
			defer r.unlock()
			fn(r)
		})
	}
}
