# Built only for `bin/wick bench`, which installs the peers first.
set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
include(../../cmake/Dependencies.cmake)

wick_add_program(bench-wick SOURCES sprites/wick.cpp LINK wick::engine)
wick_add_program(bench-sdl SOURCES sprites/sdl.cpp
    LINK SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
wick_add_program(bench-sfml SOURCES sprites/sfml.cpp LINK sfml-graphics sfml-window sfml-system)

add_library(bench-stopwatch MODULE stopwatch.cpp)
target_compile_features(bench-stopwatch PRIVATE cxx_std_23)
set_target_properties(bench-stopwatch PROPERTIES CXX_SCAN_FOR_MODULES OFF
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

add_custom_target(bench)
add_dependencies(bench bench-wick bench-sdl bench-sfml bench-stopwatch)
if(TARGET bench-lumikins)
    add_dependencies(bench bench-lumikins open-lemmings-programs)
endif()
