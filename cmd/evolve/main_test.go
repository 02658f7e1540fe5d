package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/evolve/evolve/app"
)

// TestMain puts the real command on the PATH, and a program for it to optimise.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"evolve": main, "objective": objective})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits}})
}

// exits runs a command, and wants the exit code that comes first.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = failure.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d", code)
	}
}

// outcome is what a command did.
type outcome struct {
	code           int
	stdout, stderr string
}

func split(t *testing.T, line string) []string {
	t.Helper()
	words, err := shellquote.Split(line)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

// evolve runs a command line in this process.
func evolve(t *testing.T, line string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := app.Program{Domains: domains(), Stdout: &stdout, Stderr: &stderr}.Run(t.Context(), split(t, "evolve "+line))
	return outcome{code, stdout.String(), stderr.String()}
}

// output is that of a command line that must end with a result, solved or not.
func output(t *testing.T, line string) string {
	t.Helper()
	o := evolve(t, line)
	if o.code > 1 {
		t.Fatalf("evolve %s: %+v", line, o)
	}
	return o.stdout
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.300q", err, text)
	}
	return value
}

var seconds = regexp.MustCompile(`"seconds":[^,]*,`)

// timeless is a command's JSON without its one field that may vary.
func timeless(t *testing.T, line string) string {
	t.Helper()
	return seconds.ReplaceAllString(output(t, strings.Replace(line+" ", " ", " --json ", 1)), "")
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// inScratch moves to an empty folder with a small TSP instance in it.
func inScratch(t *testing.T) {
	t.Helper()
	cities := read(t, "../../examples/tsp/islands80.tsp")
	t.Chdir(t.TempDir())
	write(t, "cities.tsp", cities)
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.2000s", part, text)
		}
	}
}
