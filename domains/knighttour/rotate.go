package knighttour

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"

	"github.com/evolve/evolve/classic"
	"github.com/evolve/evolve/ga"
)

const (
	defaultRotations = 16
	// MaxRotations is the highest [Rotate.Most].
	MaxRotations = 1000
)

// Rotate is the mutation by rotations (Pósa, 1976). A rotation picks an earlier
// square that is a knight's move from the path's end, and reverses the part
// after that square. The path keeps its squares and gets a new end, from which
// the next evaluation may walk on.
//
// Rotate goes on until the end is a move from an unvisited square, or from the
// start if only the closing move is missing. It works on the genes up to the
// first illegal one, so it needs a [Repair] that writes back.
type Rotate struct {
	// Tour must be the one given to [Model].
	Tour classic.Tour
	// Most is the most rotations of one child. Zero means 16.
	Most int
	// Blind picks every rotation at random. Otherwise most are steered toward
	// the nearest square that could come next.
	Blind bool
}

// Bind implements [ga.Mutation].
func (m Rotate) Bind(s ga.GenomeSetup[[]uint8]) (ga.MutateFunc[[]uint8], error) {
	if err := m.Tour.Validate(); err != nil {
		return nil, fmt.Errorf("it needs the Tour of the problem: %w", err)
	}
	if moves := m.Tour.Board.Squares() - 1; s.Space.Len() != moves {
		return nil, fmt.Errorf("a tour of the %v board has %d moves, but the genomes have %d genes: give it the Tour of the problem", m.Tour.Board, moves, s.Space.Len())
	}
	if m.Most < 0 || m.Most > MaxRotations {
		return nil, errMostRotations()
	}
	m.Most = cmp.Or(m.Most, defaultRotations)
	return func(env *ga.Env, genes []uint8) { ga.Scratch[rotator](env).mutate(&m, genes, &env.Rand) }, nil
}

func errMostRotations() error { return fmt.Errorf("most must be from 1 to %d", MaxRotations) }

// rotator rotates a path. The marks on its grid stay those of the path as it
// was first walked, so that a rotation costs no more than a reversal of bytes.
type rotator struct {
	grid
	pivots []int32 // the steps after which the path has been reversed, in order
}

// rotation joins the path's end, by a move in a direction, to its square at a
// step. The square that followed that one becomes the end.
type rotation struct {
	direction classic.Direction
	step, end int
}

func (r *rotator) mutate(m *Rotate, genes []uint8, random *ga.Rand) {
	r.begin(&m.Tour)
	r.follow(genes)
	r.pivots = r.pivots[:0]
	path := genes[:r.moves]
	goal, hasGoal := r.goal(m.Tour.Closed)

	var buffer [8]rotation
	for range m.Most {
		options := r.options(buffer[:0], path)
		if len(options) == 0 {
			return
		}
		chosen := options[random.IntN(len(options))]
		if hasGoal && !m.Blind && random.IntN(wanderOneIn) > 0 {
			chosen = r.nearest(options, goal)
		}
		r.rotate(path, chosen)
		if !hasGoal || r.arrived(r.end) {
			return
		}
	}
}

// options appends the rotations that change the path.
func (r *rotator) options(options []rotation, path []uint8) []rotation {
	for d := classic.UpRight; d <= classic.UpLeft; d++ {
		cell := r.neighbour(r.end, d)
		if r.free(cell) || r.cells[cell] == wall {
			continue
		}
		if step := r.step(cell); step < len(path)-1 {
			options = append(options, rotation{d, step, r.neighbour(cell, classic.Direction(path[step]))})
		}
	}
	return options
}

// step returns the moves that the path now takes to a visited cell.
func (r *rotator) step(cell int) int {
	step, last := int32(r.cells[cell]-r.base), int32(r.moves)
	for _, pivot := range r.pivots {
		mirrored := pivot + 1 + last - step
		if step > pivot {
			step = mirrored
		}
	}
	return int(step)
}

func (r *rotator) rotate(path []uint8, by rotation) {
	path[by.step] = uint8(by.direction.Opposite())
	retrace(path[by.step+1:])
	r.end, r.pivots = by.end, append(r.pivots, int32(by.step))
}

// retrace turns moves into the way back: their opposites, last first.
func retrace(moves []uint8) {
	const word, ones = 8, math.MaxUint64 / 0xff
	back := func(eight []uint8) uint64 {
		return (bits.ReverseBytes64(binary.LittleEndian.Uint64(eight))+3*ones)&(7*ones) + ones
	}
	for ; len(moves) >= 2*word; moves = moves[word : len(moves)-word] {
		head, tail := moves[:word], moves[len(moves)-word:]
		newHead, newTail := back(tail), back(head)
		binary.LittleEndian.PutUint64(head, newHead)
		binary.LittleEndian.PutUint64(tail, newTail)
	}
	for i, j := 0, len(moves)-1; i <= j; i, j = i+1, j-1 {
		moves[i], moves[j] = uint8(classic.Direction(moves[j]).Opposite()), uint8(classic.Direction(moves[i]).Opposite())
	}
}
