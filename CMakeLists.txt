cmake_minimum_required(VERSION 4.4)
project(Wick VERSION 0.1.0 LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    # -O2 builds a third faster than -O3. With full vectorization, it runs as fast.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -ftree-vectorize -DNDEBUG" CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_program(MOLD_LINKER ld.mold) # it links a game in a third of GNU ld's time
if(PROJECT_IS_TOP_LEVEL AND MOLD_LINKER AND NOT DEFINED CMAKE_LINKER_TYPE)
    set(CMAKE_LINKER_TYPE MOLD)
endif()

include(cmake/Wick.cmake)
enable_testing()
add_subdirectory(engine)

# A project that fetches Wick needs only the engine.
if(PROJECT_IS_TOP_LEVEL)
    # A directory under games/ is a game: adding one edits nothing outside it.
    set(WICK_EXCLUDED_GAMES "" CACHE STRING "Games not to build; bin/wick lists the broken ones here")
    file(GLOB games CONFIGURE_DEPENDS games/*/CMakeLists.txt)
    foreach(game IN LISTS games)
        cmake_path(GET game PARENT_PATH directory)
        cmake_path(GET directory FILENAME name)
        if(NOT name IN_LIST WICK_EXCLUDED_GAMES)
            add_subdirectory("${directory}")
        endif()
    endforeach()
    add_subdirectory(tools/tests)
    add_subdirectory(tools/bench)
    include(cmake/InstallEngine.cmake)
endif()
