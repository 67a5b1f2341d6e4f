#compdef baseball
# zsh completion for baseball(1). The command itself knows its subcommands, flags and values.

local -a typed offers suffix
typed=("${(@Q)words[2,CURRENT]}")
if compset -P 1 '--[^=]##='; then
    typed[-1]=("${typed[-1]%%=*}" "${typed[-1]#*=}")
fi
offers=(${(f)"$(${~words[1]} --complete "${typed[@]}" 2>/dev/null)"})

if (( ! $#offers )); then
    _files
    return
fi
[[ $offers[1] == *= ]] && suffix=(-S '')
offers=("${(@)offers/$'\t'/:}")
_describe baseball offers "${suffix[@]}"
