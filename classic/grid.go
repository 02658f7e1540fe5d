package classic

import "math/bits"

// margin is as wide as a knight's move is long.
const margin = 2

// cell numbers a square of a grid.
type cell int32

// grid is a board within a margin, so that a move is one addition and never
// needs a test for the edge.
type grid struct {
	board  Board
	stride int
	steps  [8]cell // what each move adds to a cell
}

func newGrid(b Board) grid {
	g := grid{board: b, stride: b.Width + 2*margin}
	for move, d := range directions {
		g.steps[move] = cell(d.dy*g.stride + d.dx)
	}
	return g
}

func (g *grid) cells() int { return g.stride * (g.board.Height + 2*margin) }

func (g *grid) cell(s Square) cell { return cell((s.Y+margin)*g.stride + s.X + margin) }

func (g *grid) square(c cell) Square {
	return Square{int(c)%g.stride - margin, int(c)/g.stride - margin}
}

// moveSet is a set of moves. A move is a Direction less one, and is the number
// of its bit.
type moveSet uint8

const allMoves moveSet = 1<<len(directions) - 1

// movesFrom returns the moves from s that stay on the board.
func (b Board) movesFrom(s Square) moveSet {
	if min(s.X, s.Y, b.Width-1-s.X, b.Height-1-s.Y) >= margin {
		return allMoves
	}
	var moves moveSet
	for move := range directions {
		if b.Contains(s.Move(Direction(move + 1))) {
			moves |= 1 << move
		}
	}
	return moves
}

func (s moveSet) count() int { return bits.OnesCount8(uint8(s)) }

// first returns the lowest move of a set that is not empty.
func (s moveSet) first() int { return bits.TrailingZeros8(uint8(s)) }

// all yields the moves in order.
func (s moveSet) all(yield func(move int) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}
