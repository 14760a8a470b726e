# shellcheck shell=bash
# The packages that each script needs, and the steps that the scripts share. Sourced, not run.

play_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
    qt6-wayland qt6-translations-l10n libgl-dev libboost-dev nlohmann-json3-dev libsdl2-dev fonts-dejavu-core)
# shellcheck disable=SC2034
test_packages=("${play_packages[@]}" librapidcheck-dev libbenchmark-dev)
# PlantUML measures its text, so without the italics of fonts-dejavu-extra it draws other pictures.
# shellcheck disable=SC2034
diagram_packages=(python3 plantuml graphviz universal-ctags fonts-dejavu-core fonts-dejavu-extra)
# From conda-forge, for both playing and testing.
conda_packages=(cxx-compiler cmake ninja 'qt6-main>=6.4' libgl-devel libboost-headers nlohmann_json sdl2
    rapidcheck benchmark)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
environment=$root/build/environment

has() { command -v "$1" >/dev/null; }

apt_qt_is_too_old() {
    local version
    version=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
    [[ -n $version ]] && dpkg --compare-versions "$version" lt 6.4
}

# Someone who may not use sudo is never asked for a password.
may_use_sudo() {
    has sudo && { sudo -n true 2>/dev/null || id -nG | grep -qwE 'sudo|admin|wheel'; }
}

# Installs those of its arguments that are missing, where apt has a Qt to go with them. Fails if it cannot.
# Messages go to standard error: the output is the program's.
install_missing() {
    has apt-get && has dpkg-query || return 0
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)) || apt_qt_is_too_old; then
        return 0
    fi

    if (($(id -u) != 0)); then
        if ! may_use_sudo; then
            echo "Not installed, as that needs root: ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with apt: ${missing[*]}" >&2
    # One unreachable source fails the update, though the packages may be had all the same.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    ! apt_qt_is_too_old || return 0 # A new system had no lists to ask before.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null || return 1
    # An earlier build has left out what these packages bring, until CMake looks again.
    [[ ! -f $root/build/CMakeCache.txt ]] || touch "$root/build/CMakeCache.txt"
}

is_configured() { [[ -f $root/build/build.ninja || -f $root/build/Makefile ]]; }

# All that CMake says goes to build/configure.log.
configure() {
    local generator=()
    [[ -f $root/build/CMakeCache.txt ]] || ! has ninja || generator=(-G Ninja)
    mkdir -p "$root/build"
    cmake -S "$root" -B "$root/build" "${generator[@]}" "$@" >"$root/build/configure.log" 2>&1
}

create_environment() {
    local tool
    for tool in micromamba mamba conda; do
        has "$tool" || continue
        echo "No fit Qt or compiler was found, so $tool fetches them from conda-forge into build/environment (2 GB)." >&2
        "$tool" create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
            "${conda_packages[@]}" >&2 </dev/null && touch "$environment/complete" && return
        rm -rf "$environment"
        return 1
    done
    echo "JobHunt needs a C++20 compiler, CMake and Qt 6.4 or later, and build/configure.log says" \
        "what is missing: install that, or micromamba (https://mamba.readthedocs.io, no root needed), and run this again." >&2
    return 1
}

# Leaves build/ configured: with the system's packages, of which the arguments are Debian's names, or else in a
# conda-forge environment.
set_up() {
    if [[ ! -f $environment/complete ]]; then
        install_missing "$@" || true # What is there may be enough.
        is_configured && return 0
        echo "Setting JobHunt up. The first time takes a few minutes." >&2
        if configure; then
            grep 'Left out' "$root/build/configure.log" >&2 || true
            return 0
        fi
        rm -rf "$environment" "$root/build/CMakeCache.txt" "$root/build/CMakeFiles"
        create_environment
    fi
    export PATH=$environment/bin:$PATH
    is_configured || configure "-DCMAKE_PREFIX_PATH=$environment" "-DCMAKE_CXX_COMPILER=$environment/bin/c++" ||
        { cat "$root/build/configure.log" >&2 && return 1; }
}

# An extra may have been installed by hand since CMake last looked. Says what is still left out.
look_for_extras() {
    [[ -f $root/build/left-out.txt ]] || return 0
    configure || { cat "$root/build/configure.log" >&2 && return 1; }
    [[ ! -f $root/build/left-out.txt ]] || cat "$root/build/left-out.txt" >&2
}

# Builds these targets in build/, and says nothing if there is nothing to do.
build() {
    cmake --build "$root/build" --target "$@" --parallel "$(getconf _NPROCESSORS_ONLN)" 2>&1 </dev/null |
        sed -u -E '/no work to do|Re-checking globbed|Built target|Automatic MOC/d' >&2
}
