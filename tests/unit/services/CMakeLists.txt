troupe_test(services_test troupe-emotion-core troupe-knowledge-base-core troupe-reasoning-core
  troupe-planner-scheduler-core troupe-reactive-planner-core troupe-world-core)
