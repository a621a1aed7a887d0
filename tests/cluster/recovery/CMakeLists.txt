troupe_test(recovery_test test_cluster troupe::bus)
