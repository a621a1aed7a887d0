# Each device's real program, on input that the test makes. A test needs its device to be built.
if(NOT NODE_PROGRAM)
  return()
endif()
find_program(ESPEAK_PROGRAM espeak-ng)

set(devices markers doll)
if(ESPEAK_PROGRAM)
  list(APPEND devices listener voice)
endif()
foreach(device IN LISTS devices)
  if(TARGET troupe-${device})
    add_test(NAME Devices.${device} COMMAND ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/${device}.test.js)
    set_tests_properties(Devices.${device} PROPERTIES TIMEOUT 600
      ENVIRONMENT TROUPE=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/troupe)
  endif()
endforeach()
