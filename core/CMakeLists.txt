# The rules. No Qt, no clock, no files.
include(libraries.cmake)

jobhunt_glob(sources *.cpp *.h)
set(JOBHUNT_CATALOGUE "" CACHE FILEPATH "A source to compile in place of snake/standard_catalogue.cpp")
if(JOBHUNT_CATALOGUE)
    list(REMOVE_ITEM sources snake/standard_catalogue.cpp)
    list(APPEND sources "${JOBHUNT_CATALOGUE}")
endif()
add_library(jobhunt_core STATIC ${sources})
# A new card changes the catalogue alone, and only the score reads Boost's slow header.
jobhunt_join_folders(jobhunt_core snake/standard_catalogue.cpp ${JOBHUNT_CATALOGUE} snake/values/score.cpp)
target_precompile_headers(jobhunt_core PRIVATE <algorithm> <chrono> <deque> <functional> <map> <memory> <optional> <set>
                          <string> <variant> <vector>)
target_include_directories(jobhunt_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(jobhunt_core PRIVATE jobhunt_boost jobhunt_json)

# The core reads no files, so those in resources/floors are compiled in, byte for byte.
file(GLOB floors CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/floors/*/*.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${floors})
set(rows "")
foreach(floor ${floors})
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}/resources/floors" "${floor}")
    file(READ "${floor}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "{R\"(${name})\", \"${bytes}\"sv},\n")
endforeach()
file(CONFIGURE OUTPUT floor_files.inc CONTENT "@rows@" @ONLY)
target_include_directories(jobhunt_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
