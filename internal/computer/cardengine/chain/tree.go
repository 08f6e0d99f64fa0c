package chain

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// MaxDeals is how many deals a [Tree] can follow.
const MaxDeals = 64

// Deals is a set of a tree's deals.
type Deals uint64

// Count returns the number of deals in the set.
func (d Deals) Count() int { return bits.OnesCount64(uint64(d)) }

// Has reports whether a deal is in the set.
func (d Deals) Has(deal int) bool { return d>>uint(deal)&1 != 0 }

// Each yields the deals in order.
func (d Deals) Each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for d != 0 && yield(bits.TrailingZeros64(uint64(d))) {
			d &= d - 1
		}
	}
}

// Tree is the chains of one turn. It grows as its links are asked for.
type Tree struct {
	// Dealt is the hands as they came, and Start the same after the free cards.
	Dealt, Start *Link
	// Size is the number of deals.
	Size int
	// Work counts the hands that have been played on.
	Work int

	policy  *Policy
	links   map[uint64]*Link
	store   []Hand
	answers [board.RoleLimit]*Link
}

// Link is the state of every deal that can play some chain. Chains that leave
// the same cards share one.
type Link struct {
	// ID numbers the links of a tree from 1.
	ID    int
	Deals Deals
	// Acting is the deals that have an action left, and a card to use it on.
	Acting Deals

	tree    *Tree
	hands   []Hand // one for each of Deals, in order
	next    [board.RoleLimit]*Link
	special []*Link
	odds    *Odds
	groups  []Deals
}

// Reset starts the tree afresh, with at most [MaxDeals] hands. It keeps its memory.
func (t *Tree) Reset(policy *Policy, hands []Hand) {
	if t.links == nil {
		t.links = map[uint64]*Link{}
	}
	clear(t.links)
	*t = Tree{Size: len(hands), policy: policy, links: t.links, store: t.store[:0]}
	all := &Link{Deals: Deals(1)<<len(hands) - 1, tree: t, hands: hands}
	t.Dealt = all.follow(func(*Hand) bool { return true })
	t.Start = all.follow(func(h *Hand) bool {
		h.playFree(policy)
		return true
	})
}

// Play returns the link after opening with a card that every deal holds.
func (t *Tree) Play(card deck.Card) *Link {
	return t.Dealt.follow(func(h *Hand) bool {
		h.playAlone(t.policy, &t.policy.ways[card][0])
		h.playFree(t.policy)
		return true
	})
}

// Adopt returns the link of some hands, one for each deal, that were played on elsewhere.
func (t *Tree) Adopt(hands []Hand) *Link {
	given := &Link{Deals: t.Dealt.Deals, tree: t, hands: hands}
	return given.follow(func(h *Hand) bool {
		h.playFree(t.policy)
		return true
	})
}

// Policy returns the policy that the tree was last reset with.
func (t *Tree) Policy() *Policy { return t.policy }

// Answer returns the link after answering a check, which leaves no time to dig for a card.
func (t *Tree) Answer(kind Use) *Link {
	if t.answers[kind] == nil {
		t.answers[kind] = t.Dealt.follow(func(h *Hand) bool {
			way := t.policy.serving[kind].first(h.held)
			if way != nil {
				h.playAndUse(t.policy, way)
			}
			return way != nil
		})
	}
	return t.answers[kind]
}

// Next returns the link after one more use. Its set of deals may be empty.
func (l *Link) Next(use Use) *Link {
	if l.next[use] == nil {
		policy := l.tree.policy
		l.next[use] = l.follow(func(h *Hand) bool { return h.playOne(policy, &policy.serving[use]) })
	}
	return l.next[use]
}

// NextSpecial is [Link.Next] for one of [Policy.Specials], by its place.
func (l *Link) NextSpecial(i int) *Link {
	policy := l.tree.policy
	if l.special == nil {
		l.special = make([]*Link, len(policy.special))
	}
	if l.special[i] == nil {
		wanted := &policy.special[i]
		l.special[i] = l.follow(func(h *Hand) bool { return (h.owed != nil || h.held&wanted.set != 0) && h.playOne(policy, wanted) })
	}
	return l.special[i]
}

// follow returns the link of the hands for which play succeeds.
func (l *Link) follow(play func(*Hand) bool) *Link {
	t, next, key := l.tree, Link{tree: l.tree}, uint64(0)
	if cap(t.store)-len(t.store) < len(l.hands) {
		t.store = make([]Hand, 0, max(2*cap(t.store), 16*MaxDeals))
	}
	start, useful := len(t.store), t.policy.useful
	for deal, hand := range l.Hands() {
		t.store = append(t.store, *hand)
		h := &t.store[len(t.store)-1]
		if !play(h) {
			t.store = t.store[:len(t.store)-1]
			continue
		}
		next.Deals |= 1 << deal
		if h.Actions > 0 && h.held&useful != 0 || h.owed != nil {
			next.Acting |= 1 << deal
		}
		key += Scramble(h.key() + uint64(deal))
	}
	t.Work += len(l.hands)

	if known := t.links[key]; known != nil {
		t.store = t.store[:start]
		return known
	}
	link := next
	link.ID, link.hands = len(t.links)+1, t.store[start:]
	t.links[key] = &link
	return &link
}

// Hands yields each deal with its hand.
func (l *Link) Hands() iter.Seq2[int, *Hand] {
	return func(yield func(int, *Hand) bool) {
		i := 0
		for deal := range l.Deals.Each() {
			if !yield(deal, &l.hands[i]) {
				return
			}
			i++
		}
	}
}

// Odds returns what the rest of the turn can do, judged by a few of the deals.
func (l *Link) Odds() *Odds {
	const enough = 16
	if l.odds == nil {
		hands := l.hands[:min(len(l.hands), enough)]
		odds := OddsOf(l.tree.policy, hands)
		l.odds = &odds
		l.tree.Work += len(hands) * int(Uses)
	}
	return l.odds
}

// Groups splits the deals by what the player can see of them: the cards to play
// and the actions left. Within a group the player must choose alike.
func (l *Link) Groups() []Deals {
	if l.groups == nil {
		sights := make([]uint64, 0, MaxDeals)
		for deal, hand := range l.Hands() {
			sight := hand.sight(l.tree.policy.useful)
			i := slices.Index(sights, sight)
			if i < 0 {
				i, sights, l.groups = len(sights), append(sights, sight), append(l.groups, 0)
			}
			l.groups[i] |= 1 << deal
		}
	}
	return l.groups
}
