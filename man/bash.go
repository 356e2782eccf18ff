package man

import (
	"fmt"
	"strings"
)

// Bash breaks a word at "=", so the script looks past one for the flag.
const bashScript = `# Completion for skirmish. In ~/.bashrc:  eval "$(skirmish completion bash)"
# For an alias such as ard, add:          complete -F _skirmish ard
_skirmish() {
	local cur=${COMP_WORDS[COMP_CWORD]} prev=${COMP_WORDS[COMP_CWORD-1]}
	local command= words= files= flags='%s' i line
	if [[ $cur == = ]]; then
		cur=
	elif [[ $prev == = ]]; then
		prev=${COMP_WORDS[COMP_CWORD-2]}
	fi
	for ((i = 1; i < COMP_CWORD; i++)); do
		case ${COMP_WORDS[i]} in
		%s) ((++i)) ;;
		%s) command=${COMP_WORDS[i]}; break ;;
		esac
	done
	case $command in
	'') words='%s' ;;
%s	esac
	[[ $cur == -* ]] && words=$flags
	case $prev in
%s	esac
	COMPREPLY=($(compgen -W "$words" -- "$cur"))
	if [[ $files ]]; then
		compopt -o filenames 2>/dev/null
		while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen -f -- "$cur")
	fi
}
complete -F _skirmish skirmish
`

func (g Grammar) bash() string {
	var commands, values strings.Builder
	for _, c := range g.Commands {
		fmt.Fprintf(&commands, "\t%s) words='%s' flags+=' %s' ;;\n", c.Name, spaced(c.Choices), spaced(spellings(c.Flags...)))
	}
	for _, flag := range g.valueFlags() {
		files := ""
		if flag.TakesFile {
			files = " files=yes"
		}
		fmt.Fprintf(&values, "\t%s) words='%s'%s ;;\n", either(spellings(flag)), spaced(flag.Choices), files)
	}
	return fmt.Sprintf(bashScript, spaced(spellings(g.Flags...)), either(spellings(g.valueFlags()...)),
		either(g.commandNames()), spaced(g.commandNames()), &commands, &values)
}
