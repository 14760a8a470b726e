# What is built into the program: art, the manual, the diagrams, the cards' source and the translations.
# Qt puts resources in object libraries of their own, and CMake wants one source all the same.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(jobhunt_resources STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(jobhunt_resources PRIVATE Qt6::Core)

jobhunt_glob(files art/* help/*.md)
qt_add_resources(jobhunt_resources files PREFIX / FILES ${files})
file(GLOB diagrams CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/uml/*.svg")
qt_add_resources(jobhunt_resources diagrams PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${diagrams})
# The card bench shows each card's class, so a new card's header is found with no list to keep.
file(GLOB_RECURSE classes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/snake/*.h"
     "${PROJECT_SOURCE_DIR}/core/snake/standard_catalogue.cpp")
if(JOBHUNT_CATALOGUE)
    set_source_files_properties("${JOBHUNT_CATALOGUE}" PROPERTIES QT_RESOURCE_ALIAS core/snake/own_catalogue.cpp)
    list(APPEND classes "${JOBHUNT_CATALOGUE}")
endif()
qt_add_resources(jobhunt_resources classes PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${classes})

# A cross-build runs the host's.
if(CMAKE_CROSSCOMPILING)
    find_program(lrelease lrelease HINTS "${QT_HOST_PATH}/lib/qt6/bin")
elseif(TARGET Qt6::lrelease)
    set(lrelease Qt6::lrelease)
endif()
if(lrelease)
    file(GLOB sources CONFIGURE_DEPENDS translations/*.ts)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${compiled}" DEPENDS "${source}" VERBATIM
                           COMMAND ${lrelease} -silent "${source}" -qm "${compiled}")
        list(APPEND translations "${compiled}")
    endforeach()
    qt_add_resources(jobhunt_resources translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}"
                     FILES ${translations})
else()
    jobhunt_left_out("the translations" "Qt's Linguist tools")
endif()
