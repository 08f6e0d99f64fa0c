package pairing

import "slices"

// An edge offers to match two vertices, for a positive weight.
type edge struct {
	a, b   int
	weight int64
}

const nobody = -1

// match returns each vertex's mate, or nobody, in a matching of the greatest weight.
//
// It is Edmonds' blossom algorithm. Each vertex and blossom has a price, and an edge whose weight is
// just paid for by its ends is tight. Trees of tight edges grow from the unmatched vertices until two
// meet, which adds a pair to the matching. When they can't grow, the prices change.
func match(vertices int, edges []edge) []int {
	m := matcher{edges: edges, around: make([][]edge, vertices), mate: slices.Repeat([]int{nobody}, vertices)}
	var heaviest int64
	for _, e := range edges {
		m.around[e.a], m.around[e.b] = append(m.around[e.a], e), append(m.around[e.b], edge{e.b, e.a, e.weight})
		heaviest = max(heaviest, e.weight)
	}
	for v := range vertices {
		m.leaves = append(m.leaves, &blossom{base: v, price: heaviest, members: []int{v}})
	}
	m.top = slices.Clone(m.leaves)
	for m.search() {
	}
	return m.mate
}

type matcher struct {
	edges  []edge
	around [][]edge // those of each vertex, which is their a
	mate   []int
	// leaves holds each vertex as a blossom by itself, and top the outermost blossom that it is in.
	leaves, top []*blossom
	queue       []int // outer vertices whose edges are yet to be looked at
}

// A blossom is one vertex, or an odd ring of blossoms in which all but the first are matched in pairs.
type blossom struct {
	parent  *blossom
	ring    []*blossom
	links   []link // from each of the ring to the next
	members []int
	base    int   // the one vertex that may be matched outside it
	price   int64 // in halves of a weight

	// Its place in the trees: outer ones are an even number of steps from a root.
	label label
	via   link // from its parent in the tree; from is nobody at a root
}

type link struct{ from, to int }

type label int64

// A label is the sign by which a change of prices moves a blossom's own.
const inner, unreached, outer label = -1, 0, 1

func (m *matcher) slack(e edge) int64 { return m.leaves[e.a].price + m.leaves[e.b].price - 2*e.weight }

// search grows the trees afresh, and reports whether another search could add weight.
func (m *matcher) search() bool {
	for v := range m.top {
		for m.top[v].ring != nil && m.top[v].price == 0 {
			m.dissolve(m.top[v])
		}
		m.top[v].label = unreached
	}
	m.queue = m.queue[:0]
	for v, mate := range m.mate {
		if mate == nobody {
			m.makeOuter(m.top[v], link{nobody, v})
		}
	}
	for len(m.queue) > 0 {
		if m.grow() {
			return true
		}
		if finished, dissolves := m.reprice(); finished || dissolves {
			return !finished
		}
	}
	return false
}

func (m *matcher) dissolve(b *blossom) {
	for _, child := range b.ring {
		child.parent = nil
		for _, v := range child.members {
			m.top[v] = child
		}
	}
}

func (m *matcher) makeOuter(b *blossom, via link) {
	b.label, b.via = outer, via
	m.queue = append(m.queue, b.members...)
}

// grow follows the tight edges, and reports whether that added a pair.
func (m *matcher) grow() bool {
	for ; len(m.queue) > 0; m.queue = m.queue[1:] {
		for _, e := range m.around[m.queue[0]] {
			switch far := m.top[e.b]; {
			case far.label == inner || far == m.top[e.a] || m.slack(e) > 0:
			case far.label == unreached:
				far.label, far.via = inner, link{e.a, e.b}
				mate := m.mate[far.base]
				m.makeOuter(m.top[mate], link{far.base, mate})
			default:
				here, there := m.pathToRoot(e.a), m.pathToRoot(e.b)
				if here[len(here)-1] != there[len(there)-1] {
					m.flipPath(e.a, e.b)
					m.flipPath(e.b, e.a)
					return true
				}
				m.shrink(here, there, link{e.a, e.b})
			}
		}
	}
	return false
}

func (m *matcher) pathToRoot(v int) (path []*blossom) {
	for ; v != nobody; v = m.top[v].via.from {
		path = append(path, m.top[v])
	}
	return path
}

// shrink makes a blossom of the ring that an edge closes between two paths in one tree.
func (m *matcher) shrink(here, there []*blossom, closing link) {
	var fork *blossom
	for len(here) > 0 && len(there) > 0 && here[len(here)-1] == there[len(there)-1] {
		fork, here, there = here[len(here)-1], here[:len(here)-1], there[:len(there)-1]
	}
	b := &blossom{ring: []*blossom{fork}, base: fork.base, label: outer, via: fork.via}
	for _, child := range slices.Backward(here) {
		b.ring, b.links = append(b.ring, child), append(b.links, child.via)
	}
	b.links = append(b.links, closing)
	for _, child := range there {
		b.ring, b.links = append(b.ring, child), append(b.links, link{child.via.to, child.via.from})
	}
	for _, child := range b.ring {
		if child.parent, b.members = b, append(b.members, child.members...); child.label == inner {
			m.queue = append(m.queue, child.members...)
		}
	}
	for _, v := range b.members {
		m.top[v] = b
	}
}

// flipPath matches an outer vertex with a partner, and exchanges the matched and unmatched edges from there to its root.
func (m *matcher) flipPath(v, partner int) {
	for {
		b := m.top[v]
		m.rebase(b, v)
		if m.mate[v] = partner; b.via.from == nobody {
			return
		}
		above := m.top[b.via.from]
		v, partner = above.via.from, above.via.to
		m.rebase(above, partner)
		m.mate[partner] = v
	}
}

// rebase pairs up a blossom's vertices so that v is the one left over.
func (m *matcher) rebase(b *blossom, v int) {
	if b.ring == nil {
		return
	}
	child := m.leaves[v]
	for child.parent != b {
		child = child.parent
	}
	m.rebase(child, v)
	turn := slices.Index(b.ring, child)
	b.ring, b.links, b.base = slices.Concat(b.ring[turn:], b.ring[:turn]), slices.Concat(b.links[turn:], b.links[:turn]), v
	for i := 1; i < len(b.ring); i += 2 {
		if l := b.links[i]; m.mate[l.from] != l.to {
			m.rebase(b.ring[i], l.from)
			m.rebase(b.ring[i+1], l.to)
			m.mate[l.from], m.mate[l.to] = l.to, l.from
		}
	}
}

// reprice changes the prices as far as they stay sound. The matching is the best once the
// unmatched vertices cost nothing, and an inner blossom that costs nothing must be dissolved.
func (m *matcher) reprice() (finished, dissolves bool) {
	free := m.leaves[slices.Index(m.mate, nobody)].price
	change := free
	for _, e := range m.edges {
		if a, b := m.top[e.a], m.top[e.b]; a != b && a.label+b.label > 0 {
			change = min(change, m.slack(e)/int64(a.label+b.label))
		}
	}
	for _, b := range m.top {
		if b.ring != nil && b.label == inner {
			change = min(change, b.price)
		}
	}
	for v, b := range m.top {
		if m.leaves[v].price -= int64(b.label) * change; b.label == outer {
			m.queue = append(m.queue, v)
		}
		if b.ring != nil && b.base == v {
			b.price += int64(b.label) * change
			dissolves = dissolves || b.label == inner && b.price == 0
		}
	}
	return change == free, dissolves
}
