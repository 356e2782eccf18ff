# Completion for skirmish. In config.fish:  skirmish completion fish | source
# An alias made with "alias" or "abbr" completes by itself.
function __skirmish_complete
    set -l word (commandline -ct)
    set -l flag (string match -r -- '^-[^=]*=' "$word"; or echo)
    set -l line (string escape -- (commandline -opc)) "$word"
    for offer in (command skirmish completion fish --complete="$line" 2>/dev/null)
        if test "$offer" = /
            printf "$flag%s\n" (__fish_complete_path (string replace -r -- '^-[^=]*=' '' "$word"))
        else
            printf '%s\n' "$flag$offer"
        end
    end
end
complete -c skirmish -f -a '(__skirmish_complete)'
