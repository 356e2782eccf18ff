//go:build unix

package shell

import (
	"os"

	"golang.org/x/sys/unix"
)

// isInBackground reports whether another job than this one has the terminal.
func isInBackground() bool {
	terminal, err := os.Open("/dev/tty")
	if err != nil {
		return false
	}
	defer terminal.Close()
	foreground, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	return err == nil && foreground != own
}
