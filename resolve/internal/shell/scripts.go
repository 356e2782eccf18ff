package shell

import (
	"embed"
	"errors"
	"os"
	"strings"

	"skirmish/resolve/internal/text"
)

//go:embed scripts
var scripts embed.FS

// A Name is a shell that there are scripts for.
type Name string

// UnmarshalText reads a shell's name in any letter case.
func (n *Name) UnmarshalText(word []byte) error {
	name := strings.Replace(text.Keyword(string(word)), "pwsh", "powershell", 1)
	return text.Choose((*string)(n), name, n.Choices()...)
}

// Choices lists the shells.
func (Name) Choices() []string { return []string{"bash", "zsh", "fish", "powershell"} }

// Completion is the shell's completion script, which asks [Complete] at each Tab.
func (n Name) Completion() string { return n.script("completion") }

// Init is the completion script and the [Hook].
func (n Name) Init() string { return n.Completion() + n.script("hook") }

func (n Name) script(name string) string {
	script, _ := scripts.ReadFile("scripts/" + name + "." + string(n)) // embedded, so it is there
	return string(script)
}

// A Hook is the shell function that runs this process, known by what it does
// with the next command. Without one it is empty.
type Hook string

// The hooks.
const (
	Recall Hook = "recall" // adds it to the history
	Prompt Hook = "prompt" // puts it at the prompt
)

func hook() Hook {
	if hook := Hook(os.Getenv("SKIRMISH_HOOK")); hook == Recall || hook == Prompt {
		return hook
	}
	return ""
}

// IsHooked reports whether a hook runs this process.
func IsHooked() bool { return hook() != "" }

// HandOver gives the hook the next command, or with no words tells it that the
// skirmish is over. It says which hook took it, if any.
func HandOver(words []string) Hook {
	message := "done"
	if words != nil {
		message = Command(words)
	}
	if !IsHooked() || send(message+"\n") != nil {
		return ""
	}
	return hook()
}

// send writes to the file that the hook has made for it, or else to descriptor 3, which Windows lacks.
func send(message string) error {
	path := os.Getenv("SKIRMISH_HOOK_FILE")
	if path == "" {
		_, err := os.NewFile(3, "hook").WriteString(message)
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(message)
	return errors.Join(err, file.Close())
}
