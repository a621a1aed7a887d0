find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(support)
troupe_add_folders(unit/* cluster/* browser fuzz bench)
