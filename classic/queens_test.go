package classic

import (
	"slices"
	"testing"
)

func TestStackQueens(t *testing.T) {
	for _, want := range []struct {
		rowsFromOne []int
		nodes       int
	}{
		{[]int{1}, 1},
		{[]int{2, 4, 1, 3}, 8},
		{[]int{1, 5, 8, 6, 3, 7, 2, 4}, 113},
		{[]int{1, 3, 5, 2, 4, 13, 15, 12, 18, 20, 17, 9, 16, 19, 8, 10, 7, 14, 6, 11}, 199_635},
	} {
		n := len(want.rowsFromOne)
		got := must(StackQueens(t.Context(), n, Search{}))
		wantQueens(t, n, got)
		if got.Nodes != want.nodes || !slices.EqualFunc(got.Rows, want.rowsFromOne, func(a, b int) bool { return a+1 == b }) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

// Here a column spans several words of the bitsets.
func TestStackQueensOnAWideBoard(t *testing.T) {
	const n = 200
	var rows []int
	from := 0
	safe := func(y int) bool {
		for x, row := range rows {
			if gap := len(rows) - x; row == y || row == y-gap || row == y+gap {
				return false
			}
		}
		return true
	}
	deepest := 0
	got := must(StackQueens(t.Context(), n, Search{MaxNodes: 2000, Observe: func(e Event) bool {
		for from < n && !safe(from) {
			from++
		}
		switch {
		case e.Undo && from == n:
			rows, from = rows[:len(rows)-1], e.Square.Y+1
		case !e.Undo && from == e.Square.Y:
			rows, from = append(rows, from), 0
		default:
			t.Fatalf("after %v: got %+v, but the lowest safe row is %d", rows, e, from)
		}
		deepest = max(deepest, len(rows))
		return true
	}}))
	if len(got.Rows) != deepest {
		t.Errorf("the best so far has %d queens, want %d", len(got.Rows), deepest)
	}
}

func TestCountQueens(t *testing.T) {
	for i, want := range []uint64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596} {
		if got := must(CountQueens(t.Context(), i+1, Search{})); got.Count != want || got.Stop != Solved {
			t.Errorf("%d queens: got %+v, want %d", i+1, got, want)
		}
	}
}

func TestWorkersNeverChangeACount(t *testing.T) {
	for _, n := range []int{4, 11, 12} {
		want := must(CountQueens(t.Context(), n, Search{Observe: func(Event) bool { return false }}))
		for _, workers := range []int{1, 2, 7} {
			if got := must(CountQueens(t.Context(), n, Search{Workers: workers})); got != want {
				t.Errorf("%d queens, %d workers: got %+v, want %+v", n, workers, got, want)
			}
		}
	}
}

func TestMinConflicts(t *testing.T) {
	for n := 1; n <= 100; n++ {
		if QueensImpossible(n) != nil {
			continue
		}
		for seed := range uint64(20) {
			wantQueens(t, n, must(MinConflicts(t.Context(), n, seed, Search{})))
		}
	}
}

func TestMinConflictsInLinearWork(t *testing.T) {
	for _, n := range []int{30_000, 3_000_000} {
		var got QueensResult
		bytes := allocated(func() { got = must(MinConflicts(t.Context(), n, 1, Search{})) })
		wantQueens(t, n, got)
		if got.Nodes > 4*n || bytes > 32*n {
			t.Errorf("%d queens took %d nodes and %d bytes", n, got.Nodes, bytes)
		}
	}
}

func TestTwoAndThreeQueensAreImpossible(t *testing.T) {
	for _, n := range []int{2, 3} {
		stack, local := must(StackQueens(t.Context(), n, Search{})), must(MinConflicts(t.Context(), n, 1, Search{}))
		if stack.Stop != Impossible || local.Stop != Impossible {
			t.Errorf("%d queens: stops %s and %s", n, stack.Stop, local.Stop)
		}
	}
}
