# Each test_*.py is one test, of the Python package and the real programs.
file(GLOB tests CONFIGURE_DEPENDS test_*.py)
foreach(test IN LISTS tests)
  cmake_path(GET test STEM module)
  string(REPLACE test_ Python. name ${module})
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m unittest ${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;TROUPE_PROGRAM=${TROUPE_PROGRAM}")
endforeach()
