package ga

import "fmt"

// Space is the set of a problem's genomes. A genome G is a reference, such as a
// slice or a pointer, and is changed in place. [Ints], [Permutations] and
// [Reals] are spaces of slices. All methods may be called concurrently.
type Space[G any] interface {
	// Validate reports whether the space itself is well formed.
	Validate() error
	// Len is the number of genes of a genome, and Bytes is their memory.
	Len() int
	Bytes() int
	// Make allocates n genomes, side by side if it can.
	Make(n int) []G
	// Copy makes dst equal to src.
	Copy(dst, src G)
	// Randomize makes genome a random member of the space.
	Randomize(r *Rand, genome G)
	// Distance is from 0, for equal genomes, to 1.
	Distance(a, b G) float64
	// Check says why a genome from outside is no member of the space.
	Check(genome G) error
	// AppendKey appends bytes that are equal only for equal genomes.
	AppendKey(key []byte, genome G) []byte
}

// Integer is the type of a whole-number gene.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func makeSlices[E any](n, length int) [][]E {
	genes := make([]E, n*length)
	genomes := make([][]E, n)
	for i := range genomes {
		genomes[i] = genes[i*length : (i+1)*length : (i+1)*length]
	}
	return genomes
}

func checkLength(got, want int) error {
	if got != want {
		return fmt.Errorf("it has %d genes, not %d", got, want)
	}
	return nil
}

func validateLength(length int) error {
	if length < 0 || int64(length) > MaxMemory {
		return fmt.Errorf("a genome cannot have %d genes", length)
	}
	return nil
}

// hamming is the share of places where a and b differ.
func hamming[E comparable](a, b []E) float64 {
	differences := 0
	for i, gene := range a {
		if gene != b[i] {
			differences++
		}
	}
	return float64(differences) / float64(max(len(a), 1))
}
