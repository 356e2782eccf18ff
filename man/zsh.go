package man

import (
	"fmt"
	"strings"

	"skirmish/resolve/shell"
)

const zshScript = `#compdef skirmish
# Completion for skirmish. In ~/.zshrc, after compinit:  eval "$(skirmish completion zsh)"
# Aliases complete by themselves; under COMPLETE_ALIASES add:  compdef _skirmish ard
_skirmish() {
	local command prev=$words[CURRENT-1] i
	local -a choices flags=(%s)
	for ((i = 2; i < CURRENT; i++)); do
		case $words[i] in
		%s) ((++i)) ;;
		%s) command=$words[i]; break ;;
		esac
	done
	case $command in
	'') choices=(%s) ;;
%s	esac
	if [[ $PREFIX == --*=* ]]; then
		prev=${PREFIX%%%%=*}
		compset -P 1 '*='
	fi
	case $prev in
%s	*) if [[ $PREFIX == -* ]]; then _describe flag flags; else _describe word choices; fi ;;
	esac
}
if [[ $funcstack[1] == _skirmish ]]; then _skirmish "$@"; else compdef _skirmish skirmish; fi
`

func (g Grammar) zsh() string {
	var names []string
	var commands, values strings.Builder
	for _, c := range g.Commands {
		names = append(names, shell.Quote(c.Name+":"+c.Help))
		fmt.Fprintf(&commands, "\t%s) choices=(%s) flags+=(%s) ;;\n", c.Name, spaced(c.Choices), zshFlags(c.Flags))
	}
	for _, flag := range g.valueFlags() {
		action := "compadd -- " + spaced(flag.Choices)
		if flag.TakesFile {
			action += "; _files"
		}
		fmt.Fprintf(&values, "\t%s) %s ;;\n", either(spellings(flag)), action)
	}
	return fmt.Sprintf(zshScript, zshFlags(g.Flags), either(spellings(g.valueFlags()...)),
		either(g.commandNames()), spaced(names), &commands, &values)
}

func zshFlags(flags []Flag) string {
	var described []string
	for _, flag := range flags {
		described = append(described, shell.Quote("--"+flag.Name+":"+flag.Help))
	}
	return spaced(described)
}
