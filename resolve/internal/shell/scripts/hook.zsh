
# The hook. In ~/.zshrc, after compinit:  eval "$(skirmish init zsh)"
# It reads each next: line from descriptor 3 and makes it the newest in the history.
function skirmish {
	emulate -L zsh
	# Scripts are left alone. A subshell, such as an early stage of a pipe, cannot reach the history.
	if [[ ! -o interactive || $ZSH_SUBSHELL != 0 || $ZSH_EVAL_CONTEXT == *file* ]]; then
		command skirmish "$@"
		return
	fi
	local next code
	setopt no_multios
	{ next=$(SKIRMISH_HOOK=recall command skirmish "$@" 3>&1 1>&4 4>&-); code=$?; } 4>&1
	[[ -n $next ]] && typeset -g _skirmish_next=${next#done}
	# After a roll the fight's line goes back on top. After an error the faulty one stays there.
	if [[ -n $_skirmish_next && (-n $next || $code == 0) ]]; then
		print -rs -- "$_skirmish_next "
	fi
	return $code
}
