package jobs

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

// Edition names this build, as far as its games could differ from another's.
// Batches of two editions never add up to one report.
var Edition = sync.OnceValue(func() string {
	hash := sha256.New()
	if source, known := sourceOf(debug.ReadBuildInfo()); known {
		fmt.Fprint(hash, source)
	} else if copyProgram(hash) != nil {
		fmt.Fprint(hash, rand.Text()) // then it is like no other
	}
	return hex.EncodeToString(hash.Sum(nil)[:6])
})

// sourceOf describes a build of an unchanged commit. The kind of processor
// counts, since some round a multiplication and an addition as one step.
func sourceOf(build *debug.BuildInfo, ok bool) (source string, known bool) {
	if !ok || !strings.HasPrefix(build.Main.Version, "v") || strings.HasSuffix(build.Main.Version, "+dirty") {
		return "", false
	}
	source = build.Main.Version + " " + build.GoVersion
	for _, setting := range build.Settings {
		if setting.Key == "GOARCH" || setting.Key == "GOAMD64" {
			source += " " + setting.Value
		}
	}
	return source, true
}

func copyProgram(to io.Writer) error {
	path, err := os.Executable()
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(to, file)
	return err
}
