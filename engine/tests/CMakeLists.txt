# The engine is tested through a small game of its own.
wick_add_game(proving-ground SOURCES game/*.cpp TESTS cases/*.cpp)
target_include_directories(proving-ground-code PUBLIC game)
target_link_libraries(proving-ground-tests PRIVATE SDL2::SDL2 PNG::PNG)
wick_use_unity_build(proving-ground-tests)

wick_add_fuzzer(recording SOURCE fuzz/recording.cpp LINK wick::engine
    SAMPLES tests/*.recording fuzz/*.recording)

# It is only compiled: the documented API must keep its names and call forms.
wick_add_library(wick-documented-api SOURCES documented_api.cpp LINK wick::engine Catch2::Catch2)
set_source_files_properties(documented_api.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
