package op

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/evolve/evolve/ga"
)

// On a short genome of bytes, a mispredicted branch costs more than all the
// work. These forms of the two textbook operators have no branch on chance.
// Each is nil for a genome that it does not suit.

const (
	word          = 8
	shortestBytes = 2 * word
	longestBytes  = 128
)

func onePointOfBytes(length int) ga.CrossFunc[[]uint8] {
	if length < shortestBytes || length > longestBytes {
		return nil
	}
	// Any stretch of this has ones from some place on.
	tails := append(make([]uint8, length), slices.Repeat([]uint8{math.MaxUint8}, length)...)
	return func(env *ga.Env, a, b, childA, childB []uint8) {
		n, cut := length, 1+env.IntN(length-1)
		a, b, childA, childB, tail := a[:n:n], b[:n:n], childA[:n:n], childB[:n:n], tails[n-cut:][:n:n]
		for i := 0; ; i = min(i+word, n-word) {
			x, y := binary.LittleEndian.Uint64(a[i:i+word]), binary.LittleEndian.Uint64(b[i:i+word])
			swapped := (x ^ y) & binary.LittleEndian.Uint64(tail[i:i+word])
			binary.LittleEndian.PutUint64(childA[i:i+word], x^swapped)
			binary.LittleEndian.PutUint64(childB[i:i+word], y^swapped)
			if i == n-word {
				return
			}
		}
	}
}

// resetOfBytes always prepares three hits, from one random number, and lets
// those that are not due write the old gene back.
//
// Inlined, it would return a copy of the closure whose own calls are not.
//
//go:noinline
func resetOfBytes(space ga.Ints[uint8], hits *poisson) ga.MutateFunc[[]uint8] {
	const mostOutcomes = 1 << 11 // of one hit: three then use 33 of the 64 bits
	values := uint64(space.Max-space.Min) + 1
	if space.Length < shortestBytes || uint64(space.Length)*values > mostOutcomes {
		return nil
	}
	least := space.Min
	return func(env *ga.Env, genome []uint8) {
		chance, rest := env.Uint64()>>11, env.Uint64()
		rest = strike(genome, rest, values, least, hits[0]-chance-1)
		rest = strike(genome, rest, values, least, hits[1]-chance-1)
		strike(genome, rest, values, least, hits[2]-chance-1)
		for k := 3; chance >= hits[k]; k++ {
			strike(genome, env.Uint64(), values, least, math.MaxUint64)
		}
	}
}

// strike redraws a gene if the high bit of due is set. It returns the random
// bits that are left.
func strike(genome []uint8, random, values uint64, least uint8, due uint64) uint64 {
	place, rest := bits.Mul64(random, uint64(len(genome)))
	value, rest := bits.Mul64(rest, values)
	gene := &genome[place]
	*gene ^= (*gene ^ (least + uint8(value))) & uint8(int64(due)>>63)
	return rest
}
