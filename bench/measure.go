//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// command is a program that prints one JSON object.
type command struct {
	path string
	args string // SEED stands for the round
	env  string
}

// cost is what one run took. Times are in nanoseconds, for the whole process.
type cost struct{ cpu, wall, bytes, evaluations float64 }

func (c command) measure(seed int) (cost, error) {
	process := exec.Command(c.path, strings.Fields(strings.ReplaceAll(c.args, "SEED", strconv.Itoa(seed)))...)
	process.Env, process.Stderr = append(os.Environ(), strings.Fields(c.env)...), os.Stderr
	start := time.Now()
	output, err := process.Output()
	wall := time.Since(start)
	const unsolved = 1
	if err != nil && process.ProcessState.ExitCode() != unsolved {
		return cost{}, fmt.Errorf("%s: %w", process, err)
	}
	var printed struct{ Evaluations float64 }
	if err := json.Unmarshal(output, &printed); err != nil {
		return cost{}, fmt.Errorf("%s: %w", process, err)
	}
	state := process.ProcessState
	return cost{
		cpu: float64(state.UserTime() + state.SystemTime()), wall: float64(wall),
		bytes: float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024, evaluations: printed.Evaluations,
	}, nil
}

// inTurn alternates two commands, so that a slow spell of the machine strikes both.
func inTurn(a, b command, rounds int) (costA, costB cost, err error) {
	var costs [2][]cost
	for round := range rounds {
		for side, c := range [2]command{a, b} {
			measured, err := c.measure(round + 1)
			if err != nil {
				return costA, costB, err
			}
			costs[side] = append(costs[side], measured)
		}
	}
	return medians(costs[0]), medians(costs[1]), nil
}

func medians(costs []cost) cost {
	median := func(of func(cost) float64) float64 {
		values := make([]float64, len(costs))
		for i, c := range costs {
			values[i] = of(c)
		}
		slices.Sort(values)
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	return cost{
		cpu: median(func(c cost) float64 { return c.cpu }), wall: median(func(c cost) float64 { return c.wall }),
		bytes: median(func(c cost) float64 { return c.bytes }), evaluations: median(func(c cost) float64 { return c.evaluations }),
	}
}
