include(../cmake/Dependencies.cmake)

add_library(wick-glad STATIC ../third_party/glad/src/gl.c)
target_compile_features(wick-glad PRIVATE c_std_23)
target_include_directories(wick-glad SYSTEM PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/third_party/glad/include>
    $<INSTALL_INTERFACE:lib/wick/third_party/include>)

# No SDL here, so that tools and rules can use it.
wick_add_library(wick-core INCLUDE . LIGHT_OPTIMIZATION
    SOURCES wick/core/*.cpp wick/platform/*.cpp wick/io/*.cpp wick/jobs/*.cpp
    LINK fmt::fmt glm::glm HIDE ${YAML_CPP_LIBRARY})
# A player's system may have an older C++ library than the compiler's, so programs bring their own,
# and keep it from the drivers that they load. libgcc stays shared: with two unwinders, an exception
# from a shared library aborts.
if(NOT WICK_SANITIZE)
    target_link_options(wick-core INTERFACE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()

# SDL is hidden: a game that includes one of its headers does not compile.
wick_add_library(wick-graphics SOURCES wick/text/*.cpp wick/gfx/*.cpp wick/gl/*.cpp
    LINK wick-core wick-glad
    HIDE SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf SDL2::SDL2 PkgConfig::pixman PNG::PNG
         ${UNIBREAK_LIBRARY})
wick_add_library(wick-engine LIGHT_OPTIMIZATION
    SOURCES wick/input/*.cpp wick/audio/*.cpp wick/scene/*.cpp wick/ui/*.cpp wick/app/*.cpp
            wick/runtime/*.cpp
    LINK wick-graphics HIDE SDL2_mixer::SDL2_mixer SDL2::SDL2)
wick_add_library(wick-main SOURCES wick/main/*.cpp LINK wick-engine HIDE CLI11::CLI11)

wick_add_library(wick-fuzz SOURCES wick/testing/fuzz.cpp LINK wick-core)
wick_add_library(wick-catch SOURCES wick/testing/catch_main.cpp wick/testing/allocations.cpp
    LINK wick-core Catch2::Catch2)
wick_add_library(wick-testing
    SOURCES wick/testing/player.cpp wick/testing/golden.cpp wick/testing/monkey.cpp
            wick/testing/every_game.cpp
    LINK wick-engine Catch2::Catch2)
# These take long to optimize, and gain nothing by it.
target_compile_options(wick-main PRIVATE -O0)
set_target_properties(wick-main PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
set_source_files_properties(wick/testing/catch_main.cpp wick/testing/every_game.cpp PROPERTIES
    COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# Xlib's macros (None, Status, Bool) must not reach other files.
set_source_files_properties(wick/platform/linux/keyboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
wick_use_unity_build(wick-core wick-graphics wick-engine wick-main wick-testing)

foreach(part IN ITEMS glad core graphics engine main testing catch fuzz)
    add_library(wick::${part} ALIAS wick-${part})
    set_target_properties(wick-${part} PROPERTIES EXPORT_NAME ${part})
endforeach()

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(launcher)
    set(WICK_UNSHIPPED ON) # the games below are only tested
    add_subdirectory(tests)
    add_subdirectory(smallest)
    add_subdirectory(template)
endif()
