package host

// OpenGames returns how many games are in memory, or have listeners.
func (h *Host) OpenGames() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.rooms)
}
