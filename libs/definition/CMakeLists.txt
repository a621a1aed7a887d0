troupe_library(definition troupe::base troupe::logic troupe::models)
