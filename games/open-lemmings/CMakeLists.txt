# A target for each layer. The rules, the level files and the command-line tools do not use SDL.
wick_add_library(lumikins-sim SOURCES src/Sim/*.cpp INCLUDE src LINK wick::core)
wick_add_library(lumikins-levels SOURCES src/Service/level_io/*.cpp LINK lumikins-sim
    LIGHT_OPTIMIZATION)
file(GLOB service_sources CONFIGURE_DEPENDS src/Service/*.cpp)
wick_add_library(lumikins-service LINK lumikins-levels wick::engine LIGHT_OPTIMIZATION)
target_sources(lumikins-service PRIVATE ${service_sources})
wick_add_library(lumikins-view SOURCES src/View/*.cpp LINK lumikins-service)
wick_add_game(open-lemmings SOURCES src/Scene/*.cpp TESTS tests/game/*.cpp LINK lumikins-view
    LIGHT_OPTIMIZATION)

wick_add_library(lumikins-search-driver SOURCES tools/search/search_driver.cpp
    INCLUDE tools/search LINK lumikins-sim)
wick_add_program(open-lemmings-solve SOURCES tools/solve/*.cpp LINK lumikins-levels CLI11::CLI11)
wick_add_program(open-lemmings-search SOURCES tools/search/main.cpp
    LINK lumikins-search-driver lumikins-levels CLI11::CLI11)

find_package(rapidcheck CONFIG REQUIRED)
wick_add_tests(open-lemmings-rules-tests SOURCES tests/rules/*.cpp
    LINK lumikins-service lumikins-search-driver rapidcheck)
add_dependencies(open-lemmings-rules-tests open-lemmings-solve open-lemmings-search)

wick_use_unity_build(lumikins-sim lumikins-levels lumikins-service lumikins-view open-lemmings-code
    open-lemmings-tests open-lemmings-rules-tests)

wick_add_program(bench-lumikins SOURCES tools/bench/*.cpp LINK open-lemmings-code CLI11::CLI11)
set_property(TARGET bench-lumikins PROPERTY EXCLUDE_FROM_ALL ON)

wick_add_fuzzer(level SOURCE tests/fuzz/level.cpp LINK lumikins-levels
    SAMPLES levels/0*.yaml tests/game/data/level-*.yaml tests/rules/trials/tuning/*.yaml)
wick_add_fuzzer(replay SOURCE tests/fuzz/replay.cpp LINK lumikins-levels
    SAMPLES tests/game/data/replay-*.yaml)
wick_add_fuzzer(saves SOURCE tests/fuzz/saves.cpp LINK lumikins-service
    SAMPLES tests/game/data/*.json ../../engine/tests/data/options-*.json)
