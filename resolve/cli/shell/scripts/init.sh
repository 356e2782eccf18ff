# The hook of the shell that reads this. In bash or zsh:  eval "$(skirmish init)"
if [ -n "${ZSH_VERSION-}" ]; then
	eval "$(command skirmish init zsh)"
elif [ -n "${BASH_VERSION-}" ]; then
	eval "$(command skirmish init bash)"
else
	echo 'skirmish: this shell is neither bash nor zsh: see skirmish man shells' >&2
	false
fi
