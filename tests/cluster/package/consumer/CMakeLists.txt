# A user's own project, which tests a scenario against an installed Troupe.
cmake_minimum_required(VERSION 3.25)
project(Consumer CXX)
find_package(Troupe 0.1 REQUIRED)
enable_testing()

troupe_scenario_tests(Scenario FILES lamp.xml)

add_executable(lamp_test lamp_test.cc)
target_link_libraries(lamp_test PRIVATE Troupe::test_cluster)
add_test(NAME Lamp COMMAND lamp_test ${PROJECT_SOURCE_DIR}/lamp.xml)
