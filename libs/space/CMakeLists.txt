troupe_library(space troupe::base)
