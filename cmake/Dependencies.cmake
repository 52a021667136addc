# The libraries that the engine needs, in its own build and in that of whoever finds it installed.
foreach(package IN ITEMS SDL2 SDL2_image SDL2_mixer SDL2_ttf glm fmt CLI11 Catch2)
    find_package(${package} CONFIG REQUIRED GLOBAL)
endforeach()
find_package(nlohmann_json CONFIG REQUIRED GLOBAL)
find_path(UTFCPP_INCLUDE_DIRECTORY utf8.h REQUIRED)
find_package(PNG REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET GLOBAL pixman-1)
find_library(UNIBREAK_LIBRARY unibreak REQUIRED)
# Built in, so that it shares the C++ library that is built in: see wick-core.
find_library(YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
