package engine

import (
	"sync/atomic"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/core/board"
)

// pollEvery is the nodes between two looks at the clock, about a third of a millisecond.
const pollEvery = 512

// A thread searches the whole tree by itself. Threads help each other only
// through the table; the one that leads keeps the time and gives the answer.
type thread struct {
	game
	manner
	extras    board.Extras
	table     *table
	evaluator Evaluator
	leads     bool
	memory    memory

	job       *job
	roots     []rootMove
	line      int      // which of the lines is being searched
	hashes    []uint64 // of the game so far, then of the path being searched
	rootDepth int
	deepest   int
	noNullTo  int // the ply before which no null move is tried
	stopped   bool
	nodes     int64
	nextPoll  int64
	published atomic.Int64 // nodes, for other threads to read

	frames [framesBefore + maxPly + 2]frame
}

// framesBefore lets a node look back at its ancestors without asking if it has any.
const framesBefore = 4

// A frame is the state of one node on the path from the root.
type frame struct {
	board.Position
	ply                int
	threatened, forced bool           // see [thread.judgePressure]
	menace             board.Bitboard // the squares of a threat that is no check
	aims               aims
	static             Score // the corrected evaluation; noScore where the move is forced
	killer             board.Move
	without            board.Move // the move left out, while testing if it is singular
	doubles            int        // double extensions on the path
	cutoffs            int        // among this node and its recent siblings
	reach              int        // how far back a repetition could lie

	// The move being searched.
	move      board.Move
	pieceTo   pieceTo
	noisy     bool
	reducedBy int
	replies   *replies

	line  []board.Move
	lists [2]moveList // the second is for a search without a move
}

func (t *thread) frame(ply int) *frame { return &t.frames[framesBefore+ply] }

// begin readies the thread for a job.
func (t *thread) begin(j *job, moves []board.Move) {
	t.job, t.stopped, t.nodes, t.nextPoll, t.deepest = j, false, 0, 0, 0
	t.published.Store(0)
	t.roots = t.roots[:0]
	for _, m := range moves {
		t.roots = append(t.roots, rootMove{Line: Line{Moves: []board.Move{m}}})
	}

	recent := j.History[max(len(j.History)-j.Position.Quiet(), 0):]
	t.hashes = append(append(t.hashes[:0], recent...), j.Position.Hash())
	for i := range framesBefore + 2 {
		t.frames[i].static, t.frames[i].killer, t.frames[i].replies = noScore, board.NoMove, &t.memory.afterNothing
	}
	root := t.frame(0)
	root.Position, root.reach = j.Position, len(recent)
	t.judgePressure(root)
}

// play makes a move from f, and returns the frame that it leads to. undo takes it back.
func (t *thread) play(f *frame, m board.Move) *frame {
	likely := f.LikelyHash(m)
	prefetch(t.table.bucket(likely))
	next := t.frame(f.ply + 1)
	next.Position = f.Position
	if next.Play(m); next.Hash() != likely {
		prefetch(t.table.bucket(next.Hash()))
	}
	f.move, f.pieceTo, f.noisy = m, pieceToOf(&f.Position, m), f.IsNoisy(m)
	f.replies = t.memory.repliesTo(f.pieceTo)
	next.reach = min(f.reach+1, next.Quiet())
	return t.enter(f, next)
}

// pass is play for the null move.
func (t *thread) pass(f *frame) *frame {
	next := t.frame(f.ply + 1)
	next.Position = f.Position
	next.Pass()
	prefetch(t.table.bucket(next.Hash()))
	f.move, f.pieceTo, f.noisy, f.replies = board.NoMove, 0, false, &t.memory.afterNothing
	next.reach = 0
	return t.enter(f, next)
}

func (t *thread) enter(f, next *frame) *frame {
	next.ply, next.doubles, next.line = f.ply+1, f.doubles, next.line[:0]
	t.hashes = append(t.hashes, next.Hash())
	t.judgePressure(next)
	if t.nodes++; t.nodes >= t.nextPoll {
		t.poll()
	}
	return next
}

func (t *thread) undo() { t.hashes = t.hashes[:len(t.hashes)-1] }

// poll gives way to other work, and stops the thread if its job is over.
func (t *thread) poll() {
	j := t.job
	t.published.Store(t.nodes)
	t.nextPoll = t.nodes + pollEvery
	over := j.ctx.Err() != nil || t.leads && (scheduler.Yield(j.ctx) != nil || j.budget.spent())
	if t.leads && j.Nodes > 0 {
		left := j.Nodes - j.nodes()
		over = over || left <= 0
		t.nextPoll = t.nodes + min(left, pollEvery)
	}
	// The first depth is finished if that is quick, so that the move is not a blind one.
	t.stopped = t.stopped || over && (t.rootDepth > 1 || t.nodes > 8*pollEvery)
}

// extendLine makes the frame's line a move and the line of the frame that it led to.
func (f *frame) extendLine(m board.Move, next *frame) {
	f.line = append(append(f.line[:0], m), next.line...)
}
