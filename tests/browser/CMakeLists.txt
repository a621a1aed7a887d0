# Each *.test.js is one test: it starts a real cluster, and drives the stage in headless Chromium.
find_program(CHROMIUM_PROGRAM NAMES chromium chromium-browser google-chrome)
if(NOT TARGET stage OR NOT CHROMIUM_PROGRAM)
  message(WARNING "The browser tests need the stage and Chromium, and are left out")
  return()
endif()

file(GLOB tests CONFIGURE_DEPENDS *.test.js)
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_test(NAME Browser.${name} COMMAND ${NODE_PROGRAM} ${test})
  # Drawing in software takes every core that it can get.
  set_tests_properties(Browser.${name} PROPERTIES TIMEOUT 600 RESOURCE_LOCK browser
    ENVIRONMENT "TROUPE=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/troupe;CHROMIUM=${CHROMIUM_PROGRAM}")
endforeach()
