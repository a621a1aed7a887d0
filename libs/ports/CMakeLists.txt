troupe_library(ports troupe::base)
