troupe_program(troupe-doll troupe::devices)
