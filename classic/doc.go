// Package classic holds the solvers that a genetic algorithm is measured
// against, and the validators that judge every solver's answer.
//
// For the knight there are shortest paths ([ShortestPaths]), tours by
// backtracking ([Backtrack]) and by Warnsdorff's rule ([Warnsdorff]), a count
// of tours ([CountTours]), the theorems on which tours exist
// ([Tour.Impossible]) and a validator ([CheckTour]). For N-Queens there are
// [StackQueens], [MinConflicts], [CountQueens], [QueensImpossible] and
// [CheckQueens].
//
// Every solver takes a context and a [Search], which limits it and lets the
// caller watch. None recurses, and the same arguments give the same result. A
// search that ends early is not an error: it returns its best so far and a
// [Stop] that says why. An error means that the arguments make no sense.
package classic
