package text

import (
	"regexp"
	"sync"
)

// OnDemand compiles a pattern when it is first used. It is for those that most
// commands never reach, which would slow the start of every one past its bound.
func OnDemand(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
