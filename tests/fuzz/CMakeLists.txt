# The entry point is always compiled, so that it stays in step with the parsers. It becomes a
# program only in the build that `./dev fuzz` makes.
add_library(fuzz_parsers OBJECT parsers.cpp)
target_link_libraries(fuzz_parsers PUBLIC troupe::definition troupe::logic troupe::models
  troupe::planning)

if(TROUPE_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_parsers)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
