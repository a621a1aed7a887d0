troupe_library(devices troupe::bus troupe::ports)
target_include_directories(devices PUBLIC ..)
