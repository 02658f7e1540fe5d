package classic

// pruner recognises paths that cannot become tours.
//
// A tour enters and leaves every square but its last. So an unvisited square
// with fewer than two links, a loose end, can only come next or last.
type pruner struct {
	*walk
	// looseEnds[i] is their number when the path is i squares long. Keeping one
	// for each length makes an undo free.
	looseEnds []int32
}

// newPruner needs a walk that stands on its start.
func newPruner(w *walk) *pruner {
	p := &pruner{walk: w, looseEnds: make([]int32, cap(w.path)+1)}
	for i := range w.board.Squares() {
		if c := w.cell(w.board.At(i)); c != w.end() && p.links(c) < 2 {
			p.looseEnds[1]++
		}
	}
	return p
}

// links counts the unvisited neighbours of c, and the start if a closed tour
// could return to it from c.
func (p *pruner) links(c cell) int { return p.exits[c].count() + int(p.home[c]) }

// hopeful must be called after every move. It returns false only if no tour
// begins with the path.
func (p *pruner) hopeful() bool {
	if p.unvisited() <= 1 {
		return true
	}
	if p.closed && p.exits[p.path[0]] == 0 {
		return false
	}
	loose := p.looseEnds[len(p.path)-1]
	if p.links(p.end()) < 2 {
		loose--
	}
	var excused int32 // the loose ends that can come next or last
	for move := range p.exits[p.end()].all {
		// Each of these squares has just lost a link.
		switch p.links(p.neighbour(move)) {
		case 0:
			return false
		case 1:
			loose++
			excused = 1
		}
	}
	p.looseEnds[len(p.path)] = loose
	if !p.closed {
		excused++
	}
	return loose <= excused
}
