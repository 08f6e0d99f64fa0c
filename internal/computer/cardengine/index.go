package cardengine

// index maps hash keys to numbers. Unlike a map, it is emptied at no cost,
// which a search does thousands of times.
type index struct {
	entries    []entry
	size       int
	generation uint32
}

type entry struct {
	key        uint64
	number     int32
	generation uint32 // an entry of an earlier era is empty
}

func (x *index) clear() {
	x.size = 0
	if x.generation++; x.generation == 0 {
		x.entries, x.generation = nil, 1
	}
}

// find returns the number of a key, after giving it the one offered if it is new.
func (x *index) find(key uint64, offered int32) (number int32, isNew bool) {
	if 2*x.size >= len(x.entries) {
		x.enlarge()
	}
	for i := key; ; i++ {
		switch e := &x.entries[i&uint64(len(x.entries)-1)]; {
		case e.generation != x.generation:
			*e = entry{key, offered, x.generation}
			x.size++
			return offered, true
		case e.key == key:
			return e.number, false
		}
	}
}

func (x *index) enlarge() {
	old := x.entries
	x.entries, x.size = make([]entry, max(1024, 4*len(old))), 0
	for _, e := range old {
		if e.generation == x.generation {
			x.find(e.key, e.number)
		}
	}
}
