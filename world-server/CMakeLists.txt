troupe_program(troupe-world
  troupe::bus
  troupe::definition
  troupe::logic
  troupe::mind
  troupe::models
  troupe::space
)
