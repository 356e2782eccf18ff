package cli

import (
	"io/fs"
	"syscall"
	"testing"
)

func TestClosedPipesOnWindows(t *testing.T) {
	for code, closed := range map[syscall.Errno]bool{109: true, 232: true, 112: false} { // 112 is a full disk
		if err := (&fs.PathError{Op: "write", Err: code}); isClosedPipe(err, "windows") != closed || isClosedPipe(err, "linux") {
			t.Errorf("error %d is misjudged", code)
		}
	}
}
