#compdef skirmish
# Completion for skirmish. In ~/.zshrc, after compinit:  eval "$(skirmish completion zsh)"
# Aliases complete by themselves; under COMPLETE_ALIASES add:  compdef _skirmish ard
_skirmish() {
	local offer line="${words[1,CURRENT-1]} $PREFIX"
	local -a described names
	[[ $PREFIX == -*=* ]] && compset -P 1 '*='
	for offer in ${(f)"$(command skirmish completion zsh --complete="$line" 2>/dev/null)"}; do
		case $offer in
		/) _files ;;
		*=) names+=("$offer") ;;
		*) described+=("${${offer//:/\\:}/$'\t'/:}") ;;
		esac
	done
	(($#names)) && compadd -S '' -a names
	_describe word described
}
if [[ $funcstack[1] == _skirmish ]]; then _skirmish "$@"; elif (($+functions[compdef])); then compdef _skirmish skirmish; fi
