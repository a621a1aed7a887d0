troupe_test(network_test test_cluster troupe::bus)
