troupe_test(bus_test troupe::bus)
