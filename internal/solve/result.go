package solve

import (
	"cmp"
	"encoding/json"
	"io"
	"math"
	"strings"

	"github.com/evolve/evolve/ga"
	"github.com/evolve/evolve/ga/plugin"
)

// ResultFormat is the version of a result's JSON.
const ResultFormat = 1

// Result is how a run ended.
type Result struct {
	Job    *Job
	Seed   uint64
	Solved bool
	Stop   ga.Stop
	// Best is nil if nothing was evaluated, and for a count.
	Best       *Solution
	HallOfFame []*Solution

	Generations, Evaluations, BestAt, Nodes int
	Seconds                                 float64
	// Distinct is set with --keep-going, and Count with --count.
	Distinct      *int
	DistinctExact bool
	Count         *uint64
}

// Succeeded reports whether the run did its job: it solved or counted, or it
// finished a problem that has no target.
func (r *Result) Succeeded() bool {
	return r.Solved || r.Job.Target == nil && r.Best != nil && r.Stop != plugin.StopImpossible
}

// Reason says why there is no solution: a theorem, or what the best one lacks.
func (r *Result) Reason() string {
	switch {
	case r.Job.Impossible != nil:
		return r.Job.Impossible.Error()
	case r.Stop == plugin.StopImpossible:
		return "an exhaustive search found none"
	case r.Best != nil && !r.Best.Verdict.Valid:
		return r.Best.Verdict.Text
	}
	return ""
}

type resultJSON struct {
	Format        int            `json:"format"`
	Domain        string         `json:"domain"`
	Solver        string         `json:"solver"`
	Seed          uint64         `json:"seed"`
	Config        map[string]any `json:"config"`
	Solved        bool           `json:"solved"`
	Stop          ga.Stop        `json:"stop"`
	Reason        string         `json:"reason,omitempty"`
	Fitness       *float64       `json:"fitness"`
	Generations   int            `json:"generations"`
	Evaluations   int            `json:"evaluations"`
	BestAt        int            `json:"best_at"`
	Nodes         *int           `json:"nodes,omitempty"`
	Distinct      *int           `json:"distinct,omitempty"`
	DistinctExact *bool          `json:"distinct_exact,omitempty"`
	Count         *uint64        `json:"count,omitempty"`
	Seconds       float64        `json:"seconds"`
	Solution      any            `json:"solution"`
	HallOfFame    []honouredJSON `json:"hall_of_fame,omitempty"`
}

type honouredJSON struct {
	Fitness  *float64 `json:"fitness"`
	Solution any      `json:"solution"`
}

// WriteJSON writes the result as one object on one line.
func (r *Result) WriteJSON(w io.Writer) error {
	j := r.Job
	out := resultJSON{
		Format: ResultFormat, Domain: j.Domain.Name, Solver: j.Solver(), Seed: r.Seed, Config: j.config(),
		Solved: r.Solved, Stop: r.Stop, Reason: r.Reason(),
		Generations: r.Generations, Evaluations: r.Evaluations, BestAt: r.BestAt,
		Distinct: r.Distinct, Count: r.Count, Seconds: r.Seconds,
	}
	if !j.Genetic {
		out.Nodes = &r.Nodes
	}
	if r.Distinct != nil {
		out.DistinctExact = &r.DistinctExact
	}
	if r.Best != nil {
		out.Fitness, out.Solution = finite(r.Best.Fitness), r.Best.Value
	}
	for _, solution := range r.HallOfFame {
		out.HallOfFame = append(out.HallOfFame, honouredJSON{finite(solution.Fitness), solution.Value})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(out)
}

// finite returns nil for an infinity, which JSON cannot hold.
func finite(value float64) *float64 {
	if math.IsInf(value, 0) || math.IsNaN(value) {
		return nil
	}
	return &value
}

// Solver returns the solver's spec as it was given.
func (j *Job) Solver() string {
	if j.Counts {
		return "count"
	}
	return cmp.Or(strings.ToLower(strings.TrimSpace(j.Given.Flags["solver"])), SolverGA)
}

// config returns the resolved settings under the names of their flags.
func (j *Job) config() map[string]any {
	config := map[string]any{}
	for _, flag := range j.Domain.Flags {
		switch value, used := j.Resolved.Flags[flag.Name]; {
		case len(j.Resolved.Lists[flag.Name]) > 0:
			config[flag.Name] = j.Resolved.Lists[flag.Name]
		case !used:
		case value == "" || flag.Limit && value == None:
			config[flag.Name] = nil
		case flag.Switch:
			config[flag.Name] = value == "true"
		case flag.numeric:
			config[flag.Name] = json.Number(value)
		default:
			config[flag.Name] = value
		}
	}
	if len(j.Resolved.Args) > 0 {
		config["args"] = j.Resolved.Args
	}
	return config
}
