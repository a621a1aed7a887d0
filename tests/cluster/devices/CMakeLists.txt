# Each device's real program, on input that the test makes. A test that lacks its device, Node.js or
# the speech synthesiser is listed as disabled.
find_program(ESPEAK_PROGRAM espeak-ng)

foreach(device markers doll listener voice)
  add_test(NAME Devices.${device} COMMAND ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/${device}.test.js)
  set_tests_properties(Devices.${device} PROPERTIES TIMEOUT 600
    ENVIRONMENT TROUPE=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/troupe)
  if(NOT NODE_PROGRAM OR NOT TARGET troupe-${device}
      OR (device MATCHES "listener|voice" AND NOT ESPEAK_PROGRAM))
    set_tests_properties(Devices.${device} PROPERTIES DISABLED ON)
  endif()
endforeach()
