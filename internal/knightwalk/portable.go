package knightwalk

import "math/bits"

// geometry is the knight's moves on a bitboard. A gene indexes it modulo 8.
type geometry struct {
	targets [64][8]uint64 // the bit of each move, or 0 off the board
	reach   [64]uint64    // all of a square's targets
	offsets [8]int
}

var moves = func() (g geometry) {
	for d := range 8 {
		gene := (d + 1) % 8
		g.offsets[gene] = MaxSide*dy[d] + dx[d]
		for from := range 64 {
			if uint(from%MaxSide+dx[d]) < MaxSide && uint(from/MaxSide+dy[d]) < MaxSide {
				g.targets[from][gene] = 1 << (from + g.offsets[gene])
				g.reach[from] |= g.targets[from][gene]
			}
		}
	}
	return g
}()

// walk returns the squares visited.
func (b *Board) walk(genome []uint8, backward bool) int {
	g, at, free := &moves, b.start, b.free
	for step, gene := range genome {
		target := g.targets[at&63][gene%8] & free
		if target == 0 {
			around := bits.RotateLeft64(g.reach[at&63]&free, -at)
			if around == 0 {
				return step + 1
			}
			ahead := bits.RotateLeft8(exits(around), 1-int(gene)) // bit k is the direction k after the gene
			turn := bits.TrailingZeros8(ahead)
			if last := bits.Len8(ahead) - 1; backward {
				turn = last
			}
			gene = (gene-1+uint8(turn))%8 + 1
			genome[step], target = gene, g.targets[at&63][gene%8]
		}
		at, free = at+g.offsets[gene%8], free^target
	}
	return len(genome) + 1
}

// exits moves the bits round square 0 into the order of the directions.
func exits(around uint64) uint8 {
	return uint8(around>>17&1 | around>>9&2 | around>>56&4 | around>>46&8 | around>>43&16 | around>>49&32 | around&64 | around>>8&128)
}
