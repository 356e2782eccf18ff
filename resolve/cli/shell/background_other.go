//go:build !unix

package shell

// isInBackground is false, since a job of PowerShell's runs without the hook.
func isInBackground() bool { return false }
