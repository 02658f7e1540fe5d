package ga

import (
	"cmp"
	"context"
	"errors"
	"fmt"
)

// Run evolves a population until it solves the problem, reaches a limit or is
// cancelled; the result says which. With an error, it holds the best so far.
func Run[G any](ctx context.Context, problem Problem[G], config Config[G]) (Result[G], error) {
	engine, err := New(problem, config)
	if err != nil {
		return Result[G]{}, err
	}
	return engine.Run(ctx)
}

// Engine is a run in progress. It is not safe for concurrent use.
type Engine[G any] struct {
	problem Problem[G]
	config  Config[G]
	sign    float64 // a score is sign × fitness
	islands []*island[G]

	members, children group[G] // of all islands, one after another
	round             round[G]
	progress          progress
	records           records[G]
	migrants          migrants[G]

	crew       *crew
	breeding   job
	evaluation evaluation[G]
	broken     error // an operator's error, after which the run cannot go on
}

// progress is how far a run has come.
type progress struct {
	Generations int `json:"generations"` // complete ones
	Bred        int `json:"bred"`        // children for each island in the closed rounds of the next one
	Evaluations int `json:"evaluations"`
}

// New checks a problem and its settings, and returns an engine at the start of
// the run. A setting that cannot work is reported as a [*ConfigError].
func New[G any](problem Problem[G], config Config[G]) (*Engine[G], error) {
	config = config.withDefaults()
	if err := config.validate(problem); err != nil {
		return nil, err
	}
	e := &Engine[G]{problem: problem, config: config, sign: 1, crew: newCrew(config.Workers)}
	if problem.Minimize {
		e.sign = -1
	}
	for i := range config.Islands {
		is := &island[G]{space: problem.Space, seeds: stream(mix(config.Seed)).branch(i)}
		if err := is.bind(&config); err != nil {
			return nil, err
		}
		e.islands = append(e.islands, is)
	}
	e.records.init(&e.problem, &e.config, e.sign)
	e.breeding.task = e.fillIsland
	e.evaluation.task = e.evaluateChunk
	return e, nil
}

// Run steps until the run stops. Cancellation is a reason to stop, not an error.
func (e *Engine[G]) Run(ctx context.Context) (Result[G], error) {
	if e.config.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, e.config.Timeout)
		defer cancel()
	}
	var err error
	for err == nil && e.Stop() == "" {
		err = e.Step(ctx)
	}
	result := e.Result()
	if err != nil && errors.Is(err, ctx.Err()) {
		result.Stop, err = StopOf(ctx), nil
	}
	return result, err
}

// Step asks for candidates, evaluates them and tells their fitness. That is one
// generation, or one round of a steady-state one. After an evaluator's error or
// a cancellation nothing is lost, and the next Step goes on from there.
func (e *Engine[G]) Step(ctx context.Context) error {
	candidates, err := e.Ask()
	if err != nil {
		return err
	}
	fitness, err := e.evaluate(ctx, len(candidates))
	return cmp.Or(e.accept(fitness), err)
}

// Ask returns the genomes that await a fitness, breeding new ones if there are
// none. They belong to the engine: repair them if you like, but keep none past
// Tell. Once the run has stopped there are none.
func (e *Engine[G]) Ask() ([]G, error) {
	if e.broken != nil || e.Stop() != "" {
		return nil, e.broken
	}
	if !e.round.open {
		if e.broken = e.openRound(); e.broken != nil {
			return nil, e.broken
		}
	}
	return e.round.genomes[e.round.told:][:e.affordable()], nil
}

// Tell gives the fitness of the first len(fitness) genomes that Ask returned.
// The next Ask returns the rest. A NaN is an error, and then nothing is told.
func (e *Engine[G]) Tell(fitness []float64) error {
	if e.broken != nil || len(fitness) == 0 {
		return e.broken
	}
	if waiting := e.affordable(); len(fitness) > waiting {
		return fmt.Errorf("told %d fitness values, but %d genomes await one", len(fitness), waiting)
	}
	if i := firstNaN(fitness); i >= 0 {
		return e.evaluationError(e.round.told+i, ErrNaN)
	}
	return e.accept(fitness)
}

// accept is Tell without its checks.
func (e *Engine[G]) accept(fitness []float64) error {
	if len(fitness) == 0 {
		return nil
	}
	e.score(fitness)
	if e.round.told == len(e.round.genomes) {
		e.broken = e.closeRound()
	}
	return e.broken
}

// generation is the number of the generation being made.
func (e *Engine[G]) generation() int { return e.progress.Generations + 1 }

// allocate waits until the run starts, so that New is a cheap check of settings.
func (e *Engine[G]) allocate() {
	if e.members.genomes != nil {
		return
	}
	space, c := e.problem.Space, &e.config
	e.members = makeGroup(space, c.Islands*c.Population)
	if !c.RandomSearch {
		e.children = makeGroup(space, c.Islands*e.islands[0].setup.roundSize)
	}
	for i, is := range e.islands {
		is.settle(e.members.part(i, c.Population))
	}
}
