package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/term"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
)

const narrowest = 30

// terminalWidth is what to wrap to on a terminal, and 0 for any other stream.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok {
		return 0
	}
	width, _, err := term.GetSize(int(file.Fd()))
	switch {
	case err != nil:
		return 0
	case width == 0: // Not every terminal knows its width.
		return layout.PageWidth
	}
	return min(max(width, narrowest), layout.PageWidth)
}

// Print writes text as it is. It ignores a pipe that its reader, such as head, has closed.
func (app App) Print(text string) error {
	if _, err := io.WriteString(app.Stdout, text); err != nil && !isClosedPipe(err, runtime.GOOS) {
		return fmt.Errorf("cannot write the result: %w", err)
	}
	return nil
}

func isClosedPipe(err error, system string) bool {
	// Windows has these two besides.
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
	if errors.Is(err, brokenPipe) || errors.Is(err, noData) {
		return system == "windows"
	}
	return errors.Is(err, syscall.EPIPE)
}

// printWarnings comes before a result, so that its prompt is the last thing on the screen.
func (c *Call) printWarnings() {
	for _, warning := range c.warnings {
		c.tell("warning: " + warning)
	}
}

func (app App) tell(message string) {
	message = shell.Program + ": " + strings.ReplaceAll(message, "\n", "\n  ") + "\n"
	fmt.Fprint(app.Stderr, layout.Wrap(message, terminalWidth(app.Stderr)))
}
