troupe_program(troupe-viewer troupe::bus)
include(stage/stage.cmake OPTIONAL)
