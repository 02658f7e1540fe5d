package classic

import (
	"fmt"
	"testing"
)

// perNode benchmarks a search that returns its nodes.
func perNode(b *testing.B, name string, search func() int) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		nodes := 0
		for b.Loop() {
			nodes += search()
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(nodes), "ns/node")
	})
}

func BenchmarkBacktrack(b *testing.B) {
	for _, s := range []Backtrack{{}, {Prune: true}} {
		perNode(b, fmt.Sprintf("prune=%t", s.Prune), func() int {
			return must(s.Solve(b.Context(), Tour{Board: Board{8, 8}}, Search{})).Nodes
		})
	}
}

func BenchmarkWarnsdorff(b *testing.B) {
	for _, closed := range []bool{false, true} {
		for _, side := range []int{8, 100, 1000} {
			perNode(b, fmt.Sprintf("closed=%t/side=%d", closed, side), func() int {
				return must(Warnsdorff{}.Solve(b.Context(), Tour{Board: Board{side, side}, Closed: closed}, Search{})).Nodes
			})
		}
	}
}

func BenchmarkShortestPaths(b *testing.B) {
	for _, side := range []int{8, 1000} {
		perNode(b, fmt.Sprintf("side=%d", side), func() int {
			return must(ShortestPaths(b.Context(), Board{side, side}, Square{}, Search{})).Nodes
		})
	}
}

func BenchmarkQueens(b *testing.B) {
	perNode(b, "stack/n=20", func() int { return must(StackQueens(b.Context(), 20, Search{})).Nodes })
	perNode(b, "count/n=14", func() int { return must(CountQueens(b.Context(), 14, Search{})).Nodes })
	for _, n := range []int{30_000, 300_000, 3_000_000} {
		perNode(b, fmt.Sprintf("min-conflicts/n=%d", n), func() int {
			return must(MinConflicts(b.Context(), n, 1, Search{})).Nodes
		})
	}
}
