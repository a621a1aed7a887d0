troupe_test(logic_test troupe::logic)
