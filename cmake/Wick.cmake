# The functions with which the engine and the games declare what they build. Sources are given as
# patterns, so adding a file needs no edit here.
#
# The build directory has the layout of an installed copy: programs in bin/, and under share/wick/
# links to the data, which programs find relative to their executable.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Wick needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. Name another in CXX, and start with an empty build directory.")
endif()

# Linkers do not escape spaces in their dependency files, so under such a path Ninja would relink
# every time, and build whatever target a word of the path names.
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)

add_custom_target(programs) # the launcher and the games, without their tests

option(WICK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(WICK_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
        -fno-omit-frame-pointer -g1 -D_GLIBCXX_ASSERTIONS)
    # A dlclose that does nothing: once Mesa is unloaded, all that it keeps would count as leaked.
    file(CONFIGURE OUTPUT keep_loaded.c CONTENT
        "int dlclose(void* library) { (void)library; return 0; }\n")
    add_library(wick-keep-loaded OBJECT "${CMAKE_CURRENT_BINARY_DIR}/keep_loaded.c")
    add_link_options(-fsanitize=address,undefined)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # libFuzzer's coverage instrumentation, less the parts that would slow the monkey test.
        # Warnings are left to the usual build.
        add_compile_options(-w -fsanitize=fuzzer-no-link
            -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
    endif()
endif()

function(_wick_configure_target target)
    if(ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
        target_sources(${target} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "\\.c$")
        set_source_files_properties(${sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
    target_compile_features(${target} PUBLIC cxx_std_23)
    # Without fused multiply-adds, a recording gives the same floats on every processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -ffp-contract=off
        $<$<CONFIG:>:-O2>) # a project that names no build type still gets a fast game
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF
        CXX_SCAN_FOR_MODULES OFF # there are none, and looking would preprocess each file twice
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
endfunction()

# Parsing headers takes longer than compiling most files, so all targets share precompiled headers.
# GCC needs one for each optimization level. Each `kind` has the standard headers: `library` nothing
# else, `game` the engine's too, `light` the same as `library` at -O1, and `tests` Catch2's at -O0.
function(_wick_use_precompiled_header target kind)
    if(kind STREQUAL "tests")
        set(optimization -O0) # tests spend longer compiling than running
    elseif(kind STREQUAL "light")
        set(optimization $<$<NOT:$<CONFIG:Debug>>:-O1>)
    else()
        set(optimization "")
    endif()
    target_compile_options(${target} PRIVATE ${optimization})
    if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return()
    endif()
    set(owner wick-pch-${kind})
    if(NOT TARGET ${owner})
        file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/empty.cpp" CONTENT "")
        add_library(${owner} OBJECT EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/empty.cpp")
        _wick_configure_target(${owner})
        target_link_libraries(${owner} PRIVATE fmt::fmt glm::glm)
        target_compile_definitions(${owner} PRIVATE _REENTRANT)
        target_precompile_headers(${owner} PRIVATE <algorithm> <array> <climits> <cmath> <deque>
            <filesystem> <functional> <list> <map> <memory> <optional> <set> <span> <stop_token>
            <string> <unordered_map> <variant> <vector> <fmt/core.h>)
        target_compile_options(${owner} PRIVATE ${optimization})
        if(kind STREQUAL "tests")
            target_precompile_headers(${owner} PRIVATE <catch2/catch.hpp>)
        elseif(kind STREQUAL "game")
            target_include_directories(${owner} PRIVATE
                $<TARGET_PROPERTY:wick::engine,INTERFACE_INCLUDE_DIRECTORIES>)
            target_precompile_headers(${owner} PRIVATE <wick/wick.hpp>)
        endif()
    endif()
    target_compile_definitions(${target} PRIVATE _REENTRANT) # as SDL's flags do
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()

# wick_use_unity_build(TARGET...)
# Compiles the sources of each directory as one file, so that they share template instantiations.
# File-local names must then be unique within a directory.
function(wick_use_unity_build)
    foreach(target IN LISTS ARGN)
        get_target_property(sources ${target} SOURCES)
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH directory)
            cmake_path(GET directory FILENAME group)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
        endforeach()
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endforeach()
endfunction()

function(_wick_link_data directory name)
    set(link "${CMAKE_BINARY_DIR}/share/wick/${name}")
    cmake_path(GET link PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${directory}" "${link}" SYMBOLIC)
endfunction()

_wick_link_data("${CMAKE_CURRENT_LIST_DIR}/../engine/data" engine)

# The install component ID, the targets ID-programs and ID-package, and the test ID-packaged-data.
# It runs at the end of the game's directory, when all of its subcommands have been declared.
function(_wick_add_packaging id)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH wick)
    get_directory_property(programs BUILDSYSTEM_TARGETS)
    list(FILTER programs INCLUDE REGEX "^${id}(-|$)")
    list(FILTER programs EXCLUDE REGEX "-tests$")
    add_custom_target(${id}-programs)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${id})
    foreach(program IN LISTS programs)
        get_target_property(type ${program} TYPE)
        if(type STREQUAL "EXECUTABLE")
            add_dependencies(${id}-programs ${program})
            install(TARGETS ${program} DESTINATION bin)
        endif()
    endforeach()
    foreach(directory IN ITEMS config assets levels shaders ${ARGN})
        install(DIRECTORY ${directory} DESTINATION share/wick/games/${id} OPTIONAL
            REGEX "/\\.[^/]*$" EXCLUDE)
    endforeach()
    install(DIRECTORY "${wick}/engine/data/" DESTINATION share/wick/engine)
    install(DIRECTORY "${wick}/third_party/licences" DESTINATION share/wick)
    install(FILES "${wick}/LICENSE" DESTINATION share/wick/licences RENAME wick.txt OPTIONAL)
    install(FILES LICENSE DESTINATION share/wick/licences RENAME ${id}.txt OPTIONAL)
    install(DIRECTORY licences/ DESTINATION share/wick/licences/${id} OPTIONAL)
    add_custom_target(${id}-package VERBATIM USES_TERMINAL
        COMMAND "${wick}/tools/package" "${CMAKE_BINARY_DIR}" "${CMAKE_SOURCE_DIR}/dist" ${id} ${id})
    add_dependencies(${id}-package ${id}-programs)
    add_test(NAME ${id}-packaged-data COMMAND "${wick}/tools/stage" "${CMAKE_BINARY_DIR}" ${id})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME label)
    set_tests_properties(${id}-packaged-data PROPERTIES LABELS ${label})
endfunction()

# wick_add_library(NAME SOURCES pattern... [INCLUDE directory] [LINK target...] [HIDE target...]
#                  [LIGHT_OPTIMIZATION])
# HIDE links privately: the headers of those targets are not passed on to its users.
# LIGHT_OPTIMIZATION compiles with -O1, which takes a third less time: for code with no hot loop.
function(wick_add_library name)
    cmake_parse_arguments(PARSE_ARGN arg LIGHT_OPTIMIZATION "INCLUDE" "SOURCES;LINK;HIDE")
    add_library(${name} STATIC)
    if(arg_INCLUDE)
        cmake_path(ABSOLUTE_PATH arg_INCLUDE NORMALIZE)
    endif()
    _wick_configure_target(${name} ${arg_SOURCES})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${arg_INCLUDE}>)
    target_link_libraries(${name} PUBLIC ${arg_LINK} PRIVATE ${arg_HIDE})
    if(arg_LIGHT_OPTIMIZATION)
        _wick_use_precompiled_header(${name} light)
    else()
        _wick_use_precompiled_header(${name} library)
    endif()
endfunction()

# wick_add_program(NAME SOURCES pattern... [LINK target...])
# A program called GAME-VERB is what `bin/wick VERB GAME` runs.
function(wick_add_program name)
    cmake_parse_arguments(PARSE_ARGN arg "" "" "SOURCES;LINK")
    add_executable(${name})
    _wick_configure_target(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LINK})
    if(WICK_SANITIZE)
        target_link_libraries(${name} PRIVATE wick-keep-loaded)
    endif()
endfunction()

# wick_add_tests(NAME SOURCES pattern... [LINK target...])
# A Catch2 program, which `bin/wick test` runs with the others of the game in this directory.
function(wick_add_tests name)
    wick_add_program(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE wick::catch)
    _wick_use_precompiled_header(${name} tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME directory)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL enable_testing)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${directory})
endfunction()

# wick_add_fuzzer(NAME SOURCE file SAMPLES pattern... [LINK target...])
# What `tools/fuzz NAME` runs, starting from the samples. Any other build only compiles it.
function(wick_add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGN arg "" "SOURCE" "SAMPLES;LINK")
    if(WICK_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        wick_add_program(fuzz-${name} SOURCES ${arg_SOURCE}
            LINK ${arg_LINK} $<LINK_LIBRARY:WHOLE_ARCHIVE,wick::fuzz>)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        wick_add_library(fuzz-${name} SOURCES ${arg_SOURCE} LINK ${arg_LINK} wick::fuzz)
    endif()
    foreach(pattern IN LISTS arg_SAMPLES)
        file(GLOB samples "${pattern}")
        if(NOT samples)
            message(FATAL_ERROR "The fuzzer ${name} has no samples in ${pattern}")
        endif()
        file(COPY ${samples} DESTINATION "${CMAKE_BINARY_DIR}/fuzz/${name}")
    endforeach()
endfunction()

# wick_add_game(ID [SOURCES pattern...] [TESTS pattern...] [LINK target...] [DATA directory...]
#               [LIGHT_OPTIMIZATION])
# The game in this directory: the program ID, and ID-tests, which has the tests that every game has
# and its own. By default its sources are all under src/, and its tests all under tests/.
# It ships config/, assets/, levels/, shaders/ and the directories that DATA adds.
function(wick_add_game id)
    cmake_parse_arguments(PARSE_ARGN arg LIGHT_OPTIMIZATION "" "SOURCES;TESTS;LINK;DATA")
    if(NOT arg_SOURCES)
        set(arg_SOURCES src/*.cpp)
    endif()
    if(NOT arg_TESTS)
        set(arg_TESTS tests/*.cpp)
    endif()
    _wick_link_data("${CMAKE_CURRENT_SOURCE_DIR}" games/${id})
    file(CONFIGURE OUTPUT game_id.cpp CONTENT
        "namespace wick { extern const char* const game_id = \"${id}\"; }\n")
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/game_id.cpp" PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

    add_library(${id}-code OBJECT "${CMAKE_CURRENT_BINARY_DIR}/game_id.cpp")
    _wick_configure_target(${id}-code ${arg_SOURCES})
    target_include_directories(${id}-code PUBLIC src)
    target_link_libraries(${id}-code PUBLIC wick::engine ${arg_LINK})
    if(arg_LIGHT_OPTIMIZATION)
        _wick_use_precompiled_header(${id}-code light)
    else()
        _wick_use_precompiled_header(${id}-code game)
    endif()

    wick_add_program(${id} LINK ${id}-code wick::main)
    wick_add_tests(${id}-tests SOURCES ${arg_TESTS}
        LINK ${id}-code $<LINK_LIBRARY:WHOLE_ARCHIVE,wick::testing>)
    add_dependencies(${id}-tests ${id})
    add_dependencies(programs ${id})
    if(NOT WICK_UNSHIPPED)
        cmake_language(EVAL CODE "cmake_language(DEFER CALL _wick_add_packaging ${id} ${arg_DATA})")
    endif()
endfunction()
