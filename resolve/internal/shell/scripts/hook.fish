
# The hook. In config.fish:  skirmish init fish | source
# It reads each next: line from a temporary file and makes it the newest in the history.
# Fish 3 cannot add to its history, so there the line waits at the prompt.
set -g __skirmish_mode (string match -q '3.*' $version; and echo prompt; or echo recall)

function skirmish
    # Scripts are left alone.
    if not status is-interactive; or status is-command-substitution; or string match -q 'from sourcing file*' -- (status stack-trace)
        command skirmish $argv
        return
    end
    # To read from a pipe here would lock the terminal at Ctrl-Z.
    set -l file (mktemp)
    SKIRMISH_HOOK=$__skirmish_mode SKIRMISH_HOOK_FILE=$file command skirmish $argv
    set -l code $status
    read -l next <$file
    command rm -f -- $file
    test -n "$next"; and set -g __skirmish_next (string match -v done -- $next)
    # After a roll the fight's line goes back on top. After an error the faulty one stays there.
    if test -n "$next"; or test $code = 0; or test $__skirmish_mode = prompt
        set -g __skirmish_due
    end
    return $code
end

# This runs once for a whole pipe.
function __skirmish_offer --on-event fish_postexec
    if set -q __skirmish_due; and test -n "$__skirmish_next"
        if test $__skirmish_mode = prompt
            commandline -r -- "$__skirmish_next "
        else
            history append -- "$__skirmish_next "
        end
    end
    set -e __skirmish_due
end
