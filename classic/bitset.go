package classic

const wordBits = 64

// bitset is a set of small numbers.
type bitset []uint64

// newBitset has a spare word, so that a window may begin at any of its n bits.
func newBitset(n int) bitset { return make(bitset, n/wordBits+2) }

func (b bitset) flip(i int) { b[uint(i)/wordBits] ^= 1 << (uint(i) % wordBits) }

// window returns the 64 bits from i on.
func (b bitset) window(i int) uint64 {
	word, shift := uint(i)/wordBits, uint(i)%wordBits
	return b[word]>>shift | b[word+1]<<(wordBits-shift)
}
