package classic

import (
	"context"
	"slices"
)

// ascending lists the directions by the (x, y) of the square they lead to.
// Expanding in this order keeps the queue sorted by path, so the first path to
// reach a square is the lexicographically smallest of the shortest.
var ascending = [...]Direction{LeftDown, LeftUp, DownLeft, UpLeft, DownRight, UpRight, RightDown, RightUp}

// PathTree holds a shortest knight's path from one square to every square that
// it can reach. It is safe for concurrent use.
type PathTree struct {
	// Nodes counts the squares reached, the start aside.
	Nodes int
	// Stop is Solved if the tree is complete. Otherwise its paths are still
	// shortest, but the farther squares are missing.
	Stop Stop

	board Board
	start Square
	// arrival holds the last move of each square's path, or 0 if there is none.
	arrival []Direction
}

// ShortestPaths searches the board breadth first from a start. An observer is
// told each square as it is reached, nearest first; nothing is undone.
func ShortestPaths(ctx context.Context, b Board, start Square, search Search) (*PathTree, error) {
	if err := b.require(start); err != nil {
		return nil, err
	}
	tree := &PathTree{board: b, start: start, arrival: make([]Direction, b.Squares())}
	m := newMeter(ctx, search)
	tree.grow(m)
	tree.Nodes, tree.Stop = m.nodes, m.stopOr(Solved)
	return tree, nil
}

func (t *PathTree) grow(m *meter) {
	m.report(t.start, false)
	for queue := []Square{t.start}; len(queue) > 0; queue = queue[1:] {
		for _, d := range ascending {
			to := queue[0].Move(d)
			if !t.board.Contains(to) || t.reaches(to) {
				continue
			}
			if !m.node() {
				return
			}
			t.arrival[t.board.Index(to)] = d
			queue = append(queue, to)
			m.report(to, false)
		}
	}
}

func (t *PathTree) reaches(s Square) bool {
	return s == t.start || t.arrival[t.board.Index(s)] != 0
}

// To returns a shortest path from the start to a target, both included, or nil
// if the tree does not reach the target. Of the shortest paths it is the
// lexicographically smallest list of (x, y).
func (t *PathTree) To(target Square) []Square {
	if !t.board.Contains(target) || !t.reaches(target) {
		return nil
	}
	path := []Square{target}
	for s := target; s != t.start; {
		s = s.Move(t.arrival[t.board.Index(s)].Opposite())
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}
