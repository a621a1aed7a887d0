pkg_check_modules(SwiProlog REQUIRED IMPORTED_TARGET GLOBAL swipl)

troupe_library(logic troupe::base)
target_link_libraries(logic PRIVATE PkgConfig::SwiProlog)
