# find_package(Troupe), for testing one's own scenarios and programs against an installed Troupe.
#
#   TROUPE_PROGRAM            the `troupe` command
#   troupe_scenario_tests()   runs scenario files as ctest tests; see testing/scenario_tests.cmake
#   Troupe::test_cluster      starts clusters from C++; see testing/troupe/cluster.h. It is
#                             defined if C++ is enabled and nlohmann_json is found.
get_filename_component(_troupe_prefix ${CMAKE_CURRENT_LIST_DIR}/../../.. REALPATH)
set(_troupe_testing ${_troupe_prefix}/share/troupe/testing)
set(TROUPE_PROGRAM ${_troupe_prefix}/bin/troupe)
include(${_troupe_testing}/scenario_tests.cmake)

if(CMAKE_CXX_COMPILER_LOADED AND NOT TARGET Troupe::test_cluster)
  find_package(nlohmann_json QUIET)
  if(nlohmann_json_FOUND)
    add_library(troupe_test_cluster STATIC EXCLUDE_FROM_ALL ${_troupe_testing}/troupe/cluster.cpp)
    target_include_directories(troupe_test_cluster PUBLIC ${_troupe_testing})
    target_compile_features(troupe_test_cluster PUBLIC cxx_std_20)
    target_compile_definitions(troupe_test_cluster PRIVATE TROUPE_PROGRAM="${TROUPE_PROGRAM}")
    target_link_libraries(troupe_test_cluster PUBLIC nlohmann_json::nlohmann_json)
    add_library(Troupe::test_cluster ALIAS troupe_test_cluster)
  endif()
endif()
