# Completion for bash. It asks `life` itself for the commands, the flags and the rules.
_life() {
    local life=$1 word=$2 before=$3 choices IFS=$'\n'
    case $before in
    --edges) choices=$'wrap\ndead\nunbounded' ;;
    --engine) choices=$'auto\ntiles\nhashlife' ;;
    --symmetry) choices=$("$life" search --symmetry '' 2>&1 | grep -o '[CD][1248][_+x124]*') ;;
    --weights) compopt +o default 2>/dev/null ;; # numbers, and no file
    --kind) choices=$'next\nrange\nsum\nchance\nblock' ;;
    --rule | --from | export)
        choices=$("$life" rules 2>/dev/null | sed -n '/^$/q; s/  .*//; /^[[:alnum:]]*$/p')
        ;;
    rules) choices=$("$life" --help | sed -n 's/^  life rules \([a-z]\+\).*/\1/p') ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$life" --help | grep -o -- '--[a-z-]\+')
        elif ((COMP_CWORD == 1)); then
            choices=$("$life" --help | sed -n 's/^  life \([a-z]\+\).*/\1/p' | uniq)
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}

complete -o default -F _life life
