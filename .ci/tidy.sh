#!/usr/bin/env bash
# Runs clang-tidy on the given sources, or on all. It needs a finished build in build/, for moc's output.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# clang cannot read GCC's precompiled headers, so it gets the commands without them.
mkdir -p build/tidy
sed -E 's/ -Winvalid-pch -include (\\"[^"]*\\"|[^ ]+)//' build/compile_commands.json >build/tidy/compile_commands.json
if (($# == 0)); then
    mapfile -t files < <(git ls-files --cached --others --exclude-standard '*.cpp')
    set -- "${files[@]}"
fi
printf '%s\0' "$@" | xargs -0 -n 1 -P "$(nproc)" clang-tidy-19 -p build/tidy --quiet 2>&1 |
    sed '/ warnings\? generated\.$/d'
