# bash completion for baseball(1). The command itself knows its subcommands, flags and values.

_baseball() {
    local words=() word i
    # Bash splits --flag=value and --set name=value at the equals sign.
    for ((i = 1; i <= COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        if [[ $word != = || ${COMP_WORDS[i - 1]} != --* ]]; then
            words+=("$word")
        elif ((i == COMP_CWORD)); then
            words+=("")
        fi
    done

    COMPREPLY=()
    while IFS=$'\t' read -r word _; do
        COMPREPLY+=("$word")
    done < <("${1/#\~\//$HOME/}" --complete "${words[@]}" 2>/dev/null)
    if [[ ${COMPREPLY[0]-} == *= ]]; then
        compopt -o nospace 2>/dev/null
    fi
}

complete -o default -F _baseball baseball
