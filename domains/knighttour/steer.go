package knighttour

import (
	"math"

	"github.com/evolve/evolve/classic"
)

// wanderOneIn is how often a steered rotation is left to chance. Without that,
// the end would swing between two squares short of its goal.
const wanderOneIn = 4

// goal returns the square that the path's end should come near, if there is one.
func (r *rotator) goal(closed bool) (goal classic.Square, ok bool) {
	if r.full() {
		return r.square(r.start), closed
	}
	return r.nearestFree()
}

// nearestFree returns the unvisited square nearest to the end, of those that
// could come next: no rotation changes the colour of the end.
func (r *rotator) nearestFree() (nearest classic.Square, found bool) {
	end, least := r.square(r.end), int64(math.MaxInt64)
	for dy := 0; dy < r.board.Height && int64(dy)*int64(dy) < least; dy = nextOutward(dy) {
		y := end.Y + dy
		if y < 0 || y >= r.board.Height {
			continue
		}
		rank := r.cells[r.cell(classic.Square{Y: y}):][:r.board.Width]
		for x := (end.X + dy + 1) & 1; x < len(rank); x += 2 {
			if rank[x] >= r.base {
				continue
			}
			if s := (classic.Square{X: x, Y: y}); squaredDistance(s, end) < least {
				nearest, found, least = s, true, squaredDistance(s, end)
			}
		}
	}
	return nearest, found
}

// nextOutward counts 0, -1, 1, -2, 2 and so on.
func nextOutward(n int) int {
	if n < 0 {
		return -n
	}
	return -n - 1
}

// arrived reports whether a path that ended on the cell could grow or close.
func (r *rotator) arrived(end int) bool {
	if r.full() {
		return r.adjacent(end, r.start)
	}
	return r.exits(end) != 0
}

// nearest returns a rotation that arrives, or else the one that ends nearest to the goal.
func (r *rotator) nearest(options []rotation, goal classic.Square) (best rotation) {
	least := int64(math.MaxInt64)
	for _, option := range options {
		if r.arrived(option.end) {
			return option
		}
		if distance := squaredDistance(r.square(option.end), goal); distance < least {
			best, least = option, distance
		}
	}
	return best
}

func squaredDistance(a, b classic.Square) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	return dx*dx + dy*dy
}
