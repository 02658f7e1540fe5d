package op

import (
	"math"

	"github.com/evolve/evolve/ga"
)

// maxPoissonMean leaves less than 2⁻⁵³ of the distribution beyond the table.
const maxPoissonMean = 8

// poisson is a cumulative Poisson distribution, in units of 2⁻⁵³.
type poisson [48]uint64

func newPoisson(mean float64) *poisson {
	var p poisson
	term, sum := math.Exp(-mean), 0.0
	for k := range p {
		sum += term
		term *= mean / float64(k+1)
		p[k] = uint64(sum * (1 << 53))
	}
	p[len(p)-1] = math.MaxUint64
	return &p
}

func (p *poisson) draw(r *ga.Rand) int {
	u := r.Uint64() >> 11
	count := oneIf(u >= p[0]) + oneIf(u >= p[1]) + oneIf(u >= p[2]) + oneIf(u >= p[3])
	for u >= p[count] {
		count++
	}
	return count
}

// gaps draws how many genes are skipped before the next one that mutates.
type gaps struct{ logMiss float64 }

func newGaps(rate float64) gaps { return gaps{math.Log1p(-rate)} }

func (g gaps) draw(r *ga.Rand) int {
	return int(min(math.Log(1-r.Float64())/g.logMiss, math.MaxInt/4))
}
