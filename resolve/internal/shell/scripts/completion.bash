# Completion for skirmish. In ~/.bashrc:  eval "$(skirmish completion bash)"
# For an alias such as ard, add:          complete -F _skirmish ard
_skirmish() {
	local word=${COMP_WORDS[COMP_CWORD]#=} offer file
	local line="${BASH_ALIASES[${COMP_WORDS[0]}]:-skirmish} ${COMP_WORDS[*]:1:COMP_CWORD}"
	# Bash breaks words at "=".
	line=${line// = /=}
	line=${line/% =/=}
	COMPREPLY=()
	while IFS=$'\t' read -r offer _; do
		if [[ $offer == / ]]; then
			compopt -o filenames 2>/dev/null
			while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$word")
		else
			[[ $offer == *=?* ]] && offer=${offer#*=}
			[[ $offer == *= ]] && compopt -o nospace 2>/dev/null
			COMPREPLY+=("$(printf %q "$offer")")
		fi
	done < <(command skirmish completion bash --complete="$line" 2>/dev/null)
}
complete -F _skirmish skirmish
