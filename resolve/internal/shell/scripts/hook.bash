
# The hook. In ~/.bashrc:  eval "$(skirmish init bash)"
# It reads each next: line from descriptor 3 and makes it the newest in the history.
function skirmish {
	# Scripts are left alone. A subshell, such as a stage of a pipe, cannot reach the history.
	if [[ $- != *i* || ! -o history || ${BASHPID:-$$} != "$$" || " ${FUNCNAME[*]} " == *" source "* ]] || ((BASH_SUBSHELL)); then
		command skirmish "$@"
		return
	fi
	local next code typed again number
	{ next=$(SKIRMISH_HOOK=recall command skirmish "$@" 3>&1 1>&4 4>&-) && code=0 || code=$?; } 4>&1
	[[ $next ]] && _skirmish_next=${next#done}
	# After a roll the fight's line goes back on top. After an error the faulty one stays there.
	if [[ ${_skirmish_next-} && ($next || $code == 0) ]]; then
		typed=$(HISTTIMEFORMAT= builtin history 1)
		builtin history -s -- "${typed#*[0-9][ *] }" # the first history -s replaces the line that was typed
		# If the history has left that line out, an older one is now there twice.
		again=$(HISTTIMEFORMAT= builtin history 1)
		if [[ $again != "$typed" && ${again#*[0-9][ *] } == "${typed#*[0-9][ *] }" ]]; then
			read -r number _ <<<"$again"
			builtin history -d "$number"
		fi
		builtin history -s -- "$_skirmish_next "
	fi
	_skirmish_aliases
	return "$code"
}

# Bash completes an alias only if it is told to.
_skirmish_aliases() {
	local name
	while IFS= read -r name; do
		if [[ $name == *"='skirmish "* ]]; then
			name=${name#alias }
			complete -F _skirmish "${name%%=*}"
		fi
	done <<<"$(alias -p)"
}
_skirmish_aliases
