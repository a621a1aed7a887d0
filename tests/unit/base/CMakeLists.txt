troupe_test(base_test troupe::base)
