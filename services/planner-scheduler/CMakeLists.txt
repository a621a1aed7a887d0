troupe_program(troupe-planner-scheduler troupe::bus troupe::mind troupe::planning)
