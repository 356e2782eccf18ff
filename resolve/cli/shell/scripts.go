package shell

import (
	"embed"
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

// Init is the completion script and the [Hook]. With no name it is a script that asks for
// those of bash or zsh, since only the shell that reads it knows which it is.
func (n Name) Init() string {
	if n == "" {
		return Name("sh").script("init")
	}
	return n.Completion() + n.script("hook")
}

func (n Name) script(name string) string {
	// The scripts are embedded, so the file is there.
	script, _ := scripts.ReadFile("scripts/" + name + "." + string(n))
	return string(script)
}
