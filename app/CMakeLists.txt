# The program: main(), the command line and the console.
jobhunt_glob(sources *.cpp *.h)
add_library(jobhunt_app OBJECT ${sources})
jobhunt_join_folders(jobhunt_app)
target_compile_definitions(jobhunt_app PRIVATE JOBHUNT_VERSION="${PROJECT_VERSION}")
target_link_libraries(jobhunt_app PUBLIC jobhunt_ui PRIVATE jobhunt_json)

# The same program is linked in more than one way. Further arguments are those of add_executable().
function(jobhunt_add_program target)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE jobhunt_app)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" qt_no_entrypoint ON)
endfunction()

jobhunt_add_program(jobhunt)
install(TARGETS jobhunt)

if(MSVC)
    target_sources(jobhunt PRIVATE "${PROJECT_SOURCE_DIR}/resources/desktop/jobhunt.manifest")
elseif(WIN32)
    enable_language(RC)
    set(art "${PROJECT_SOURCE_DIR}/resources")
    set(resource_file "${CMAKE_CURRENT_BINARY_DIR}/jobhunt.rc")
    target_sources(jobhunt_app INTERFACE "${resource_file}")
    # Only the zip has an icon and two programs, so that an IDE's build needs no further tools.
    if(JOBHUNT_WINDOWS_ZIP)
        foreach(side 16 32 48 256)
            list(APPEND drawings COMMAND rsvg-convert -w ${side} -h ${side} -o ${side}.png "${art}/art/jobhunt.svg")
            list(APPEND pictures ${side}.png)
        endforeach()
        add_custom_command(OUTPUT jobhunt.ico ${drawings} COMMAND icotool -c -o jobhunt.ico ${pictures}
                           DEPENDS "${art}/art/jobhunt.svg" VERBATIM)
        set_source_files_properties("${resource_file}" PROPERTIES OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/jobhunt.ico")
        set(icon_line "1 ICON \"${CMAKE_CURRENT_BINARY_DIR}/jobhunt.ico\"")
        # A double-click runs jobhunt.exe, which has no console. A typed "jobhunt" finds jobhunt.com first, which has one.
        set_target_properties(jobhunt PROPERTIES WIN32_EXECUTABLE ON)
        jobhunt_add_program(jobhunt_console)
        set_target_properties(jobhunt_console PROPERTIES OUTPUT_NAME jobhunt SUFFIX .com IMPORT_SUFFIX .com.a)
    endif()
    configure_file("${art}/desktop/jobhunt.rc" jobhunt.rc @ONLY)
endif()
