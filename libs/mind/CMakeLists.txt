troupe_library(mind troupe::definition troupe::logic troupe::proto nlohmann_json::nlohmann_json)
