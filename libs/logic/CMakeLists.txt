troupe_library(logic troupe::base)
