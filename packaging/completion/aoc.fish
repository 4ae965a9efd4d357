# Completion for aoc, which knows the candidates itself.

function __aoc_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct | string unescape)
    set -l option (string match -r -- '^--[^=]*=' "$typed")
    set -l value (string replace -r -- '^--[^=]*=' '' "$typed")
    set words[1] (string replace -r -- '^~/' "$HOME/" $words[1])
    type -q $words[1]; or return

    set -l lines ($words[1] __complete $words[2..] "$typed" 2>/dev/null)
    switch "$lines[1]"
        case :files
            set lines (__fish_complete_path "$value")
        case :folders
            set lines (__fish_complete_directories "$value")
    end
    string join \n -- "$option"$lines
end

complete -c aoc -f -a '(__aoc_complete)'
