package terrain

import (
	"regexp"
	"sync"
)

// onDemand compiles a pattern when it is first used. It is for the few large ones that
// most files never reach, which would slow the start of every command past its bound.
func onDemand(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
