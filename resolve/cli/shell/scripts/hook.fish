
# The hook. In config.fish:  skirmish init fish | source
# Each run leaves its next: line in a temporary file. Before the prompt, the last becomes the newest in the history.
# Fish 3 cannot add to its history, so there the line waits at the prompt.
set -g __skirmish_mode (string match -q '3.*' $version; and echo prompt; or echo recall)

function skirmish
    # Scripts are left alone.
    if not status is-interactive; or status is-command-substitution
        or string match -q 'from sourcing file*' -- (status stack-trace)
        command skirmish $argv
        return
    end
    SKIRMISH_HOOK=$__skirmish_mode SKIRMISH_HOOK_PATH=$__skirmish_path SKIRMISH_HOOK_TYPED=$__skirmish_typed \
        command skirmish $argv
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
    if test $__skirmish_mode = prompt
        commandline -r -- "$__skirmish_next "
    else if test -n "$__skirmish_news"
        history append -- "$__skirmish_next "
    end
end

set -q __skirmish_path; or __skirmish_collect
