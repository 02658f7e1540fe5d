package ga

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"sync/atomic"
)

// evaluation is the job of computing the fitness of a round's candidates. It is
// cut into chunks, none of which spans two islands.
type evaluation[G any] struct {
	job
	ctx       context.Context
	end       int // the candidates from round.told up to end are due
	chunk     int
	perIsland int // chunks

	// The earliest failure wins, whichever worker meets it first.
	mutex    sync.Mutex
	failedAt atomic.Int64
	err      error
}

// evaluate returns the fitness of the next count candidates, or of those before
// the first that failed or was cancelled.
func (e *Engine[G]) evaluate(ctx context.Context, count int) ([]float64, error) {
	if count == 0 {
		return nil, nil
	}
	if e.problem.Evaluate == nil && e.problem.EvaluateBatch == nil {
		return nil, errors.New("the problem has no Evaluate function: give it one, or use Ask and Tell")
	}
	ev, r := &e.evaluation, &e.round
	ev.ctx, ev.end, ev.chunk, ev.err = ctx, r.told+count, e.chunkSize(), nil
	ev.perIsland = (r.size + ev.chunk - 1) / ev.chunk
	ev.failedAt.Store(math.MaxInt64)
	e.crew.run(&ev.job, ev.perIsland*len(e.islands))

	fitness := r.scores[r.told:ev.end]
	done := firstNaN(fitness)
	switch {
	case ctx.Err() != nil && done >= 0:
		return fitness[:done], ctx.Err()
	case ev.err != nil:
		failed := int(ev.failedAt.Load())
		r.scores[failed] = math.NaN()
		return fitness[:firstNaN(fitness)], e.evaluationError(failed, ev.err)
	case done >= 0:
		return fitness[:done], e.evaluationError(r.told+done, ErrNaN)
	}
	return fitness, nil
}

// chunkSize is small where that balances the workers, and otherwise as large as
// prompt cancellation allows.
func (e *Engine[G]) chunkSize() int {
	const genesBetweenChecks = 1 << 20
	size := max(1, min(e.round.size, genesBetweenChecks/max(e.problem.Space.Len(), 1)))
	if !e.crew.splits(&e.evaluation.job) {
		return size
	}
	pieces := e.config.Workers
	if e.problem.EvaluateBatch == nil {
		pieces *= 4
	}
	return max(1, min(size, len(e.round.genomes)/pieces))
}

func (e *Engine[G]) evaluateChunk(worker, index int) {
	ev, r := &e.evaluation, &e.round
	is, offset := e.islands[index/ev.perIsland], index/ev.perIsland*r.size
	start := index % ev.perIsland * ev.chunk
	from, to := max(start, r.told-offset), min(start+ev.chunk, r.size, ev.end-offset)

	env := e.crew.env(worker)
	env.Generation, env.ctx = e.generation(), ev.ctx
	batch := Scratch[Batch[G]](env)
	batch.island, batch.stream, batch.sign = is, e.stream(is, forEvaluation), e.sign
	for fitness := is.candidates.scores; from < to; {
		// An earlier, broken-off step may have left some candidates evaluated.
		end := from
		for end < to && math.IsNaN(fitness[end]) {
			end++
		}
		if end > from && int64(offset+from) < ev.failedAt.Load() && ev.ctx.Err() == nil {
			batch.Genomes, batch.Fitness, batch.first = is.candidates.genomes[from:end], fitness[from:end], from
			if err := e.evaluateBatch(env, batch); err != nil {
				ev.fail(offset+from+max(0, firstNaN(batch.Fitness)), err)
			}
		}
		from = end + 1
	}
	env.ctx = nil
}

func (e *Engine[G]) evaluateBatch(env *Env, batch *Batch[G]) error {
	env.err = nil
	if e.problem.EvaluateBatch != nil {
		return cmp.Or(e.problem.EvaluateBatch(env, batch), env.err)
	}
	evaluate, ctx := e.problem.Evaluate, env.ctx
	for i, genome := range batch.Genomes {
		env.Rand = NewRand(batch.Seed(i))
		fitness, err := evaluate(env, genome)
		if err != nil || env.err != nil || math.IsNaN(fitness) {
			return cmp.Or(err, env.err, ErrNaN)
		}
		batch.Fitness[i] = fitness
		if ctx.Err() != nil {
			break
		}
	}
	return nil
}

func (ev *evaluation[G]) fail(candidate int, err error) {
	ev.mutex.Lock()
	defer ev.mutex.Unlock()
	if int64(candidate) < ev.failedAt.Load() {
		ev.failedAt.Store(int64(candidate))
		ev.err = err
	}
}

func (e *Engine[G]) evaluationError(candidate int, err error) error {
	return &EvaluationError[G]{clone(e.problem.Space, e.round.genomes[candidate]), e.generation(), err}
}

func clone[G any](space Space[G], genome G) G {
	twin := space.Make(1)[0]
	space.Copy(twin, genome)
	return twin
}

// firstNaN is slices.IndexFunc without a call for each value.
func firstNaN(values []float64) int {
	for i, value := range values {
		if math.IsNaN(value) {
			return i
		}
	}
	return -1
}
