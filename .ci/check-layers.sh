#!/usr/bin/env bash
# Fails on an include that crosses the layers the wrong way or leads from one game to another, on folders that
# include each other in a circle, and if more than six shared files name a game. An argument names another tree.
set -euo pipefail
cd "${1:-$(dirname "${BASH_SOURCE[0]}")/..}"

status=0
fail() {
    echo "$1" >&2
    status=1
}

# Each line is "file included-file".
includes=$(grep -rHE '^#include ("[a-z]+/|<Q)' core ui app | sed -E 's/:#include ["<]([^">]*).*/ \1/')
forbid() {
    if grep -E "$2" <<<"$includes" >&2; then fail "$1"; fi
}
forbid "The core knows no Qt, and no layer above it." '^core/\S* (Q|ui/|app/)'
forbid "The window knows nothing of the program round it." '^ui/\S* app/'
games='snake|quest|gems'
for game in ${games//|/ }; do
    others=$(tr '|' '\n' <<<"$games" | grep -vx "$game" | paste -sd '|')
    forbid "One game knows nothing of another." "^[a-z]+/$game/\S* [a-z]+/($others)/"
done

# Each of these folders may include only those before it. The dot is the snake's folder itself.
in_order() {
    local base=$1 folder later=("${@:2}")
    for folder in "${@:2}"; do
        later=("${later[@]:1}")
        ((${#later[@]} > 0)) || break
        local from="$base/$folder/[a-z_0-9]+\.\w+" to
        to=$(printf '%s/[a-z_0-9]+\\.h|' "${later[@]}")
        if grep -E "^${from//\/.\//\/} $base/(${to//.\//}-)\$" <<<"$includes" | grep -vE '^core/snake/(standard_catalogue|my_cards)' >&2; then
            fail "$base/$folder includes a folder that comes after it."
        fi
    done
    for folder in "$base"/*/; do
        [[ ! -d $folder || " ${*:2} " == *" $(basename "$folder") "* ]] || fail "$folder is not in the order of $base."
    done
}
in_order core/snake values . floor arena classic cards ladder collection rivals bots setup
# By that order, a file of these folders has nothing of the ladder, of Rivals or of old rules versions in it.
if grep -E '^\| [0-9]+ \| \[' uml/README.md | grep -vE '\(\.\./core/snake/(arena/|classic/)?[a-z_]+\.(h|cpp)\)' >&2; then
    fail "The guide's reading order leaves the classic game."
fi
in_order ui/snake texts drawing cv bench collection play solo rivals .

# A file at the top of a layer, with its header, counts as a folder of its own.
grep -v ' Q' <<<"$includes" | sed -E 's#([a-z]+/[a-z_]+)[/.]\S*#\1#g' | tsort >/dev/null ||
    fail "Those folders include each other in a circle."

naming=$(grep -rlE "GameKind::[A-Z]|\b($games)::|/($games)/" core ui app | grep -vE "/($games)/" || true)
if (($(wc -l <<<"$naming") > 6)); then
    fail "More than six shared files name a game: ${naming//$'\n'/ }"
fi
exit "$status"
