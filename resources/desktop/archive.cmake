# Installs the program with its own copies of Qt, SDL2 and what they need. CMake fills it in.
set(qt "@QT6_INSTALL_PREFIX@")
set(top "${CMAKE_INSTALL_PREFIX}")
file(INSTALL "$<TARGET_FILE:jobhunt_portable>" DESTINATION "${top}" TYPE PROGRAM RENAME jobhunt)
file(INSTALL "@PROJECT_SOURCE_DIR@/resources/help/" DESTINATION "${top}/manual")
file(WRITE "${top}/qt.conf" "[Paths]\nPlugins = plugins\nTranslations = translations\n")

set(loaded "@SDL2_LIBRARY@")
foreach(plugin platforms/libqxcb platforms/libqwayland-generic wayland-shell-integration/libxdg-shell
               wayland-decoration-client/libbradient platforminputcontexts/libcomposeplatforminputcontextplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    list(APPEND loaded "${qt}/@QT6_INSTALL_PLUGINS@/${plugin}.so")
    file(INSTALL "${qt}/@QT6_INSTALL_PLUGINS@/${plugin}.so" DESTINATION "${top}/plugins/${kind}")
endforeach()
file(GLOB own RELATIVE "@PROJECT_SOURCE_DIR@/resources/translations" "@PROJECT_SOURCE_DIR@/resources/translations/jobhunt_*.ts")
list(TRANSFORM own REPLACE "jobhunt_(.*)\\.ts" "${qt}/@QT6_INSTALL_TRANSLATIONS@/qtbase_\\1.qm")
file(INSTALL ${own} DESTINATION "${top}/translations")

# These belong to every desktop, and must match its settings, drivers and servers.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:jobhunt_portable>" MODULES ${loaded}
     RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|z|systemd|dbus-1)\\.so"
                         "^lib(X11|X11-xcb|xcb|wayland-(client|cursor|egl)|drm|gbm|fontconfig|freetype|asound|pulse)\\.so")
file(INSTALL "@SDL2_LIBRARY@" ${libraries} DESTINATION "${top}/lib" FOLLOW_SYMLINK_CHAIN)

# Debian's copyright files name each library's licence, and refer to the common ones for their texts.
foreach(library "@SDL2_LIBRARY@" ${libraries})
    cmake_path(GET library FILENAME name)
    execute_process(COMMAND dpkg-query --search "*/@CMAKE_LIBRARY_ARCHITECTURE@/${name}" OUTPUT_VARIABLE owner
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    file(REAL_PATH "/usr/share/doc/${package}/copyright" text)
    file(INSTALL "${text}" DESTINATION "${top}/licences" RENAME "${package}.txt")
endforeach()
file(INSTALL /usr/share/common-licenses DESTINATION "${top}/licences")
