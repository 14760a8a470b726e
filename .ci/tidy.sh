#!/usr/bin/env bash
# Runs clang-tidy on the given sources, or on all. It takes each alone and without precompiled headers, and so also
# shows that each includes what it needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cmake -B build/tidy -G Ninja -DJOBHUNT_UNITY=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
    -DCMAKE_GLOBAL_AUTOGEN_TARGET=ON >/dev/null
cmake --build build/tidy --target autogen >/dev/null # moc's output
if (($# == 0)); then
    mapfile -t files < <(git ls-files --cached --others --exclude-standard '*.cpp')
    set -- "${files[@]}"
fi
printf '%s\0' "$@" | xargs -0 -n 1 -P "$(nproc)" clang-tidy-22 -p build/tidy --quiet 2>&1 |
    sed -u '/ warnings\? generated\.$/d'
