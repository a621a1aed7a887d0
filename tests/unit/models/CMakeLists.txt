troupe_test(models_test troupe::models)
