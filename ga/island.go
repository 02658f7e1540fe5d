package ga

// group is genomes with their scores.
type group[G any] struct {
	genomes []G
	scores  []float64
}

func makeGroup[G any](space Space[G], n int) group[G] {
	return group[G]{space.Make(n), make([]float64, n)}
}

// part returns the i-th of the group's parts of the given size.
func (g group[G]) part(i, size int) group[G] {
	return group[G]{g.genomes[i*size : (i+1)*size], g.scores[i*size : (i+1)*size]}
}

// island is one population with its own operators.
type island[G any] struct {
	space Space[G]
	seeds stream
	setup Setup

	niche         NicheFunc
	selectParents SelectFunc
	cross         CrossFunc[G]
	crossoverRate float64
	mutations     []MutateFunc[G]
	survive       SurviveFunc

	members    group[G]
	candidates group[G] // the open round: children, or the members when these are random
	parents    []int    // the round's mating list; empty for random candidates
	trials     []int    // for each candidate; empty unless an operator counts trials
	improved   int      // this generation's children that beat their parent
	shared     []float64
	spare      G // takes the unwanted child of an odd round
	contest    Contest
	err        error
}

// bind gives the island its operators, which may refuse the settings.
func (is *island[G]) bind(c *Config[G]) (err error) {
	is.setup = Setup{Population: c.Population, Offspring: c.Offspring, Distance: is.distance, roundSize: c.Offspring}
	if c.RandomSearch {
		return nil
	}
	genomeSetup := GenomeSetup[G]{&is.setup, is.space, func() []G { return is.members.genomes }}
	if is.selectParents, err = c.Selector.Bind(&is.setup); err != nil {
		return &ConfigError{"Selector", err}
	}
	if c.Niching != nil {
		if is.niche, err = c.Niching.Bind(&is.setup); err != nil {
			return &ConfigError{"Niching", err}
		}
	}
	if c.Crossover != nil {
		is.crossoverRate = c.CrossoverRate
		if is.cross, err = c.Crossover.Bind(genomeSetup); err != nil {
			return &ConfigError{"Crossover", err}
		}
	}
	for _, mutation := range c.Mutations {
		mutate, err := mutation.Bind(genomeSetup)
		if err != nil {
			return &ConfigError{"Mutations", err}
		}
		is.mutations = append(is.mutations, mutate)
	}
	is.survive = func(_ *Env, contest *Contest) { contest.SwapAll() }
	if c.Survival != nil {
		if is.survive, err = c.Survival.Bind(&is.setup); err != nil {
			return &ConfigError{"Survival", err}
		}
	}
	return nil
}

// settle gives the island its members and its working memory.
func (is *island[G]) settle(members group[G]) {
	is.members = members
	is.parents = make([]int, 0, is.setup.roundSize+1)
	is.spare = is.space.Make(1)[0]
	if is.niche != nil {
		is.shared = make([]float64, len(members.scores))
	}
	is.contest = Contest{
		Members: members.scores,
		Distance: func(member, child int) float64 {
			return is.space.Distance(members.genomes[member], is.candidates.genomes[child])
		},
		swapGenomes: func(member, child, count int) {
			swapSlices(members.genomes[member:member+count], is.candidates.genomes[child:])
		},
	}
}

func (is *island[G]) distance(a, b int) float64 {
	return is.space.Distance(is.members.genomes[a], is.members.genomes[b])
}

// randomize makes the candidates random.
func (is *island[G]) randomize(env *Env) {
	for _, genome := range is.candidates.genomes {
		is.space.Randomize(&env.Rand, genome)
	}
}

// breed makes the candidates children of the members: select, cross, mutate.
func (is *island[G]) breed(env *Env) {
	for _, prepare := range is.setup.beforeBreeding {
		prepare()
	}
	scores := is.members.scores
	if is.niche != nil {
		is.niche(env, scores, is.shared)
		scores = is.shared
	}
	is.selectParents(env, scores, is.parents)

	members, children := is.members.genomes, is.candidates.genomes
	for i := 0; i < len(children) && env.err == nil; i += 2 {
		a, b := members[is.parents[i]], members[is.parents[i+1]]
		childA, childB := children[i], is.spare
		if i+1 < len(children) {
			childB = children[i+1]
		}
		if is.crossoverRate == 1 || env.Float64() < is.crossoverRate {
			is.cross(env, a, b, childA, childB)
		} else {
			is.space.Copy(childA, a)
			is.space.Copy(childB, b)
		}
		for _, mutate := range is.mutations {
			mutate(env, childA)
			if i+1 < len(children) {
				mutate(env, childB)
			}
		}
		if env.trials > 0 {
			is.chargeTrials(env, i)
		}
	}
}

func (is *island[G]) chargeTrials(env *Env, candidate int) {
	if len(is.trials) == 0 {
		is.trials = append(is.trials, make([]int, len(is.candidates.genomes))...)
	}
	is.trials[candidate], env.trials = env.trials, 0
}

// cost is the number of evaluations that a candidate counts as.
func (is *island[G]) cost(candidate int) int {
	if len(is.trials) == 0 {
		return 1
	}
	return 1 + is.trials[candidate]
}

// admit lets the evaluated children compete for places in the population.
func (is *island[G]) admit(env *Env) {
	improved := 0
	for i, score := range is.candidates.scores {
		if score > is.members.scores[is.parents[i]] {
			improved++
		}
	}
	is.improved += improved
	is.contest.Children, is.contest.Parents = is.candidates.scores, is.parents
	is.survive(env, &is.contest)
}
