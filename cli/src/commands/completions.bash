
# Bash ends a word at a colon, so after `level:` only the number is being completed.
_connect4_with_levels() {
    if [[ ${COMP_LINE:0:COMP_POINT} == *[[:space:]=]level:"$2" ]]; then
        # shellcheck disable=SC2207 # Each number is a word.
        COMPREPLY=($(compgen -W "@LEVELS@" -- "$2"))
    else
        _connect4 "$@"
    fi
}

# Bash has `nosort` from version 4.4.
complete -F _connect4_with_levels -o nosort -o bashdefault -o default connect4 2>/dev/null ||
    complete -F _connect4_with_levels -o bashdefault -o default connect4
