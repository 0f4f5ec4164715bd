# Completion for keepsmith. It asks the program, so it knows the user's generators too.

_keepsmith() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices= choice
    if [ "$COMP_CWORD" = 1 ]; then
        choices="--help --version $("$1" --help | sed -n 's/^  \([a-z]\{1,\}\) .*/\1/p')"
    elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep '^  -' | grep -o ' --[a-z-]*')
    elif [[ $COMP_CWORD == 2 && $before == generat* ]]; then
        choices=$("$1" generators 2>/dev/null | sed -n 's/^ *\([a-z0-9_-]\{1,\}\)  .*/\1/p')
    fi
    # With none, Bash offers files.
    COMPREPLY=()
    while IFS= read -r choice; do
        COMPREPLY+=("$choice")
    done < <(compgen -W "${choices//$'\n'/ }" -- "$word")
}

complete -o default -F _keepsmith keepsmith
