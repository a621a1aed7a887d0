troupe_program(troupe-markers troupe::devices PkgConfig::AprilTag)

# Debian builds the library's matrices and images apart from it.
find_library(APRILTAG_UTILS_LIBRARY apriltag-utils)
if(APRILTAG_UTILS_LIBRARY)
  target_link_libraries(troupe-markers-core PUBLIC ${APRILTAG_UTILS_LIBRARY})
endif()

# The stage draws and prints markers from the library's own patterns.
set(patterns ${PROJECT_BINARY_DIR}/share/troupe/stage/tags.txt)
add_custom_command(TARGET troupe-markers POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/share/troupe/stage
  COMMAND troupe-markers --patterns > ${patterns}
  BYPRODUCTS ${patterns})
