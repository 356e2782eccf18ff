
# The hook. In config.fish:  skirmish init fish | source
# Each run leaves its next: line in a temporary file. Before the prompt, the last becomes the newest in the history.
# Fish 3 cannot add to its history, so there the line waits at the prompt.
function __skirmish_can_append
    not string match -q '3.*' $version
end

function skirmish
    # Scripts are left alone.
    if not status is-interactive; or status is-command-substitution; or __skirmish_is_sourced
        command skirmish $argv
        return
    end
    set -l mode show
    __skirmish_up_recalls; and set mode recall
    SKIRMISH_HOOK=$mode SKIRMISH_HOOK_PATH=$__skirmish_path SKIRMISH_HOOK_TYPED=$__skirmish_typed \
        command skirmish $argv
end

# Only the stack trace tells, and it is translated. So fish is made to give its words for a sourced file, named "-".
function __skirmish_is_sourced
    set -l sample (echo 'status stack-trace' | source)
    set -l pattern (string replace --all -- - '*' $sample[1])
    string match -q -- $pattern (status stack-trace)
end

# Up may belong to a tool with a history of its own, such as Atuin.
function __skirmish_up_recalls
    __skirmish_can_append; or return
    set -l keymap default
    string match -qr 'vi|hybrid' -- "$fish_key_bindings"; and set keymap insert
    # A terminal's sequence may be bound in place of the key's name. The user's binding is listed after the preset.
    for key in up \e\[A \eOA
        set -l bindings (bind -M $keymap $key 2>/dev/null)
        set -q bindings[1]; or continue
        string match -qr ' (up-or-search|history-(prefix-)?search-backward)$' -- $bindings[-1]; or return
    end
    return 0
end

function __skirmish_remember --on-event fish_preexec
    set -g __skirmish_typed $argv[1]
end

function __skirmish_collect
    set -l answer (SKIRMISH_HOOK=collect SKIRMISH_HOOK_PATH=$__skirmish_path command skirmish)
    set -g __skirmish_path $answer[1]
    set -g __skirmish_news $answer[2]
end

function __skirmish_offer --on-event fish_postexec --on-event fish_exit
    test -e "$__skirmish_path"; or return
    __skirmish_collect
    contains -- "$__skirmish_news" '' again; or set -g __skirmish_next (string match -v done -- $__skirmish_news)
    test -n "$__skirmish_next"; or return
    # After a roll the fight's line goes back on top. After an error the faulty one stays there.
    if not __skirmish_can_append
        commandline -r -- "$__skirmish_next "
    else if test -n "$__skirmish_news"
        history append -- "$__skirmish_next "
    end
end

set -q __skirmish_path; or __skirmish_collect
