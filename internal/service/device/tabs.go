package device

import (
	"context"
	"strconv"
	"strings"
	"sync"
)

// tabs are the host's peers: each tab has a host of its own, over the one disk. As between
// servers, the log's numbers settle their races, so they need no lock, which plain HTTP would lack.
type tabs struct {
	post func(notice string)
	// hearers holds what follows each topic.
	hearers sync.Map
}

const gameTopic = "game"

func (t *tabs) hear(notice string) {
	topic, message, _ := strings.Cut(notice, " ")
	if hear, followed := t.hearers.Load(topic); followed {
		hear.(func(string))(message)
	}
}

func (t *tabs) Follow(topic string, hear func(message string), _ func()) (stop func()) {
	t.hearers.Store(topic, hear)
	return func() { t.hearers.Delete(topic) }
}

func (t *tabs) Announce(_ context.Context, topic string, messages ...string) error {
	for _, message := range messages {
		t.post(topic + " " + message)
	}
	return nil
}

func (t *tabs) grew(id string, events int) { t.post(gameTopic + " " + id + " " + strconv.Itoa(events)) }

func (t *tabs) FollowGames(grew func(id string, events int), missed func()) (stop func()) {
	return t.Follow(gameTopic, func(message string) {
		id, count, _ := strings.Cut(message, " ")
		events, _ := strconv.Atoi(count)
		grew(id, events)
	}, missed)
}
