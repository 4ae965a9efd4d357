# shellcheck shell=bash
# Completion for aoc, which knows the candidates itself.

_aoc() {
    local line=${COMP_LINE:0:COMP_POINT} words word
    # COMP_WORDS would cut --part=1 in three, and keep the backslashes of an escaped name.
    # shellcheck disable=SC2162
    IFS=$' \t\n' read -a words <<<"${line}_"
    words[${#words[@]} - 1]=${words[${#words[@]} - 1]%_}

    COMPREPLY=()
    while IFS=$'\t' read -r word _; do
        case $word in
        :files) compopt -o default ;;
        :folders) compopt -o dirnames ;;
        *) COMPREPLY+=("$(printf %q "$word")") ;;
        esac
    done < <("${1/#\~\//$HOME/}" __complete "${words[@]:1}" 2>/dev/null)
}

complete -F _aoc aoc
