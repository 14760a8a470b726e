# The program: main(), the command line and the console.
find_package(nlohmann_json 3.9 REQUIRED)
jobhunt_glob(sources *.cpp *.h)
add_library(jobhunt_app OBJECT ${sources})
jobhunt_join_folders(jobhunt_app)
target_compile_definitions(jobhunt_app PRIVATE JOBHUNT_VERSION="${PROJECT_VERSION}")
target_link_libraries(jobhunt_app PUBLIC jobhunt_ui PRIVATE nlohmann_json::nlohmann_json)

# The same program is linked in more than one way. Further arguments are those of add_executable().
function(jobhunt_add_program target)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE jobhunt_app)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" qt_no_entrypoint ON)
endfunction()

if(WIN32)
    # A double-click runs jobhunt.exe, which has no console. A typed "jobhunt" finds jobhunt.com first, which has one.
    enable_language(RC)
    set(art "${PROJECT_SOURCE_DIR}/resources")
    foreach(side 16 32 48 256)
        list(APPEND drawings COMMAND rsvg-convert -w ${side} -h ${side} -o ${side}.png "${art}/art/jobhunt.svg")
        list(APPEND pictures ${side}.png)
    endforeach()
    add_custom_command(OUTPUT jobhunt.ico ${drawings} COMMAND icotool -c -o jobhunt.ico ${pictures}
                       DEPENDS "${art}/art/jobhunt.svg" VERBATIM)
    configure_file("${art}/desktop/jobhunt.rc" jobhunt.rc @ONLY)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/jobhunt.rc" PROPERTIES
                                OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/jobhunt.ico")
    target_sources(jobhunt_app INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/jobhunt.rc")
    jobhunt_add_program(jobhunt WIN32)
    jobhunt_add_program(jobhunt_console)
    set_target_properties(jobhunt_console PROPERTIES OUTPUT_NAME jobhunt SUFFIX .com IMPORT_SUFFIX .com.a)
else()
    jobhunt_add_program(jobhunt)
endif()
install(TARGETS jobhunt)
