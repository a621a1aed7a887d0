troupe_test(planner_scheduler_test troupe-planner-scheduler-core)
