package knighttour

import (
	"math"

	"github.com/evolve/evolve/classic"
)

const (
	// margin is the knight's reach: so many cells of wall surround the board.
	margin = 2
	wall   = math.MaxUint32
)

// grid is a walled board with the squares of one walk marked on it. One
// comparison tells a legal move, and a new walk needs no clearing.
type grid struct {
	board  classic.Board
	stride int
	// offsets is indexed by gene. It is 0, an illegal move, for a gene out of range.
	offsets [256]int32
	// A visited cell holds base plus its step. Earlier walks left lower marks.
	cells []uint32
	base  uint32

	start, end int // cells
	moves      int
}

// begin starts a new walk.
func (g *grid) begin(tour *classic.Tour) {
	if g.board != tour.Board || int64(g.base)+2*int64(len(g.cells)) >= wall {
		g.layOut(tour.Board)
	}
	g.base += uint32(g.moves) + 1
	g.start = g.cell(tour.Start)
	g.end, g.moves, g.cells[g.start] = g.start, 0, g.base
}

func (g *grid) layOut(board classic.Board) {
	// The wall to the right of one rank is the wall to the left of the next.
	*g = grid{board: board, stride: board.Width + margin}
	g.cells = make([]uint32, g.stride*(board.Height+2*margin)+margin)
	for i := range g.cells {
		g.cells[i] = wall
	}
	for y := range board.Height {
		clear(g.cells[g.cell(classic.Square{Y: y}):][:board.Width])
	}
	for d := classic.UpRight; d <= classic.UpLeft; d++ {
		dx, dy := d.Delta()
		g.offsets[d] = int32(dy*g.stride + dx)
	}
}

func (g *grid) cell(s classic.Square) int { return (s.Y+margin)*g.stride + s.X + margin }

func (g *grid) square(cell int) classic.Square {
	return classic.Square{X: cell%g.stride - margin, Y: cell/g.stride - margin}
}

func (g *grid) neighbour(cell int, d classic.Direction) int { return cell + int(g.offsets[d]) }

func (g *grid) free(cell int) bool { return g.cells[cell] < g.base }

// exits has bit d-1 set if direction d leads from a cell to a free one.
func (g *grid) exits(cell int) uint8 {
	var mask uint64
	for d := classic.UpLeft; d >= classic.UpRight; d-- {
		mask = mask<<1 | (uint64(g.cells[g.neighbour(cell, d)])-uint64(g.base))>>63
	}
	return uint8(mask)
}

// follow walks on along the genes for as long as they are legal.
func (g *grid) follow(genes []uint8) {
	cells, base, end, moves := g.cells, g.base, g.end, g.moves
	for uint(moves) < uint(len(genes)) {
		next := end + int(g.offsets[genes[moves]])
		if cells[next] >= base {
			break
		}
		end, moves = next, moves+1
		cells[end] = base + uint32(moves)
	}
	g.end, g.moves = end, moves
}

// move makes a legal move.
func (g *grid) move(d classic.Direction) {
	g.end, g.moves = g.neighbour(g.end, d), g.moves+1
	g.cells[g.end] = g.base + uint32(g.moves)
}

func (g *grid) full() bool { return g.moves+1 == g.board.Squares() }

// adjacent reports whether two cells are a knight's move apart.
func (g *grid) adjacent(a, b int) bool {
	for d := classic.UpRight; d <= classic.UpLeft; d++ {
		if g.neighbour(a, d) == b {
			return true
		}
	}
	return false
}
