# What the viewer agent needs to serve the stage.
pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)
target_link_libraries(troupe-viewer-core PUBLIC troupe::certificate troupe::models troupe::ports)
target_link_libraries(troupe-viewer-core PRIVATE PkgConfig::Httplib nlohmann_json::nlohmann_json)
