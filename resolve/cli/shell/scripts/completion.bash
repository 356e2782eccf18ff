# Completion for skirmish. In ~/.bashrc:  eval "$(skirmish completion bash)"
# For an alias such as ard, add:          complete -F _skirmish ard
_skirmish() {
	local word=${COMP_WORDS[COMP_CWORD]#=} offer file line
	# It keeps to what bash 3.2 has. That lacks compopt, so there a space follows every name.
	if line=$(alias -- "${COMP_WORDS[0]}" 2>/dev/null); then eval "line=${line#*=}"; else line=skirmish; fi
	line="$line ${COMP_WORDS[*]:1:$COMP_CWORD}"
	# Bash breaks words at "=".
	line=${line// = /=}
	line=${line/% =/=}
	COMPREPLY=()
	while IFS=$'\t' read -r offer _; do
		if [[ -z $offer ]]; then
			continue
		elif [[ $offer == / ]]; then
			compopt -o filenames 2>/dev/null
			while IFS= read -r file; do [[ $file ]] && COMPREPLY+=("$file"); done <<<"$(compgen -f -- "$word")"
		else
			[[ $offer == *=?* ]] && offer=${offer#*=}
			[[ $offer == *= ]] && compopt -o nospace 2>/dev/null
			COMPREPLY+=("$(printf %q "$offer")")
		fi
	done <<<"$(command skirmish completion bash --complete="$line" 2>/dev/null)"
}
complete -F _skirmish skirmish
