package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// released is the version of a release, which the linker sets.
var released string

// version is this program's, without a leading v.
func version() string {
	build, _ := debug.ReadBuildInfo()
	return versionOf(released, build)
}

// versionOf falls back on what Go records: a tag or a commit, for go install and
// for a build in a checkout. Go run records nothing.
func versionOf(released string, build *debug.BuildInfo) string {
	switch {
	case released != "":
		return strings.TrimPrefix(released, "v")
	case build != nil && strings.HasPrefix(build.Main.Version, "v"):
		return build.Main.Version[1:]
	default:
		return "devel"
	}
}

func versionLine() string {
	return fmt.Sprintf("houserook %s (%s, %s/%s)\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
