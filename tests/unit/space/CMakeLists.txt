troupe_test(space_test troupe::space)
