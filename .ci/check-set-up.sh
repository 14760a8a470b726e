#!/usr/bin/env bash
# Runs app/run and tests/run on imitation systems, whose tools only note how they were called.
set -euo pipefail
source_tree=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A tool's name, and what it then does. $SYSTEM is the folder that stands for the system.
imitate() {
    # shellcheck disable=SC2016
    printf '#!/bin/bash\necho "%s $*" >>"$SYSTEM/calls"\n%s\n' "$1" "${2:-}" >"$SYSTEM/bin/$1"
    chmod +x "$SYSTEM/bin/$1"
}

# The user's id, and the version of Qt that apt has. Nothing is installed yet.
# shellcheck disable=SC2016
new_system() {
    local tool
    SYSTEM=$(mktemp -d -p "$scratch")
    export SYSTEM
    mkdir -p "$SYSTEM/bin" "$SYSTEM/checkout/build"
    (cd "$source_tree" && cp --parents .ci/packages.sh app/run tests/run "$SYSTEM/checkout")
    for tool in bash cat dirname dpkg env getconf grep mkdir readlink rm sed touch; do
        cp "$(command -v "$tool")" "$SYSTEM/bin"
    done
    imitate id "echo $1"
    imitate apt-cache "echo '  Candidate: $2'"
    imitate apt-get '[[ $1 != install ]] || touch "$SYSTEM/qt"'
    imitate dpkg-query
    imitate ctest '[[ $* != *--show-only* ]] || printf "  Test  #7: core/snake/cards\nTotal Tests: 1\n"'
    imitate cmake '
        build=$SYSTEM/checkout/build
        [[ $1 != --build ]] || exit 0
        [[ -f $SYSTEM/qt || $* == *environment* || -f $build/build.ninja ]] || exit 1
        touch "$build/build.ninja"
        rm -f "$build/left-out.txt"
        [[ -f $SYSTEM/extra ]] || echo "Left out: an extra" >"$build/left-out.txt"'
    imitate jobhunt
    mv "$SYSTEM/bin/jobhunt" "$SYSTEM/checkout/build"
}

# Its calls, what it said and its status are then in the log.
run() {
    : >"$SYSTEM/calls"
    PATH=$SYSTEM/bin "$SYSTEM/checkout/$1" "${@:2}" >"$SYSTEM/log" 2>&1 || echo "failed" >>"$SYSTEM/log"
    cat "$SYSTEM/calls" >>"$SYSTEM/log"
}

# What must be in the log, and what must not.
expect() {
    if ! grep -qE "$1" "$SYSTEM/log" || grep -qE "$2" "$SYSTEM/log"; then
        echo "Line ${BASH_LINENO[0]}: expected /$1/ and not /$2/ in:" >&2
        cat "$SYSTEM/log" >&2
        exit 1
    fi
}

# shellcheck disable=SC2016
with_conda() { imitate "$1" 'mkdir -p "$SYSTEM/checkout/build/environment"'; }

new_system 0 6.4.2
with_conda micromamba
run app/run
expect '^apt-get install.*qt6-base-dev' 'micromamba|failed'
run tests/run
expect '^Left out: an extra' 'failed'
touch "$SYSTEM/extra"
run tests/run
expect '^cmake -S' 'Left out|failed'
run tests/run
expect '^ctest' '^cmake -S'
run tests/run -R cards
expect '^cmake --build .* --target test_core_snake_cards --parallel' 'target all|failed'

for tool in micromamba mamba conda; do
    new_system 0 6.2.4 # Ubuntu 22.04
    with_conda "$tool"
    run app/run
    expect "^$tool create.*--channel conda-forge" '^apt-get|failed'
    run tests/run
    expect '^ctest' "^$tool|^apt|failed"
done

new_system 1000 6.4.2
run app/run
expect '^JobHunt needs.*micromamba' '^apt-get|^jobhunt'
imitate conda 'exit 1'
run app/run
expect '^failed' '^jobhunt'
with_conda conda
run app/run
expect '^jobhunt' '^apt-get|failed'

new_system 1000 6.4.2
touch "$SYSTEM/qt"
with_conda conda
run app/run
expect '^jobhunt' '^conda|failed'
