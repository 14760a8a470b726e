cmake_minimum_required(VERSION 3.22)
project(JobHunt VERSION 1.0.0 DESCRIPTION "A snake's search for work, and two turn-based games" LANGUAGES CXX)

option(JOBHUNT_WERROR "Treat warnings as errors" OFF)
option(JOBHUNT_REQUIRE_EXTRAS "Fail if an optional library or tool is missing" OFF)
option(JOBHUNT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(JOBHUNT_UNITY "Compile each folder as one file, which is much quicker from scratch" ON)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the layer below.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Optimised unless asked otherwise" FORCE)
endif()

# A card that forgets "wrapped()." calls itself for ever. That is always an error, and not only a warning.
include(CheckCXXCompilerFlag)
if(MSVC)
    add_compile_options(/utf-8 /permissive- /bigobj /we4717 $<$<BOOL:${JOBHUNT_WERROR}>:/WX>)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${JOBHUNT_WERROR}>:-Werror>)
    check_cxx_compiler_flag(-Werror=infinite-recursion JOBHUNT_FINDS_RECURSION)
    add_compile_options($<$<BOOL:${JOBHUNT_FINDS_RECURSION}>:-Werror=infinite-recursion>)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # A folder's files, joined and not optimised, are too many for a usual object file.
endif()
if(JOBHUNT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Every file below a layer's folder belongs to it, so a new file needs no line here.
function(jobhunt_glob result)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Most of a small file's time goes on its headers, so a folder's files share them. Their private names must then
# differ. The files named after the target stay on their own.
function(jobhunt_join_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${JOBHUNT_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(files ${target} SOURCES)
    list(REMOVE_ITEM files ${ARGN})
    foreach(file ${files})
        cmake_path(GET file PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "folder_${folder}" group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# tests/run reads this list, and has CMake look again while there is anything in it.
file(REMOVE "${PROJECT_BINARY_DIR}/left-out.txt")
function(jobhunt_left_out what needs)
    if(JOBHUNT_REQUIRE_EXTRAS)
        message(FATAL_ERROR "${needs} is missing, which is needed for ${what}")
    endif()
    message(STATUS "Left out: ${what} (needs ${needs})")
    file(APPEND "${PROJECT_BINARY_DIR}/left-out.txt" "Left out: ${what} (needs ${needs})\n")
endfunction()

add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus LinguistTools)
# Nearly every file above the core reads these, and compiling them once halves the build.
set(JOBHUNT_COMMON_HEADERS <QBoxLayout> <QDialog> <QGraphicsItem> <QGraphicsScene> <QKeyEvent> <QLabel> <QPainter>
                           <QPushButton> <QTimer> <QtConcurrentRun> <QFutureWatcher>)
add_subdirectory(resources)
add_subdirectory(ui)
include(GNUInstallDirs)
add_subdirectory(app)
add_subdirectory(resources/desktop)
# An IDE's Run button starts the game, and not one of the many tests.
set_target_properties(jobhunt PROPERTIES FOLDER qtc_runnable)
set_property(DIRECTORY PROPERTY VS_STARTUP_PROJECT jobhunt)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
