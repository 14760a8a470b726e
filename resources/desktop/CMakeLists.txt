# What `cmake --install` and `cpack -G DEB` put beside the program.
install(FILES jobhunt.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES jobhunt.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES game.jobhunt.jobhunt.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES jobhunt.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES ../art/jobhunt.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(DIRECTORY ../help/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/jobhunt")

set(CPACK_PACKAGE_NAME jobhunt)
set(CPACK_PACKAGE_CONTACT "The JobHunt developers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "snake game about a graduate's search for work")
set(CPACK_PACKAGE_DESCRIPTION "A snake chases job offers and food against her falling stamina, alone or
against rivals, and decorations multiply her score. The program also holds
two turn-based games: Queen's Quest and Gem Hunters.")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins, fonts and SDL2 are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libsdl2-2.0-0, qt6-translations-l10n")

# `cmake --build build --target archive` packs the program with the libraries that a desktop may lack.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    jobhunt_add_program(jobhunt_portable EXCLUDE_FROM_ALL)
    # Unlike the newer RUNPATH, an RPATH also serves the libraries and the plug-ins.
    set_target_properties(jobhunt_portable PROPERTIES INSTALL_RPATH "$ORIGIN/lib" BUILD_WITH_INSTALL_RPATH ON
                          LINK_OPTIONS "LINKER:--disable-new-dtags")
    find_library(SDL2_LIBRARY libSDL2-2.0.so.0)
    configure_file(archive.cmake archive.in.cmake @ONLY)
    file(GENERATE OUTPUT archive.cmake INPUT "${CMAKE_CURRENT_BINARY_DIR}/archive.in.cmake")
    install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/archive.cmake" COMPONENT archive EXCLUDE_FROM_ALL)
    add_custom_target(archive DEPENDS jobhunt_portable WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" VERBATIM
                      COMMAND "${CMAKE_CPACK_COMMAND}" -G TGZ -D CPACK_PRE_BUILD_SCRIPTS=
                              -D "CPACK_PACKAGE_FILE_NAME=JobHunt-linux-${CMAKE_SYSTEM_PROCESSOR}"
                              -D "CPACK_INSTALL_CMAKE_PROJECTS=${PROJECT_BINARY_DIR}$<SEMICOLON>JobHunt$<SEMICOLON>archive$<SEMICOLON>/")
endif()
include(CPack)
