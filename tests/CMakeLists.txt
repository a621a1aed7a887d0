find_package(GTest REQUIRED)
include(GoogleTest)

set(TROUPE_PROGRAM ${PROJECT_BINARY_DIR}/bin/troupe)
include(support/scenario_tests.cmake)

add_subdirectory(support)
troupe_add_folders(unit/* cluster/* browser fuzz bench)
