package app

import (
	"cmp"
	"runtime/debug"
)

// version is set by the linker for a release archive.
var version string

func versionName() string {
	built := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	return cmp.Or(version, built, "(devel)")
}
