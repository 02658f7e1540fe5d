package classic

import "fmt"

// The validators share no code with the solvers, so that a fault in a solver
// cannot hide itself.

// CheckTour returns an error that names the first wrong step, unless path is a
// knight's tour of b. Steps count from 1, which is the start. It also reports
// whether the tour is closed.
func CheckTour(b Board, path []Square) (closed bool, err error) {
	if err := b.Validate(); err != nil {
		return false, err
	}
	stepOn := make([]int32, b.Squares())
	for i, s := range path {
		step := i + 1
		switch {
		case !b.Contains(s):
			return false, fmt.Errorf("step %d, %v, is off the %v board", step, s, b)
		case i > 0 && !knightsMoveApart(path[i-1], s):
			return false, fmt.Errorf("step %d, from %v to %v, is not a knight's move", step, path[i-1], s)
		case stepOn[b.Index(s)] != 0:
			return false, fmt.Errorf("step %d returns to %v, already visited at step %d", step, s, stepOn[b.Index(s)])
		}
		stepOn[b.Index(s)] = int32(step)
	}
	for index, step := range stepOn {
		if step == 0 {
			return false, fmt.Errorf("the path visits %d of %d squares: %v is never visited", len(path), b.Squares(), b.At(index))
		}
	}
	return knightsMoveApart(path[len(path)-1], path[0]), nil
}

func knightsMoveApart(a, b Square) bool {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return dx == 1 && dy == 2 || dx == 2 && dy == 1
}

// CheckQueens returns an error that names the first attacking pair, unless
// rows places n queens safely on an n×n board. rows holds the row of the queen
// in each column, from 0.
func CheckQueens(n int, rows []int) error {
	if err := validateQueens(n); err != nil {
		return err
	}
	if len(rows) != n {
		return fmt.Errorf("the number of queens is %d, not %d", len(rows), n)
	}
	board := Board{n, n}
	// Each line holds the column of its queen plus one, or zero.
	level, rising, falling := make([]int32, n), make([]int32, 2*n), make([]int32, 2*n)
	for x, y := range rows {
		queen := Square{x, y}
		if !board.Contains(queen) {
			return fmt.Errorf("the queen on %v is off the %v board", queen, board)
		}
		for _, line := range [...]*int32{&level[y], &rising[n+y-x], &falling[y+x]} {
			if column := int(*line) - 1; column >= 0 {
				return attack(Square{column, rows[column]}, queen)
			}
			*line = int32(x + 1)
		}
	}
	return nil
}

func attack(a, b Square) error {
	line := "diagonal"
	if a.Y == b.Y {
		line = "row"
	}
	return fmt.Errorf("the queens on %v and %v attack each other along a %s", a, b, line)
}
