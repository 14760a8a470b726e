#!/usr/bin/env bash
# Fails on an include that crosses the layers the wrong way, or leads from one game's folder to another's.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

status=0
forbid() {
    if grep -rnE "^#include $1" "${@:2}"; then status=1; fi
}
forbid '(<Q|"ui/|"app/)' core
forbid '"app/' ui
forbid '"(core|ui)/(quest|gems)/' core/snake ui/snake
forbid '"(core|ui)/(snake|gems)/' core/quest ui/quest
forbid '"(core|ui)/(snake|quest)/' core/gems ui/gems
exit "$status"
