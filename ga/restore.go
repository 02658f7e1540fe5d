package ga

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

var errMismatch = errors.New("it is from a run with other settings")

// Restore puts a new engine where the run was when [Engine.State] was taken.
// The problem and the settings must be that run's, but for the limits, the
// workers and the callbacks. After an error the engine is unusable.
func (e *Engine[G]) Restore(data []byte) error {
	if e.members.genomes != nil {
		return errors.New("only an engine that has not started can be restored")
	}
	if err := e.restore(data); err != nil {
		e.broken = fmt.Errorf("cannot restore the saved state: %w", err)
	}
	return e.broken
}

func (e *Engine[G]) restore(data []byte) error {
	var s state[G]
	err := json.Unmarshal(data, &s)
	switch {
	case s.Format > stateFormat:
		return fmt.Errorf("it has format %d, and this version reads up to %d", s.Format, stateFormat)
	case err != nil:
		return err
	case s.Format < 1 || s.Generations < 0 || s.Evaluations < 0 || (s.Best == nil) != (s.BestAt == 0):
		return errors.New("it is not an engine's state")
	case len(s.Islands) != len(e.islands) || s.Bred < 0 || s.Bred >= e.config.Offspring:
		return errMismatch
	case s.Generations == 0 && s.Round == nil:
		return nil // the run had not started
	}
	e.allocate()
	e.progress = s.progress
	if err := e.restoreGroup(e.members, s.Members); err != nil {
		return err
	}
	if err := e.restoreRound(s.Round); err != nil {
		return err
	}
	for i, is := range e.islands {
		if err := is.restore(s.Islands[i]); err != nil {
			return err
		}
	}
	return e.records.restore(&s)
}

func (e *Engine[G]) restoreGroup(g group[G], saved savedGroup[G]) error {
	if len(saved.Genomes) != len(g.genomes) || len(saved.Scores) != len(g.scores) {
		return errMismatch
	}
	for i, genome := range saved.Genomes {
		if err := e.problem.Space.Check(genome); err != nil {
			return fmt.Errorf("genome %d: %w", i+1, err)
		}
		e.problem.Space.Copy(g.genomes[i], genome)
		g.scores[i] = float64(saved.Scores[i])
	}
	return nil
}

func (e *Engine[G]) restoreRound(saved *savedRound[G]) error {
	if saved == nil {
		return nil
	}
	if saved.Children != nil && e.config.RandomSearch {
		return errMismatch
	}
	e.layOutRound(saved.Children == nil)
	if saved.Told < 0 || saved.Told >= len(e.round.genomes) {
		return errMismatch
	}
	e.round.told = saved.Told
	if saved.Children == nil {
		return nil
	}
	return e.restoreGroup(e.round.group, *saved.Children)
}

func (is *island[G]) restore(saved savedIsland) error {
	stranger := func(parent int) bool { return parent < 0 || parent >= len(is.members.genomes) }
	if len(saved.Parents) != len(is.parents) || slices.ContainsFunc(saved.Parents, stranger) ||
		len(saved.Trials) > 0 && len(saved.Trials) != len(is.candidates.genomes) ||
		len(saved.Operators) != len(is.setup.kept) {
		return errMismatch
	}
	copy(is.parents, saved.Parents)
	is.trials, is.improved = saved.Trials, saved.Improved
	for i, variable := range is.setup.kept {
		reflect.ValueOf(variable).Elem().SetZero() // JSON would merge into the initial value
		if err := json.Unmarshal(saved.Operators[i], variable); err != nil {
			return fmt.Errorf("an operator's state: %w", err)
		}
	}
	return nil
}

func (r *records[G]) restore(s *state[G]) (err error) {
	if len(s.HallOfFame) > r.config.HallOfFame || len(s.Solutions)%16 != 0 {
		return errMismatch
	}
	if s.Best != nil {
		if r.best, err = s.Best.restore(r.problem.Space); err != nil {
			return err
		}
	}
	for _, saved := range s.HallOfFame {
		individual, err := saved.restore(r.problem.Space)
		if err != nil {
			return err
		}
		r.hall = append(r.hall, honoured[G]{individual, r.fingerprint(individual)})
	}
	for solution := range slices.Chunk(s.Solutions, 16) {
		r.solutions.add(fingerprint{binary.LittleEndian.Uint64(solution), binary.LittleEndian.Uint64(solution[8:])})
	}
	r.milestones, r.eraBest, r.solutions.overflowed = s.milestones, float64(s.EraBest), s.Overflowing
	r.updateNotable()
	return nil
}

func (saved savedIndividual[G]) restore(space Space[G]) (Individual[G], error) {
	if err := space.Check(saved.Genome); err != nil {
		return Individual[G]{}, fmt.Errorf("a recorded genome: %w", err)
	}
	return Individual[G]{clone(space, saved.Genome), float64(saved.Fitness), saved.Seed}, nil
}
