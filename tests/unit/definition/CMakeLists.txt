troupe_test(definition_test troupe::definition)
