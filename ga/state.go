package ga

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strconv"
)

// stateFormat is the version of what State writes.
const stateFormat = 1

type state[G any] struct {
	Format int `json:"format"`
	progress
	milestones
	Members     savedGroup[G]        `json:"members"`
	Round       *savedRound[G]       `json:"round,omitempty"`
	Islands     []savedIsland        `json:"islands"`
	Best        *savedIndividual[G]  `json:"best,omitempty"`
	EraBest     number               `json:"era_best"`
	HallOfFame  []savedIndividual[G] `json:"hall_of_fame,omitempty"`
	Solutions   []byte               `json:"solutions,omitempty"` // fingerprints, little-endian
	Overflowing bool                 `json:"solutions_overflowed,omitempty"`
}

type savedGroup[G any] struct {
	Genomes []G      `json:"genomes"`
	Scores  []number `json:"scores"`
}

type savedRound[G any] struct {
	Told int `json:"told"`
	// Children is nil in a random round, whose candidates are the members.
	Children *savedGroup[G] `json:"children,omitempty"`
}

type savedIsland struct {
	Parents   []int             `json:"parents,omitempty"`
	Trials    []int             `json:"trials,omitempty"`
	Improved  int               `json:"improved,omitempty"`
	Operators []json.RawMessage `json:"operators,omitempty"`
}

type savedIndividual[G any] struct {
	Genome  G      `json:"genome"`
	Fitness number `json:"fitness"`
	Seed    uint64 `json:"seed,string"`
}

// number is a float written as a string, since JSON has no infinity or NaN.
type number float64

func (n number) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(n), 'g', -1, 64), nil
}

func (n *number) UnmarshalText(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	*n = number(value)
	return err
}

// State returns all that [Engine.Restore] needs to go on with the run, as
// versioned JSON. It may be taken between any two calls, in mid-generation too.
// G must survive a round trip through encoding/json.
func (e *Engine[G]) State() ([]byte, error) {
	if e.broken != nil {
		return nil, fmt.Errorf("the run cannot be saved: %w", e.broken)
	}
	r := &e.records
	s := state[G]{
		Format: stateFormat, progress: e.progress, milestones: r.milestones,
		Members: saveGroup(e.members), EraBest: number(r.eraBest), Overflowing: r.solutions.overflowed,
	}
	if e.round.open {
		s.Round = &savedRound[G]{Told: e.round.told}
		if !e.round.random {
			s.Round.Children = new(saveGroup(e.round.group))
		}
	}
	for _, is := range e.islands {
		saved, err := is.save(e.round.open)
		if err != nil {
			return nil, err
		}
		s.Islands = append(s.Islands, saved)
	}
	if r.BestAt > 0 {
		s.Best = new(saveIndividual(r.best))
	}
	for _, entry := range r.hall {
		s.HallOfFame = append(s.HallOfFame, saveIndividual(entry.Individual))
	}
	for _, solution := range r.solutions.seen {
		s.Solutions = binary.LittleEndian.AppendUint64(s.Solutions, solution[0])
		s.Solutions = binary.LittleEndian.AppendUint64(s.Solutions, solution[1])
	}
	return json.Marshal(s)
}

func saveGroup[G any](g group[G]) savedGroup[G] {
	saved := savedGroup[G]{g.genomes, make([]number, len(g.scores))}
	for i, score := range g.scores {
		saved.Scores[i] = number(score)
	}
	return saved
}

func saveIndividual[G any](individual Individual[G]) savedIndividual[G] {
	return savedIndividual[G]{individual.Genome, number(individual.Fitness), individual.Seed}
}

func (is *island[G]) save(roundOpen bool) (savedIsland, error) {
	saved := savedIsland{Improved: is.improved}
	if roundOpen {
		saved.Parents, saved.Trials = is.parents, is.trials
	}
	for _, variable := range is.setup.kept {
		value, err := json.Marshal(variable)
		if err != nil {
			return saved, fmt.Errorf("saving an operator's state: %w", err)
		}
		saved.Operators = append(saved.Operators, value)
	}
	return saved, nil
}
