# A sanitized or partial build is not what is released.
find_program(SHLIBDEPS_PROGRAM dpkg-shlibdeps)
if(TROUPE_SANITIZE OR NOT TARGET stage OR NOT SHLIBDEPS_PROGRAM)
  message(STATUS "The test of the package needs the stage and dpkg-dev, and is left out")
  return()
endif()

add_test(NAME Package COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_package.py)
set_tests_properties(Package PROPERTIES TIMEOUT 600
  ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
