troupe_program(troupe-voice troupe::devices)
