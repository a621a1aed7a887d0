add_library(test_support STATIC files.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC GTest::gmock)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";PROGRAM_FOLDER=\"${PROJECT_BINARY_DIR}/bin\"")

# For tests of the real programs. It stands alone, so that it can be installed for users.
add_library(test_cluster STATIC cluster.cpp)
target_link_libraries(test_cluster PUBLIC nlohmann_json::nlohmann_json)
target_compile_options(test_cluster PRIVATE -O0)
target_compile_definitions(test_cluster PRIVATE TROUPE_PROGRAM="${TROUPE_PROGRAM}")
