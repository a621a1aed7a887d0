troupe_test(cli_test troupe-core)
