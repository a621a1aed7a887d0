troupe_library(planning troupe::base)
