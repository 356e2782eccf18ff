
# The hook. In ~/.bashrc:  eval "$(skirmish init bash)"
# Each run leaves its next: line in a temporary file. Before the prompt, the last becomes the newest in the history.
function skirmish {
	# Scripts are left alone. So is a shell whose PROMPT_COMMAND has been replaced, since it would not read the file.
	if [[ $- != *i* || ! -o history || " ${FUNCNAME[*]} " == *" source "* ]] || ! _skirmish_is_installed; then
		command skirmish "$@"
		return
	fi
	local typed
	typed=$(HISTTIMEFORMAT= builtin history 1)
	[[ $typed == "${_skirmish_newest-}" ]] && typed= # the history has left this line out
	SKIRMISH_HOOK=recall SKIRMISH_HOOK_PATH=$_skirmish_path SKIRMISH_HOOK_TYPED=${typed#*[0-9][ *] } \
		command skirmish "$@"
}

_skirmish_collect() {
	{ IFS= read -r _skirmish_path && IFS= read -r _skirmish_news; } \
		<<<"$(SKIRMISH_HOOK=collect SKIRMISH_HOOK_PATH=${_skirmish_path-} command skirmish)"$'\n'
}

_skirmish_prompt() {
	local code=$?
	if [[ -e $_skirmish_path ]]; then
		_skirmish_collect
		[[ $_skirmish_news && $_skirmish_news != again ]] && _skirmish_next=${_skirmish_news#done}
		# After a roll the fight's line goes back on top. After an error the faulty one stays there.
		[[ $_skirmish_news && ${_skirmish_next-} ]] && builtin history -s -- "$_skirmish_next "
		_skirmish_aliases
	fi
	_skirmish_newest=$(HISTTIMEFORMAT= builtin history 1)
	return "$code"
}

_skirmish_is_installed() { [[ ${PROMPT_COMMAND[*]-} == *_skirmish_prompt* ]]; }

[[ ${_skirmish_path-} ]] || _skirmish_collect
if _skirmish_is_installed; then
	:
elif ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
	# A later PROMPT_COMMAND=... sets only the first element.
	PROMPT_COMMAND[0]=${PROMPT_COMMAND-}
	PROMPT_COMMAND+=(_skirmish_prompt)
else
	PROMPT_COMMAND=_skirmish_prompt${PROMPT_COMMAND:+$'\n'$PROMPT_COMMAND}
fi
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
