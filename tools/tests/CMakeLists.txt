# The commands and the docs are tested from outside, as a developer uses them.
set(subjects docs lint_boundaries new_game broken_games)
if(NOT WICK_SANITIZE) # such a build is not one to ship
    list(APPEND subjects shipping)
endif()
foreach(subject IN LISTS subjects)
    add_test(NAME ${subject} COMMAND /usr/bin/python3 -B -m unittest ${subject}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${subject} PROPERTIES LABELS tools
        ENVIRONMENT "WICK_BUILD_DIR=${CMAKE_BINARY_DIR}")
endforeach()
