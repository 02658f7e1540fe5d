package classic

import (
	"cmp"
	"slices"
	"testing"
)

func TestShortestPaths(t *testing.T) {
	tree := must(ShortestPaths(t.Context(), Board{8, 8}, Square{}, Search{}))
	for _, text := range []string{"0,0", "0,0 1,2 2,4 3,6 5,5 7,6", "0,0 1,2 2,0 4,1 6,2"} {
		want := squares(t, text)
		if got := tree.To(want[len(want)-1]); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	for target, want := range map[Square]int{{1, 1}: 4, {7, 7}: 6} {
		if got := len(tree.To(target)) - 1; got != want {
			t.Errorf("a1 to %v takes %d moves, want %d", target, got, want)
		}
	}
	if tree.Stop != Solved || tree.Nodes != 63 {
		t.Errorf("stop %s after %d nodes", tree.Stop, tree.Nodes)
	}
}

func TestUnreachableSquares(t *testing.T) {
	tree := must(ShortestPaths(t.Context(), Board{3, 3}, Square{}, Search{}))
	for _, target := range squares(t, "b2 d1 -1,0") {
		if path := tree.To(target); path != nil {
			t.Errorf("reached %v by %v", target, path)
		}
	}
}

func TestDistancesOnTheChessboard(t *testing.T) {
	b := Board{8, 8}
	var pairs [7]int
	for from := range b.Squares() {
		tree := must(ShortestPaths(t.Context(), b, b.At(from), Search{}))
		for to := range b.Squares() {
			pairs[len(tree.To(b.At(to)))-1]++
		}
	}
	if want := [7]int{64, 336, 1080, 1536, 900, 176, 4}; pairs != want {
		t.Errorf("got %v, want %v", pairs, want)
	}
}

// By induction a path is the smallest if no neighbour of its target offers a
// shorter or a smaller one.
func TestPathsAreLexicographicallySmallest(t *testing.T) {
	bySquare := func(a, b Square) int { return cmp.Or(a.X-b.X, a.Y-b.Y) }
	b := Board{9, 6}
	for from := range b.Squares() {
		tree := must(ShortestPaths(t.Context(), b, b.At(from), Search{}))
		for to := range b.Squares() {
			path := tree.To(b.At(to))
			for move := range b.movesFrom(b.At(to)).all {
				rival := append(tree.To(b.At(to).Move(Direction(move+1))), b.At(to))
				if cmp.Or(len(rival)-len(path), slices.CompareFunc(rival, path, bySquare)) < 0 {
					t.Fatalf("%v beats %v", rival, path)
				}
			}
		}
	}
}
