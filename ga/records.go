package ga

import (
	"math"
	"slices"
)

// records is what a run remembers of the individuals that it has seen.
type records[G any] struct {
	problem *Problem[G]
	config  *Config[G]
	sign    float64

	milestones
	best      Individual[G]
	eraBest   float64 // the best score since the last restart
	hall      []honoured[G]
	solutions solutionSet
	key       []byte
	// notable is the least score that can change any of the above, so that most
	// individuals cost one comparison.
	notable float64
}

type milestones struct {
	BestAt    int `json:"best_at"`     // the evaluation that found the best
	BestIn    int `json:"best_in"`     // its generation
	EraBestIn int `json:"era_best_in"` // the generation of the best since the last restart
}

// honoured is an entry of the hall of fame.
type honoured[G any] struct {
	Individual[G]
	mark fingerprint
}

func (r *records[G]) init(problem *Problem[G], config *Config[G], sign float64) {
	r.problem, r.config, r.sign = problem, config, sign
	r.eraBest = math.Inf(-1)
	r.updateNotable()
}

func (r *records[G]) reachesTarget(fitness float64) bool {
	return r.problem.Target != nil && r.sign*fitness >= r.sign**r.problem.Target
}

func (r *records[G]) solved() bool { return r.BestAt > 0 && r.reachesTarget(r.best.Fitness) }

func (r *records[G]) note(individual Individual[G], generation, evaluation int) {
	score := r.sign * individual.Fitness
	if r.config.OnEvaluation != nil {
		r.config.OnEvaluation(individual)
	}
	if r.BestAt == 0 || score > r.sign*r.best.Fitness {
		r.crown(individual, generation, evaluation)
	}
	if score > r.eraBest {
		r.eraBest, r.EraBestIn = score, generation
		r.updateNotable()
	}
	if r.config.KeepGoing && !r.solutions.overflowed && r.reachesTarget(individual.Fitness) {
		r.solutions.add(r.fingerprint(individual))
	}
	if size := r.config.HallOfFame; size > 0 && (len(r.hall) < size || score > r.sign*r.hall[size-1].Fitness) {
		r.honour(individual)
		r.updateNotable()
	}
}

func (r *records[G]) crown(individual Individual[G], generation, evaluation int) {
	if r.BestAt == 0 {
		r.best.Genome = r.problem.Space.Make(1)[0]
	}
	r.overwrite(&r.best, individual)
	r.BestAt, r.BestIn = evaluation, generation
	if r.config.OnImprovement != nil {
		r.config.OnImprovement(evaluation, individual.Fitness)
	}
}

// honour enters an individual in the hall of fame, in place of its own worse
// showing if the fitness is noisy, or else of the worst entry.
func (r *records[G]) honour(individual Individual[G]) {
	score, mark := r.sign*individual.Fitness, r.fingerprint(individual)
	place := slices.IndexFunc(r.hall, func(entry honoured[G]) bool { return entry.mark == mark })
	if place >= 0 && score <= r.sign*r.hall[place].Fitness {
		return
	}
	if place < 0 {
		if len(r.hall) < r.config.HallOfFame {
			r.hall = append(r.hall, honoured[G]{Individual: r.copyOf(individual)})
		}
		place = len(r.hall) - 1
	}
	r.overwrite(&r.hall[place].Individual, individual)
	r.hall[place].mark = mark
	for ; place > 0 && score > r.sign*r.hall[place-1].Fitness; place-- {
		r.hall[place], r.hall[place-1] = r.hall[place-1], r.hall[place]
	}
}

// restartIfStalled begins a new era if the last one has stopped improving.
func (r *records[G]) restartIfStalled(generations int) bool {
	if r.config.RestartAfter == 0 || generations-r.EraBestIn < r.config.RestartAfter {
		return false
	}
	r.eraBest, r.EraBestIn = math.Inf(-1), generations+1
	r.updateNotable()
	return true
}

func (r *records[G]) updateNotable() {
	c := r.config
	if r.BestAt == 0 || c.OnEvaluation != nil || len(r.hall) < c.HallOfFame {
		r.notable = math.Inf(-1)
		return
	}
	r.notable = math.Nextafter(r.eraBest, math.Inf(1))
	if c.KeepGoing {
		r.notable = min(r.notable, r.sign**r.problem.Target)
	}
	if c.HallOfFame > 0 {
		r.notable = min(r.notable, r.sign*r.hall[len(r.hall)-1].Fitness)
	}
}

func (r *records[G]) fingerprint(individual Individual[G]) fingerprint {
	if r.problem.AppendKey != nil {
		r.key = r.problem.AppendKey(r.key[:0], individual)
	} else {
		r.key = r.problem.Space.AppendKey(r.key[:0], individual.Genome)
	}
	return fingerprintOf(r.key)
}

func (r *records[G]) overwrite(dst *Individual[G], src Individual[G]) {
	r.problem.Space.Copy(dst.Genome, src.Genome)
	dst.Fitness, dst.Seed = src.Fitness, src.Seed
}

func (r *records[G]) copyOf(individual Individual[G]) Individual[G] {
	individual.Genome = clone(r.problem.Space, individual.Genome)
	return individual
}
