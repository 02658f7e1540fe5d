// Release writes an archive for each platform, and their checksums, to dist.
//
// Usage, from the repository's folder: go run -C tools ./release VERSION
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const versionVariable = "github.com/evolve/evolve/app.version"

func main() {
	if len(os.Args) != 2 || !regexp.MustCompile(`^v\d[\w.+-]*$`).MatchString(os.Args[1]) {
		log.Fatal("give a version, such as v1.0.0")
	}
	if err := os.Chdir(".."); err != nil {
		log.Fatal(err)
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func release(version string) error {
	if err := os.MkdirAll("dist", 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := pack(version, system, processor)
			if err == nil {
				err = os.WriteFile(filepath.Join("dist", name), archive, 0o666)
			}
			if err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join("dist", name))
		}
	}
	return os.WriteFile(filepath.Join("dist", "SHA256SUMS"), sums, 0o666)
}

func pack(version, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "evolve-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = strings.Join([]string{"evolve", version, system, processor}, "-")
	dir, target := filepath.Join(stage, name), []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	if _, err := goTool(target, "build", "-trimpath", "-ldflags=-s -w -X "+versionVariable+"="+version, "-o", dir+"/", "./cmd/evolve"); err != nil {
		return "", nil, err
	}
	if err := errors.Join(addManual(dir), addCompletions(dir), addLicences(dir, target)); err != nil {
		return "", nil, err
	}
	var out bytes.Buffer
	if system == "windows" {
		files := zip.NewWriter(&out)
		err = errors.Join(files.AddFS(os.DirFS(stage)), files.Close())
		return name + ".zip", out.Bytes(), err
	}
	compressed := gzip.NewWriter(&out)
	files := tar.NewWriter(compressed)
	err = errors.Join(files.AddFS(os.DirFS(stage)), files.Close(), compressed.Close())
	return name + ".tar.gz", out.Bytes(), err
}

func addManual(dir string) error {
	for _, name := range []string{"README.md", "LICENSE"} {
		if err := copyFile(filepath.Join(dir, name), name); err != nil {
			return err
		}
	}
	return errors.Join(os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")), os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("examples")))
}

func addCompletions(dir string) error {
	for shell, name := range map[string]string{"bash": "evolve.bash", "zsh": "_evolve", "fish": "evolve.fish"} {
		script, err := goTool(nil, "run", "./cmd/evolve", "completion", shell)
		if err == nil {
			err = writeFile(filepath.Join(dir, "completions", name), script)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addLicences passes on the notices of the modules that are linked in.
func addLicences(dir string, target []string) error {
	modules, err := goTool(target, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/evolve")
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(modules)))) {
		module, source, _ := strings.Cut(strings.TrimSpace(line), " ")
		notices, _ := fs.Glob(os.DirFS(source), "[LC][IO][CP][EY]*") // LICENSE, LICENCE and COPYING
		for _, notice := range notices {
			if err := copyFile(filepath.Join(dir, "licences", module, notice), filepath.Join(source, notice)); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyFile(to, from string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeFile(to, content)
}

func writeFile(path string, content []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666))
}

func goTool(env []string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	return command.Output()
}
