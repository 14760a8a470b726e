# What Debian's policy wants beyond `cmake --install`. CPack runs this on the files that it is about to pack.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/jobhunt/changelog" "jobhunt (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The changes are in the project's git history.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(WRITE "${share}/lintian/overrides/jobhunt" "# Scripts call the program where it was released: in /usr/bin.
jobhunt: package-section-games-but-contains-no-game
")
execute_process(COMMAND gzip -9n "${share}/doc/jobhunt/changelog" "${share}/man/man6/jobhunt.6"
                COMMAND_ERROR_IS_FATAL ANY)
