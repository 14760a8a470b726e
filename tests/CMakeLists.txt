# Each *_test.cpp is one QtTest suite, and mirrors the source that it tests.
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck CONFIG QUIET)
find_package(benchmark CONFIG QUIET)
set(CMAKE_AUTOMOC ON)

# Qt Creator, which sets QT_QMAKE_EXECUTABLE, builds everything at each Run. A student should not wait for sixty suites.
if(DEFINED CACHE{QT_QMAKE_EXECUTABLE})
    option(JOBHUNT_ALL_SUITES "Build every suite, and not only the lab's" OFF)
else()
    option(JOBHUNT_ALL_SUITES "Build every suite, and not only the lab's" ON)
endif()

# The suites spend their time in the program, so their own code is compiled quickly. The slow references are not.
set(quickly $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_library(references STATIC support/person_bot.cpp support/promises.cpp support/references.cpp)
target_link_libraries(references PUBLIC jobhunt_core)

add_library(core_support STATIC support/fixtures.cpp)
target_compile_options(core_support PRIVATE ${quickly})
target_link_libraries(core_support PUBLIC references Qt6::Test)
target_compile_definitions(core_support PUBLIC JOBHUNT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(core_support PRIVATE <QTest> support/fixtures.h)

add_library(ui_support STATIC EXCLUDE_FROM_ALL support/window_driver.cpp)
target_compile_options(ui_support PRIVATE ${quickly})
target_link_libraries(ui_support PUBLIC core_support jobhunt_ui)
target_precompile_headers(ui_support PRIVATE support/window_driver.h ${JOBHUNT_COMMON_HEADERS})

add_library(lab_support STATIC lab/exercise.cpp)
target_link_libraries(lab_support PRIVATE core_support)
target_compile_definitions(lab_support PRIVATE
    "JOBHUNT_MY_CARDS=\"$<IF:$<BOOL:${JOBHUNT_CATALOGUE}>,${JOBHUNT_CATALOGUE},${PROJECT_SOURCE_DIR}/core/snake/my_cards.h>\"")
target_compile_options(lab_support PRIVATE ${quickly})

add_custom_target(core_tests)
jobhunt_glob(suites *_test.cpp)
if(NOT JOBHUNT_ALL_SUITES)
    list(FILTER suites INCLUDE REGEX "^lab/")
    message(STATUS "Only the lab's suites are built. Turn JOBHUNT_ALL_SUITES on for the rest.")
elseif(NOT rapidcheck_FOUND)
    list(FILTER suites EXCLUDE REGEX "properties_test")
    jobhunt_left_out("the property tests" "rapidcheck")
endif()

foreach(source ${suites})
    string(REGEX MATCH "^[a-z]+" layer "${source}")
    string(REGEX REPLACE "_test\\.cpp$" "" name "${source}")
    string(REPLACE "/" "_" target "test/${name}")
    add_executable(${target} ${source})
    target_compile_options(${target} PRIVATE ${quickly})
    if(layer STREQUAL "ui")
        set(support ui_support)
    else()
        set(support core_support)
    endif()
    target_link_libraries(${target} PRIVATE ${support})
    if(name MATCHES "properties")
        target_link_libraries(${target} PRIVATE rapidcheck)
    elseif(layer STREQUAL "app")
        target_compile_definitions(${target} PRIVATE JOBHUNT_PROGRAM="$<TARGET_FILE:jobhunt>")
        add_dependencies(${target} jobhunt)
    else()
        target_precompile_headers(${target} REUSE_FROM ${support})
    endif()
    if(layer STREQUAL "core")
        add_dependencies(core_tests ${target})
    endif()
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES LABELS ${layer} TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1 max_success=40")
    if(layer STREQUAL "lab")
        set_target_properties(${target} PROPERTIES FOLDER qtc_runnable) # Qt Creator's Run button offers it.
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +:" TIMEOUT 30)
        target_link_libraries(${target} PRIVATE lab_support)
    endif()
endforeach()

# The lab's first page of code.
add_executable(pattern ../uml/pattern.cpp)
set_target_properties(pattern PROPERTIES AUTOMOC OFF FOLDER qtc_runnable)

# Not part of `all`: build the target `benchmarks`.
if(benchmark_FOUND)
    jobhunt_glob(sources bench/*.cpp)
    # Not with the suites' helpers: the linker would take their unoptimised copies of inline functions.
    add_executable(benchmarks EXCLUDE_FROM_ALL ${sources} support/fixtures.cpp support/window_driver.cpp)
    jobhunt_join_folders(benchmarks)
    target_compile_definitions(benchmarks PRIVATE JOBHUNT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(benchmarks PRIVATE references jobhunt_ui Qt6::Test benchmark::benchmark)
else()
    jobhunt_left_out("the benchmarks" "Google Benchmark")
endif()
