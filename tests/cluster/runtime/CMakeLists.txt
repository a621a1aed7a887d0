troupe_test(runtime_test test_cluster)

add_executable(stand_in stand_in/main.cpp)
target_link_libraries(stand_in PRIVATE troupe::bus troupe::logic)
set_target_properties(stand_in PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(runtime_test stand_in)
