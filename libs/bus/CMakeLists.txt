troupe_library(bus troupe::proto troupe::base PkgConfig::ZeroMQ spdlog::spdlog Threads::Threads)
