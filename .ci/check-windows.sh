#!/usr/bin/env bash
# Compiles, for Windows, each file that has a branch for another system. It checks syntax and types alone, against
# Debian's own Qt headers. It needs a finished build in build/, for moc's output.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# MinGW must see these headers of Debian's, and none of the C library's beside them.
headers=build/windows-headers
rm -rf "$headers" && mkdir -p "$headers/SDL2"
host=/usr/include/$(g++ -dumpmachine)
ln -s /usr/include/{nlohmann,benchmark} "$headers"
cp /usr/include/SDL2/*.h "$headers/SDL2"
# Debian's own SDL_config.h describes Linux.
printf '#define HAVE_%s 1\n' STDINT_H STDDEF_H STDARG_H STRING_H >"$headers/SDL2/SDL_config.h"
flags=(-std=c++20 -fsyntax-only -Wall -Wextra -Werror -I. -isystem "$headers" -isystem "$headers/SDL2" -isystem "$host/qt6"
    '-DJOBHUNT_VERSION=""' '-DJOBHUNT_PROGRAM=""' '-DJOBHUNT_SOURCE_DIR=""' -DJOBHUNT_SDL2 -DQT_GUI_LIB -DQT_WIDGETS_LIB)
for folder in "$host"/qt6/Qt{Core,Gui,Widgets,Concurrent,Test} build/tests/*_autogen/include; do
    flags+=(-isystem "$folder")
done

# Each is included in an empty source, since a header cannot be compiled as one.
git grep -lE '^#\s*(if|elif).*Q_OS_' -- '*.cpp' '*.h' |
    xargs -n 1 -P "$(nproc)" x86_64-w64-mingw32-g++-posix "${flags[@]}" -x c++ /dev/null -include
