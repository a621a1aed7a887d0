pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)
troupe_test(stage_test troupe-viewer-core PkgConfig::Httplib nlohmann_json::nlohmann_json)
