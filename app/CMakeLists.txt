# The program: main(), the command line and the console.
find_package(nlohmann_json 3.9 REQUIRED)
jobhunt_glob(sources *.cpp *.h)
add_executable(jobhunt ${sources})
jobhunt_join_folders(jobhunt)
set_target_properties(jobhunt PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(jobhunt PRIVATE JOBHUNT_VERSION="${PROJECT_VERSION}")
target_link_libraries(jobhunt PRIVATE jobhunt_ui nlohmann_json::nlohmann_json)
install(TARGETS jobhunt)
