# Each device is a program of its own, and is left out if its libraries are missing.
option(TROUPE_DEVICE_LIBRARIES "Build the devices that need AprilTag and PocketSphinx" ON)
if(TROUPE_DEVICE_LIBRARIES)
  pkg_check_modules(AprilTag QUIET IMPORTED_TARGET GLOBAL apriltag libjpeg)
  pkg_check_modules(PocketSphinx QUIET IMPORTED_TARGET GLOBAL pocketsphinx sphinxbase)
endif()

# Debian's pocketsphinx.pc names a folder that does not exist, which CMake takes for an error.
if(TARGET PkgConfig::PocketSphinx)
  set_property(TARGET PkgConfig::PocketSphinx PROPERTY INTERFACE_INCLUDE_DIRECTORIES "")
  foreach(folder IN LISTS PocketSphinx_INCLUDE_DIRS)
    if(IS_DIRECTORY ${folder})
      target_include_directories(PkgConfig::PocketSphinx INTERFACE ${folder})
    endif()
  endforeach()
endif()

add_subdirectory(common)
add_subdirectory(doll)
add_subdirectory(voice)

if(TARGET PkgConfig::AprilTag)
  add_subdirectory(markers)
else()
  message(STATUS "troupe-markers is not built: it needs libapriltag-dev and libjpeg-dev")
endif()

if(TARGET PkgConfig::PocketSphinx)
  add_subdirectory(listener)
else()
  message(STATUS "troupe-listener is not built: it needs libpocketsphinx-dev and libsphinxbase-dev")
endif()
