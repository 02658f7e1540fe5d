package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"os/exec"
	"slices"
	"time"
)

// objective is a program to optimise. Its argument says how it behaves. Those
// that misbehave do so where x is above 4, until a file named "mended" exists.
func objective() {
	behaviour := os.Args[1]
	switch behaviour {
	case "parent":
		child := exec.Command("objective", "sleeper")
		if err := child.Start(); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile("pids", fmt.Append(nil, os.Getpid(), child.Process.Pid), 0o666); err != nil {
			log.Fatal(err)
		}
	case "sleeper":
		time.Sleep(time.Hour)
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var values map[string]any
		if err := json.Unmarshal(lines.Bytes(), &values); err != nil {
			log.Fatal(err)
		}
		if x, _ := values["x"].(float64); x > 4 {
			misbehave(behaviour)
		}
		fmt.Println(score(behaviour, values))
	}
	switch behaviour {
	case "behind":
		fmt.Println("1") // an answer that no candidate is waiting for
		fallthrough
	case "parent":
		time.Sleep(time.Hour) // it outstays its input
	}
}

func score(behaviour string, values map[string]any) (sum float64) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch value := values[name].(type) {
		case string:
			sum += float64(len(value))
		case float64:
			if sum += value * value; behaviour == "rastrigin" {
				sum += 10 - 10*math.Cos(2*math.Pi*value)
			}
		}
	}
	return sum
}

func misbehave(behaviour string) {
	if _, err := os.Stat("mended"); err == nil {
		return
	}
	switch behaviour {
	case "crash":
		log.Fatal("out of cheese")
	case "hang":
		time.Sleep(time.Hour)
	case "chatter":
		fmt.Println("loading…")
	case "nan":
		fmt.Println("NaN")
	case "twice":
		fmt.Println("1")
	}
}
