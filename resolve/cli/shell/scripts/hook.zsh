
# The hook. In ~/.zshrc, after compinit:  eval "$(skirmish init zsh)"
# Each run leaves its next: line in a temporary file. Before the prompt, the last becomes the newest in the history.
function skirmish {
	emulate -L zsh
	# Scripts are left alone. So is a shell whose precmd_functions have been replaced, since it would not read the file.
	if [[ ! -o interactive || $ZSH_EVAL_CONTEXT == *(file|cmdsubst)* ]] ||
		((!${precmd_functions[(Ie)_skirmish_prompt]})); then
		command skirmish "$@"
		return
	fi
	local mode=show
	_skirmish_up_recalls && mode=recall
	SKIRMISH_HOOK=$mode SKIRMISH_HOOK_PATH=$_skirmish_path SKIRMISH_HOOK_TYPED=$_skirmish_typed command skirmish "$@"
}

# Up may belong to a tool with a history of its own, such as Atuin.
_skirmish_up_recalls() {
	[[ -o zle ]] || return 1
	((HISTSIZE > 1)) || return 1 # The line being edited takes one place.
	local key
	for key in '^[[A' '^[OA'; do # A terminal may send either.
		case ${"$(bindkey -- $key)"##* } in
		up-history | up-line-or-history | vi-up-line-or-history) ;;
		up-line-or-search | up-line-or-beginning-search) ;;
		history-search-backward | history-beginning-search-backward | history-substring-search-up) ;;
		*) return 1 ;;
		esac
	done
}

_skirmish_remember() { typeset -g _skirmish_typed=$1; }

_skirmish_collect() {
	emulate -L zsh
	local -a answer=("${(@f)$(SKIRMISH_HOOK=collect SKIRMISH_HOOK_PATH=$_skirmish_path command skirmish)}")
	typeset -g _skirmish_path=$answer[1] _skirmish_news=$answer[2]
}

_skirmish_prompt() {
	emulate -L zsh
	[[ -e $_skirmish_path ]] || return 0
	_skirmish_collect
	[[ -n $_skirmish_news && $_skirmish_news != again ]] && typeset -g _skirmish_next=${_skirmish_news#done}
	# After a roll the fight's line goes back on top. After an error the faulty one stays there.
	[[ -n $_skirmish_news && -n $_skirmish_next ]] && print -rs -- "$_skirmish_next "
	return 0
}

[[ -n ${_skirmish_path-} ]] || _skirmish_collect
autoload -Uz add-zsh-hook
add-zsh-hook preexec _skirmish_remember
add-zsh-hook precmd _skirmish_prompt
add-zsh-hook zshexit _skirmish_prompt
