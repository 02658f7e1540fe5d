package solve

import (
	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/plugin"
)

// Frame is a complete generation, for the player.
type Frame struct {
	Stats ga.Stats
	// Best describes the generation's best individual. It costs a decoding, so
	// call it only for frames that are kept, and only during OnFrame.
	Best func() (Portrait, error)
}

// Portrait shows an individual.
type Portrait struct {
	// Picture is nil if the domain draws none.
	Picture *plugin.Picture
	// Genes is empty if the domain shows none. Repaired holds the indices of
	// those that the evaluation changed.
	Genes, Repaired []int
}

// recorder follows the best individual of each generation.
type recorder[G any] struct {
	space   ga.Space[G]
	sign    float64
	engine  func() *ga.Engine[G]
	asked   []G // the step's candidates before repair
	told    int
	child   sitter[G] // the best child of this generation
	earlier sitter[G] // the best of the last frame
}

type sitter[G any] struct {
	ga.Individual[G]
	unrepaired G
	present    bool
}

// record arranges for options.OnFrame to be called. It only reads the run.
func (r geneticRun[I, G, S]) record(config *ga.Config[G], model plugin.Model[G, S], s *session[G]) {
	rec := &recorder[G]{space: model.Problem.Space, sign: 1, engine: func() *ga.Engine[G] { return s.engine }}
	if r.Minimize {
		rec.sign = -1
	}
	genomes := rec.space.Make(4)
	rec.child.Genome, rec.child.unrepaired = genomes[0], genomes[1]
	rec.earlier.Genome, rec.earlier.unrepaired = genomes[2], genomes[3]

	s.beforeStep = rec.copyCandidates
	config.Diversity, config.OnEvaluation = true, rec.consider
	config.OnGeneration = func(stats ga.Stats) {
		if s.options.OnGeneration != nil {
			s.options.OnGeneration(stats)
		}
		best := rec.bestOf(stats)
		s.options.OnFrame(Frame{stats, func() (Portrait, error) { return r.portray(model, best) }})
	}
}

func (rec *recorder[G]) copyCandidates() error {
	candidates, err := rec.engine().Ask()
	if len(candidates) > len(rec.asked) {
		rec.asked = rec.space.Make(len(candidates))
	}
	for i, candidate := range candidates {
		rec.space.Copy(rec.asked[i], candidate)
	}
	rec.told = 0
	return err
}

func (rec *recorder[G]) consider(individual ga.Individual[G]) {
	if !rec.child.present || rec.sign*individual.Fitness > rec.sign*rec.child.Fitness {
		rec.seat(&rec.child, individual, rec.asked[rec.told])
	}
	rec.told++
}

func (rec *recorder[G]) seat(s *sitter[G], individual ga.Individual[G], unrepaired G) {
	rec.space.Copy(s.Genome, individual.Genome)
	rec.space.Copy(s.unrepaired, unrepaired)
	s.Fitness, s.Seed, s.present = individual.Fitness, individual.Seed, true
}

// bestOf returns the best member: a new child, the last frame's survivor, or an
// older member whose repairs are no longer known.
func (rec *recorder[G]) bestOf(stats ga.Stats) *sitter[G] {
	switch {
	case rec.child.present && rec.child.Fitness == stats.Best:
		rec.child, rec.earlier = rec.earlier, rec.child
	case !rec.earlier.present || rec.earlier.Fitness != stats.Best:
		for genome, fitness := range rec.engine().Members() {
			if fitness == stats.Best {
				rec.seat(&rec.earlier, ga.Individual[G]{Genome: genome, Fitness: fitness}, genome)
				break
			}
		}
	}
	rec.child.present = false
	return &rec.earlier
}

func (r geneticRun[I, G, S]) portray(model plugin.Model[G, S], best *sitter[G]) (Portrait, error) {
	var portrait Portrait
	if r.domain.Picture != nil {
		solution, err := decode(model, best.Individual)
		if err != nil {
			return portrait, err
		}
		portrait.Picture = new(r.picture(solution))
	}
	if model.Genes != nil {
		portrait.Genes = model.Genes(best.Genome)
		for i, gene := range model.Genes(best.unrepaired) {
			if gene != portrait.Genes[i] {
				portrait.Repaired = append(portrait.Repaired, i)
			}
		}
	}
	return portrait, nil
}
