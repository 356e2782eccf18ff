
# The hook. In ~/.bashrc:  eval "$(skirmish init bash)"
# Each run leaves its next: line in a temporary file. Before the prompt, the last becomes the newest in the history.
function skirmish {
	# Scripts are left alone. So is a shell whose PROMPT_COMMAND has been replaced, since it would not read the file.
	if [[ $- != *i* || ! -o history || " ${FUNCNAME[*]} " == *" source "* ]] || ! _skirmish_is_installed; then
		command skirmish "$@"
		return
	fi
	local typed mode=show
	_skirmish_up_recalls && mode=recall
	typed=$(HISTTIMEFORMAT= builtin history 1)
	[[ $typed == "${_skirmish_newest-}" ]] && typed= # the history has left this line out
	SKIRMISH_HOOK=$mode SKIRMISH_HOOK_PATH=$_skirmish_path SKIRMISH_HOOK_TYPED=${typed#*[0-9][ *] } \
		command skirmish "$@"
}

# Up may belong to a tool with a history of its own, such as Atuin or ble.sh.
_skirmish_up_recalls() {
	local keymap action
	if [[ ${HISTSIZE-} == 0 || ${BLE_ATTACHED-} ]]; then
		return 1
	elif [[ -o emacs ]]; then
		keymap=emacs
	elif [[ -o vi ]]; then
		keymap=vi-insert
	else
		return 1
	fi
	for action in previous-history history-search-backward history-substring-search-backward; do
		case $(builtin bind -m "$keymap" -q "$action" 2>/dev/null) in
		*'"\e[A"'* | *'"\M-[A"'*) return 0 ;;
		esac
	done
	return 1
}

_skirmish_collect() {
	{ IFS= read -r _skirmish_path && IFS= read -r _skirmish_news; } \
		<<<"$(SKIRMISH_HOOK=collect SKIRMISH_HOOK_PATH=${_skirmish_path-} command skirmish)"$'\n'
}

# The line may have been hidden, so no pattern may keep it from Up.
_skirmish_add() {
	local HISTIGNORE=
	builtin history -s -- "$1"
}

_skirmish_prompt() {
	local code=$?
	if [[ -e $_skirmish_path ]]; then
		_skirmish_collect
		[[ $_skirmish_news && $_skirmish_news != again ]] && _skirmish_next=${_skirmish_news#done}
		# After a roll the fight's line goes back on top. After an error the faulty one stays there.
		[[ $_skirmish_news && ${_skirmish_next-} ]] && _skirmish_add "$_skirmish_next "
		_skirmish_aliases
	fi
	_skirmish_newest=$(HISTTIMEFORMAT= builtin history 1)
	_skirmish_callers="${PROMPT_COMMAND[*]-} ${precmd_functions[*]-}"
	return "$code"
}

_skirmish_is_installed() {
	# Starship and others move PROMPT_COMMAND elsewhere and run it from there. What ran the hook once will do so again.
	[[ ${_skirmish_callers-} == "${PROMPT_COMMAND[*]-} ${precmd_functions[*]-}" ]] && return
	case ${PROMPT_COMMAND[*]-} in
	*_skirmish_hook*) true ;;
	*__bp_*) [[ ${precmd_functions[*]-} == *_skirmish_prompt* ]] ;;
	*) false ;;
	esac
}

# PROMPT_COMMAND stays a string if it is one. An array cannot be exported, and many tools see only its first element.
_skirmish_install() {
	local debug_trap=$1 others=${PROMPT_COMMAND-}
	# A child shell may inherit this without the function. The && hands on $? and $_, and sets off no ERR trap.
	local ours='${_skirmish_hook-:} "$_" && : "$_"'
	if [[ ${PROMPT_COMMAND[*]-} == *__bp_* ]]; then
		# bash-preexec must be both first and last, so it has a list for the rest.
		precmd_functions+=(_skirmish_prompt)
	elif [[ -z $others ]]; then
		PROMPT_COMMAND=$ours
	elif [[ $debug_trap ]]; then
		# Such a trap takes what follows its own part of the prompt for the user's command.
		PROMPT_COMMAND="$ours;$others"
	elif [[ $others == *[[:alnum:]_] && $others != *'#'* ]]; then
		# Going last leaves PIPESTATUS to the others. Direnv looks for its name between semicolons.
		PROMPT_COMMAND="$others;$ours"
	else
		# A semicolon could be one too many, or part of a comment.
		PROMPT_COMMAND=$others$'\n'$ours
	fi
}

_skirmish_hook=_skirmish_prompt
[[ ${_skirmish_path-} ]] || _skirmish_collect
_skirmish_is_installed || _skirmish_install "$(trap -p DEBUG)"
[[ $- != *i* || $(trap -p EXIT) ]] || trap _skirmish_collect EXIT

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
