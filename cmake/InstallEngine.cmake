# The component `wick`: the engine, for `find_package(Wick)`. Under lib/wick it has the layout of
# this repository, so Wick.cmake finds its files in the same way in both.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(WickConfigVersion.cmake COMPATIBILITY SameMinorVersion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME wick)
install(TARGETS wick-glad wick-core wick-graphics wick-engine wick-main wick-catch wick-testing
    wick-fuzz EXPORT WickTargets ARCHIVE DESTINATION lib/wick INCLUDES DESTINATION include)
install(EXPORT WickTargets NAMESPACE wick:: DESTINATION lib/wick/cmake)
install(DIRECTORY engine/wick DESTINATION include FILES_MATCHING PATTERN *.hpp PATTERN main EXCLUDE)
install(DIRECTORY engine/data DESTINATION lib/wick/engine)
install(DIRECTORY third_party/licences third_party/glad/include DESTINATION lib/wick/third_party)
install(PROGRAMS tools/package tools/stage DESTINATION lib/wick/tools)
install(FILES LICENSE DESTINATION lib/wick OPTIONAL)
install(FILES cmake/Dependencies.cmake cmake/Wick.cmake cmake/WickConfig.cmake
    "${CMAKE_CURRENT_BINARY_DIR}/WickConfigVersion.cmake" DESTINATION lib/wick/cmake)
