# `troupe demo` looks for the scenarios in share/troupe/scenarios, beside the folder of the program.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/troupe)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/troupe/scenarios SYMBOLIC)
install(DIRECTORY ./ DESTINATION share/troupe/scenarios PATTERN CMakeLists.txt EXCLUDE)
