find_package(SQLite3 REQUIRED)

troupe_library(recording troupe::bus)
target_link_libraries(recording PRIVATE SQLite::SQLite3 Threads::Threads)
target_compile_definitions(recording PRIVATE TROUPE_VERSION="${PROJECT_VERSION}")
