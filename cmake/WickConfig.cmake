# What `find_package(Wick)` reads from an installed copy.
if(NOT TARGET wick::engine)
    include("${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/WickTargets.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/Wick.cmake")
endif()
