troupe_test(planning_test troupe::planning)
