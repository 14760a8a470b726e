# shellcheck shell=bash
# The Debian packages that each script needs, and the steps that the scripts share. Sourced, not run.

play_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
    qt6-wayland qt6-translations-l10n libgl-dev libgmp-dev nlohmann-json3-dev libsdl2-dev fonts-dejavu-core
    pkgconf libxkbcommon-x11-dev libwayland-dev)
# shellcheck disable=SC2034
test_packages=("${play_packages[@]}" librapidcheck-dev libbenchmark-dev)
# PlantUML measures its text, so without the italics of fonts-dejavu-extra it draws other pictures.
# shellcheck disable=SC2034
diagram_packages=(python3 plantuml graphviz universal-ctags fonts-dejavu-core fonts-dejavu-extra)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of its arguments that are missing. Messages go to standard error: the output is the program's.
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        return 0 # build() names what to install, should CMake miss something.
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the packages may be had all the same.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
    # An earlier build has left out what these packages bring, until CMake looks again.
    [[ ! -f $root/build/CMakeCache.txt ]] || touch "$root/build/CMakeCache.txt"
}

# Builds a target in build/, and says nothing if there is nothing to do.
build() {
    local folder="$root/build" generator=()
    if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        [[ -f $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
        echo "Building JobHunt. The first time takes a few minutes." >&2
        if ! cmake -S "$root" -B "$folder" "${generator[@]}" >&2; then
            echo "JobHunt needs a C++20 compiler, CMake, Qt 6.4 or later (Widgets, Svg, Concurrent), GMP and nlohmann-json." >&2
            echo "On Debian those are: ${play_packages[*]}" >&2
            return 1
        fi
    fi
    cmake --build "$folder" --target "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" 2>&1 </dev/null |
        sed -E '/no work to do|Re-checking globbed|Built target|Automatic MOC/d' >&2
}
