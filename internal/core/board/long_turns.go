package board

// Turns says how many moves each turn has. The zero Turns has one in each.
type Turns struct {
	Lengths     []int // from the game's first turn on; the last repeats
	Progressive bool  // after the last, each turn is one move longer than the one before
}

func (t *Turns) single() bool { return !t.Progressive && t.Longest() == 1 }

// Longest returns the most moves that a listed turn has.
func (t *Turns) Longest() int {
	longest := 1
	for _, n := range t.Lengths {
		longest = max(longest, n)
	}
	return longest
}

// Length returns the moves of a turn, where the game's first is 0.
func (t *Turns) Length(turn int) int {
	length, last := 1, max(len(t.Lengths)-1, 0)
	if len(t.Lengths) > 0 {
		length = t.Lengths[min(turn, last)]
	}
	if t.Progressive {
		length += max(turn-last, 0)
	}
	return length
}

// LongTurns reports whether a side may act twice running: by a turn of several moves, or by the duck.
func (x *Extras) LongTurns() bool { return x.Duck || !x.Turns.single() }

// ply numbers the turns of both sides, by the move number.
func (p *Position) ply() int { return 2*int(p.moveNumber) + int(p.turn) }

func (p *Position) turnsPlayed() int { return max(p.ply()-p.Extras().firstTurn, 0) }

// TurnLength returns how many moves this turn has, the duck's aside.
func (p *Position) TurnLength() int { return p.Extras().Turns.Length(p.turnsPlayed()) }

// TurnsAhead returns the [Turns.Lengths] of a game that would start here, and go on as this one does.
func (p *Position) TurnsAhead() []int {
	lengths := p.Extras().Turns.Lengths
	return append([]int{p.TurnLength()}, lengths[min(p.turnsPlayed()+1, len(lengths)):]...)
}

// MovesMade returns how many of them have been made.
func (p *Position) MovesMade() int { return int(p.made) }

// turnKey is the hash's share for the moves made in this turn, and the lengths of those to come.
func (p *Position) turnKey() uint64 {
	x := p.Extras()
	if !x.LongTurns() {
		return 0
	}
	stage := p.turnsPlayed()
	if !x.Turns.Progressive {
		stage = min(stage, max(len(x.Turns.Lengths)-1, 0))
	}
	return derivedKey(turnFact, stage<<16|int(p.made))
}

// playInLongTurn is [Position.Play] where the mover keeps the turn while it has more to do.
// A check ends a turn, and so does a king's arrival in a race.
func (p *Position) playInLongTurn(m Move) {
	if m.IsDuck() {
		p.playDuck(m.To())
		return
	}
	mover, key := p.turn, p.turnKey()
	_, passed := p.play(m)
	cutShort := p.checkers != 0 || p.hasArrived(mover)
	going := *p
	going.moveNumber -= int32(mover)
	going.SwitchTurn()
	going.made++
	if going.DuckDue() && p.mayTakeOn(passed) {
		going.setEnPassant(passed) // kept until the duck has moved
	}
	if !cutShort && (!going.DuckDue() || p.variant.Extras.Duck && going.DuckSquares() != 0) {
		*p = going
	} else if p.made = 0; passed != NoSquare {
		p.offerEnPassant(passed)
	}
	p.hash ^= key ^ p.turnKey()
}
