troupe_test(world_test troupe-world-core)
