# JobHunt needs two libraries beside Qt, and both are only headers. The system's copies are used if they are there.
# Otherwise a fixed release is downloaded into the build folder, once.
include(FetchContent)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW) # Unpacked files get today's date.
endif()

# Gives `target` the headers of a download. The library's own CMake files are not run.
function(jobhunt_download target name url sha256)
    FetchContent_Declare(${name} URL "${url}" URL_HASH SHA256=${sha256} SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(${name})
    target_include_directories(${target} SYSTEM INTERFACE "${${name}_SOURCE_DIR}/include")
endfunction()

function(jobhunt_say_what_to_install library debian homebrew)
    message(STATUS "${library} is not installed, so a copy from github.com is used. If the download fails, install "
                   "${debian} (apt), ${homebrew} (Homebrew), or add its folder to CMAKE_PREFIX_PATH.")
endfunction()

add_library(jobhunt_boost INTERFACE)
find_package(Boost 1.74 CONFIG QUIET)
if(Boost_FOUND)
    target_link_libraries(jobhunt_boost INTERFACE Boost::headers)
    if(Boost_VERSION VERSION_LESS 1.81) # These do not know that libc++ has dropped std::unary_function.
        target_compile_definitions(jobhunt_boost INTERFACE BOOST_NO_CXX98_FUNCTION_BASE=)
    endif()
else()
    jobhunt_say_what_to_install("Boost 1.74 or later" libboost-dev boost)
    jobhunt_download(jobhunt_boost boost_multiprecision
                     https://github.com/boostorg/multiprecision/archive/refs/tags/boost-1.90.0.tar.gz
                     b28a20f95712e596b3eb8aa4ae2264363016a609a63ebc3d84ee8cb49831de67)
    jobhunt_download(jobhunt_boost boost_config
                     https://github.com/boostorg/config/archive/refs/tags/boost-1.90.0.tar.gz
                     1390bd79fbf270e40cfe5ac6b899f4a9c4e47139b6e17b4c1f7f78822adaa9fc)
    target_compile_definitions(jobhunt_boost INTERFACE BOOST_MP_STANDALONE) # It then needs no other part of Boost.
endif()

add_library(jobhunt_json INTERFACE)
find_package(nlohmann_json 3.9 CONFIG QUIET)
if(nlohmann_json_FOUND)
    target_link_libraries(jobhunt_json INTERFACE nlohmann_json::nlohmann_json)
else()
    jobhunt_say_what_to_install("nlohmann-json 3.9 or later" nlohmann-json3-dev nlohmann-json)
    jobhunt_download(jobhunt_json json https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz
                     d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d)
endif()
