# The window.
find_package(nlohmann_json 3.9 REQUIRED)
jobhunt_glob(sources *.cpp *.h)
add_library(jobhunt_ui STATIC ${sources})
jobhunt_join_folders(jobhunt_ui)
set_target_properties(jobhunt_ui PROPERTIES AUTOMOC ON)
target_link_libraries(jobhunt_ui PUBLIC jobhunt_core Qt6::Widgets Qt6::Concurrent PRIVATE jobhunt_resources Qt6::Svg nlohmann_json::nlohmann_json)
target_precompile_headers(jobhunt_ui PRIVATE ${JOBHUNT_COMMON_HEADERS})

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    if(TARGET Qt6::DBus)
        target_compile_definitions(jobhunt_ui PUBLIC JOBHUNT_PORTAL)
        target_link_libraries(jobhunt_ui PRIVATE Qt6::DBus)
    else()
        jobhunt_left_out("asking the desktop for its theme" "Qt D-Bus")
    endif()

endif()

# Only the headers: the library is loaded at the first sound, or when a pad is plugged in.
find_path(SDL2_HEADERS SDL_audio.h PATH_SUFFIXES SDL2)
if(SDL2_HEADERS)
    target_compile_definitions(jobhunt_ui PUBLIC JOBHUNT_SDL2)
    target_include_directories(jobhunt_ui SYSTEM PUBLIC "${SDL2_HEADERS}")
else()
    jobhunt_left_out("sound and gamepads" "SDL2")
endif()
