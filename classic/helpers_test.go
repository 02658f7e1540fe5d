package classic

import (
	"strings"
	"testing"
)

func squares(tb testing.TB, names string) []Square {
	tb.Helper()
	var list []Square
	for name := range strings.FieldsSeq(names) {
		s, err := ParseSquare(name)
		if err != nil {
			tb.Fatal(err)
		}
		list = append(list, s)
	}
	return list
}

// must unwraps the result of a call whose arguments are known to be valid.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// everyStart returns a tour from each square, possible or not.
func everyStart(b Board, closed bool) []Tour {
	tours := make([]Tour, b.Squares())
	for i := range tours {
		tours[i] = Tour{b, b.At(i), closed}
	}
	return tours
}

// boards returns those with a short side in a range and a long side up to a
// limit, either way round.
func boards(shortFrom, shortTo, longTo int) (list []Board) {
	for short := shortFrom; short <= shortTo; short++ {
		for long := short; long <= longTo; long++ {
			list = append(list, Board{short, long})
			if long != short {
				list = append(list, Board{long, short})
			}
		}
	}
	return list
}

// exhaust counts tours without asking the theorems.
func exhaust(tb testing.TB, tour Tour, prune bool) uint64 {
	tb.Helper()
	return depthFirst{walk: newWalk(tour, newMeter(tb.Context(), Search{})), prune: prune}.countTours()
}

func wantTour(tb testing.TB, tour Tour, got TourResult) {
	tb.Helper()
	closed, err := CheckTour(tour.Board, got.Path)
	if got.Stop != Solved || err != nil || got.Path[0] != tour.Start || tour.Closed && !closed {
		tb.Errorf("%+v: stop %s, start %v, closed %t, error %v", tour, got.Stop, got.Path[0], closed, err)
	}
}

func wantQueens(tb testing.TB, n int, got QueensResult) {
	tb.Helper()
	if err := CheckQueens(n, got.Rows); got.Stop != Solved || err != nil {
		tb.Errorf("%d queens: stop %s, error %v", n, got.Stop, err)
	}
}

func wantError(tb testing.TB, err error, part string) {
	tb.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		tb.Errorf("got error %v, want one with %q", err, part)
	}
}
