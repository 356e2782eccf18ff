package shell

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"skirmish/resolve/internal/text"
)

// appendedTo is the file that a typed line appends this run's output to, or "" if
// there is none or the line leaves doubt. It is not unquoted, so the shell will read
// it as it did before. Played is the round or step that this run played.
//
// An alias hides which command of the line this run is, so every one that it
// could be must lead to the same file.
func appendedTo(typed, played string, output fs.FileInfo) string {
	line := parseTyped(typed)
	hidesPlayed := len(line) == 1 && !line[0].names(played)
	var files []string
	for i, pipe := range line {
		for first, s := range pipe {
			if !s.couldWrite(output, first < len(pipe)-1) {
				continue
			}
			isAlias := hidesPlayed && first == 0
			if isAlias || s.names(played) || s.isRedirectedTo(output) {
				files = append(files, stillNamed(pipe[first:].appendsTo(), line[i+1:]))
			}
		}
	}
	if files = slices.Compact(files); len(files) != 1 || !text.Printable(files[0]) {
		return ""
	}
	return files[0]
}

func (p pipeline) names(played string) bool {
	return slices.ContainsFunc(p, func(s stage) bool { return s.names(played) })
}

// names reports whether the stage has the round or step as a word, and not merely to print it.
func (s stage) names(played string) bool {
	isPlayed := func(word string) bool {
		return strings.EqualFold(strings.Trim(word, `'"`), played)
	}
	return slices.ContainsFunc(s.words, isPlayed) && !s.is("echo", "printf", "write-output", "grep")
}

// couldWrite reports whether the stage's output may be this one. PowerShell, and
// at times zsh, put a pipe between a command and the file that it is redirected to.
func (s stage) couldWrite(output fs.FileInfo, isPiped bool) bool {
	if !output.Mode().IsRegular() {
		return isPiped || s.output != ""
	}
	return s.isRedirectedTo(output) || strings.ContainsAny(s.output, expanded)
}

// expanded has the characters that make a shell expand a word, so that only the shell
// knows its value.
const expanded = "$`~("

func (s stage) isRedirectedTo(output fs.FileInfo) bool {
	name, err := shellquote.Split(s.output)
	if err != nil || len(name) != 1 {
		return false
	}
	file, err := os.Stat(name[0])
	return err == nil && os.SameFile(file, output)
}

// appendsTo follows the first stage's output for as long as it is passed on whole,
// and gives the last file that it is appended to.
func (p pipeline) appendsTo() (file string) {
	for i, s := range p {
		if i > 0 {
			if copied := s.copiesTo(); isOneFile(copied) {
				file = copied
			}
			if !s.passesOn() {
				break
			}
		}
		if s.appends && isOneFile(s.output) {
			return s.output
		}
		if s.output != "" {
			break
		}
	}
	return file
}

// noFile matches a device, and a pattern that may stand for several files.
var noFile = regexp.MustCompile(`(?i)^['"]?/dev/|^(\$null|nul)$|^[^'"]*[*?]`)

func isOneFile(word string) bool { return word != "" && !noFile.MatchString(word) }

func (s stage) passesOn() bool {
	if s.is("cat", "out-string") {
		return len(s.words) == 1
	}
	return s.is("tee", "tee-object")
}

// The options of tee and of PowerShell's commands, which may be cut short.
var (
	appendOption  = regexp.MustCompile(`(?i)^(-[ip]*a[ip]*|--?ap(p|pe|pen|pend)?)(:\$true)?$`)
	harmlessFlag  = regexp.MustCompile(`(?i)^-([ip]+|-|-ignore.*|-output.*|fo\w*|pas\w*|noc\w*)$`)
	fileOption    = regexp.MustCompile(`(?i)^-(path?|pspath|fi(le\w*)?|l|lp|li\w*)$`)
	harmlessValue = regexp.MustCompile(`(?i)^-(en\w*|wi\w*|ea|errora\w*)$`)
)

// copiesTo is the first file that tee -a, Tee-Object -Append, Out-File -Append or
// Add-Content appends its input to. Any other option, such as -Value, leaves doubt.
func (s stage) copiesTo() string {
	appends := s.is("add-content", "ac")
	if !appends && !s.is("tee", "tee-object", "out-file") {
		return ""
	}
	var files []string
	for i := 1; i < len(s.words); i++ {
		word := s.words[i]
		option, value, _ := strings.Cut(word, ":")
		switch {
		case !strings.HasPrefix(word, "-"):
			files = append(files, word)
		case appendOption.MatchString(word):
			appends = true
		case harmlessFlag.MatchString(word):
		case fileOption.MatchString(option):
			if value != "" {
				files = append(files, value)
			}
		case harmlessValue.MatchString(option):
			if value == "" {
				i++
			}
		default:
			return ""
		}
	}
	if !appends || len(files) == 0 {
		return ""
	}
	if s.is("tee") {
		return files[0]
	}
	// To PowerShell a second word is the text to add, and a comma makes a list.
	isList := strings.Contains(files[0], ",") && !strings.ContainsAny(files[0][:1], `'"`)
	if len(files) > 1 || isList {
		return ""
	}
	return files[0]
}

// absolute matches a file's name that means the same in every folder.
var absolute = regexp.MustCompile(`^['"]?([/~]|[A-Za-z]:[/\\])`)

// stillNamed is the file, unless the later commands leave the folder that it is named from.
func stillNamed(file string, later []pipeline) string {
	leaves := func(p pipeline) bool {
		return p[0].is("cd", "pushd", "popd", "set-location", "push-location", "pop-location")
	}
	if slices.ContainsFunc(later, leaves) && !absolute.MatchString(file) {
		return ""
	}
	return file
}
