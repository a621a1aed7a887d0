troupe_program(troupe-node troupe::bus)
